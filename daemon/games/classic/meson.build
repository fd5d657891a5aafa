daemon_sources += files('ui.c')
sentences += files('classic.txt')
