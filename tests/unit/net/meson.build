test(
  'net',
  executable('test_net', files('test_net.c'), dependencies: [cmocka, adapters]),
  suite: 'unit',
  timeout: 300,
)
