engine_sources += files(
  'actions.c',
  'army.c',
  'barbarians.c',
  'card_effects.c',
  'cities.c',
  'diplomat.c',
  'event_die.c',
  'knights.c',
  'network.c',
  'politics_cards.c',
  'progress.c',
  'science_cards.c',
  'state.c',
  'trade_cards.c',
)
subdir('player')
