test(
  'players',
  executable(
    'test_players',
    files(
      'blunders.c',
      'given.c',
      'main.c',
      'test_choices.c',
      'test_expert.c',
      'test_games.c',
      'test_haggling.c',
      'test_inca.c',
      'test_prospects.c',
      'test_review.c',
    ),
    dependencies: [cmocka, daemon],
  ),
  suite: 'unit',
  timeout: 300,
)
