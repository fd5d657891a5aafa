test(
  'base',
  executable('test_base', 'test_base.c', dependencies: [base, cmocka, jansson]),
  suite: 'unit',
  timeout: 300,
)
