daemon_sources += files('labels.c')
