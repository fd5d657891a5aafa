daemon_sources += files('art.c', 'art_emblems.c', 'commands.c', 'priests.c', 'swaps.c', 'ui.c')
sentences += files('art.txt', 'commands.txt', 'inca.txt', 'phrases.txt', 'picture_rules.txt')
