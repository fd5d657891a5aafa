knights_tests = files(
  'given.c',
  'main.c',
  'test_barbarians.c',
  'test_cards.c',
  'test_cities.c',
  'test_knights.c',
  'test_progress.c',
  'test_sea.c',
)
test(
  'knights',
  executable('test_knights', knights_tests, dependencies: engine_testing),
  suite: 'unit',
  timeout: 300,
)
