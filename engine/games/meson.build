engine_sources += files('list.c')

subdir('classic')
subdir('inca')
subdir('armed')
