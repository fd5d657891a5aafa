test(
  'matrix',
  executable(
    'test_matrix',
    files('given.c', 'main.c', 'test_batches.c', 'test_settings.c', 'test_text.c'),
    dependencies: [cmocka, adapters],
  ),
  suite: 'unit',
  timeout: 300,
)
