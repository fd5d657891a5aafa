inca_tests = files('given.c', 'main.c', 'test_priests.c', 'test_rules.c', 'test_tribes.c')
test(
  'inca',
  executable('test_inca', inca_tests, dependencies: engine_testing),
  suite: 'unit',
  timeout: 300,
)
