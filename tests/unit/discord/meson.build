test(
  'discord',
  executable(
    'test_discord',
    files('main.c', 'test_events.c', 'test_requests.c', 'test_writing.c'),
    dependencies: [cmocka, adapters],
  ),
  suite: 'unit',
  timeout: 300,
)
