daemon_sources += files('commands.c', 'edition.c', 'priests.c', 'swaps.c')
sentences += files('inca.txt')
