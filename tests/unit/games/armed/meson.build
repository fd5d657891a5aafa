armed_tests = files(
  'given.c',
  'main.c',
  'test_battles.c',
  'test_captures.c',
  'test_economy.c',
  'test_movement.c',
  'test_odds.c',
  'test_player.c',
  'test_setup.c',
)
test(
  'armed',
  executable('test_armed', armed_tests, dependencies: engine_testing),
  suite: 'unit',
  timeout: 300,
)
test(
  'armed art',
  executable('test_armed_art', 'test_art.c', dependencies: picture_testing),
  suite: 'unit',
  timeout: 300,
)
