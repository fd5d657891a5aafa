daemon_sources += files('list.c')

subdir('classic')
subdir('inca')
subdir('armed')
subdir('seafarers')
subdir('knights')
