engine_sources += files(
  'choose.c',
  'draft.c',
  'economy.c',
  'guess.c',
  'haggle.c',
  'hand.c',
  '../games/inca/player.c',
  'strategy.c',
  'planner.c',
  'player.c',
  'position.c',
  'search.c',
  'selfplay.c',
  'board_value.c',
  'weights.c',
)

engine_sources += armed_player_sources
