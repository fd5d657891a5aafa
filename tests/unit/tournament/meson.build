test(
  'tournament',
  executable('test_tournament', 'test_tournament.c', dependencies: [cmocka, daemon]),
  suite: 'unit',
  timeout: 300,
)
