daemon_sources += files('catalogue.c', 'labels.c')
sentences += files('discord.txt', 'matrix.txt', 'motives.txt')
