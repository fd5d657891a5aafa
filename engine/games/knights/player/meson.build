engine_sources += files('cards.c', 'places.c', 'strategy.c', 'worth.c')
