test(
  'storage',
  executable('test_storage', 'test_storage.c', dependencies: [cmocka, storage]),
  suite: 'unit',
  timeout: 300,
)
