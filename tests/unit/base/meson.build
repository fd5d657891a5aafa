test(
  'base',
  executable('test_base', 'test_base.c', dependencies: [base, cmocka]),
  suite: 'unit',
  timeout: 300,
)
