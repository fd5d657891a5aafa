daemon_sources += files('ui.c')
sentences += files('seafarers.txt')
