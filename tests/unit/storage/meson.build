test(
  'storage',
  executable('test_storage', 'test_storage.c', dependencies: [cmocka, storage]),
  suite: 'unit',
  timeout: 300,
)

test(
  'released saves',
  executable('test_released', 'test_released.c', dependencies: [cmocka, daemon]),
  args: files('../../fixtures/0.1.0-pending.db'),
  suite: 'unit',
)

test(
  'scores and costs',
  executable('test_scores', 'test_scores.c', dependencies: [cmocka, storage]),
  suite: 'unit',
)
