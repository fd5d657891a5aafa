test(
  'console',
  executable('test_console', 'test_console.c', dependencies: [adapters, cmocka]),
  suite: 'unit',
  timeout: 300,
)
