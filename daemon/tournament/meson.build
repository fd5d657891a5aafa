daemon_sources += files('ranking.c', 'seating.c')
