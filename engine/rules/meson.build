engine_sources += files(
  'awards.c',
  'building.c',
  'dev_cards.c',
  'discards.c',
  'draft.c',
  'production.c',
  'robber.c',
  'ships.c',
  'special_step.c',
  'trading.c',
  'turn.c',
)
