engine_sources += files(
  'choose.c',
  'draft.c',
  'economy.c',
  'guess.c',
  'haggle.c',
  'hand.c',
  '../games/inca/player.c',
  'judgement.c',
  'mind.c',
  'player.c',
  'position.c',
  'search.c',
  'selfplay.c',
  'survey.c',
  'weights.c',
)

engine_sources += armed_player_sources
