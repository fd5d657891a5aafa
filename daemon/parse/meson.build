daemon_sources += files('answers.c', 'cards.c', 'clues.c', 'places.c', 'players.c')
