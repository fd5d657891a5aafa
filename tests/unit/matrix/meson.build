test(
  'matrix',
  executable(
    'test_matrix',
    files(
      'bot.c',
      'given.c',
      'main.c',
      'test_batches.c',
      'test_decryption.c',
      'test_settings.c',
      'test_text.c',
    ),
    dependencies: [cmocka, adapters],
  ),
  suite: 'unit',
  timeout: 300,
)
