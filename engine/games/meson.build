engine_sources += files('list.c')
embed_maps = find_program('embed_maps.sh')

subdir('classic')
subdir('inca')
subdir('armed')
subdir('seafarers')
subdir('knights')
