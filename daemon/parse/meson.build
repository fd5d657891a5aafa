daemon_sources += files('cards.c', 'clues.c', 'places.c', 'players.c')
