seafarers_tests = files(
  'given.c',
  'main.c',
  'test_land.c',
  'test_maps.c',
  'test_pirate.c',
  'test_player.c',
  'test_ships.c',
)
test(
  'seafarers',
  executable('test_seafarers', seafarers_tests, dependencies: engine_testing),
  suite: 'unit',
  timeout: 300,
)
