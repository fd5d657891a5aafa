subdir('fuzz')
subdir('training')

executable(
  'open-matrix-room',
  'tools/open_matrix_room.c',
  dependencies: [adapters, storage],
  build_by_default: false, # the test that uses it builds it
)

cmocka = dependency('cmocka', required: get_option('tests'))
if not cmocka.found()
  subdir_done()
endif

subdir('unit')
subdir('bench')
