daemon_sources += files('commands.c', 'ui.c', 'priests.c', 'swaps.c')
sentences += files('inca.txt')
