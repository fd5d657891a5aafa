test(
  'config',
  executable('test_config', 'test_config.c', dependencies: [cmocka, config]),
  suite: 'unit',
  timeout: 300,
)
