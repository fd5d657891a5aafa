rule_sources = files(
  'board.c',
  'board_join.c',
  'chance.c',
  'classic/boards.c',
  'classic/classic.c',
  'inca/board.c',
  'inca/inca.c',
  'inca/powers.c',
  'inca/priests.c',
  'inca/tribes.c',
  'json/board.c',
  'json/fields_read.c',
  'json/fields_write.c',
  'json/options.c',
  'json/places.c',
  'json/record.c',
  'json/save.c',
  'judge.c',
  'layout.c',
  'option_types.c',
  'options.c',
  'owed.c',
  'pieces.c',
  'play.c',
  'rules/awards.c',
  'rules/building.c',
  'rules/dev_cards.c',
  'rules/discards.c',
  'rules/draft.c',
  'rules/production.c',
  'rules/robber.c',
  'rules/special_step.c',
  'rules/trading.c',
  'rules/turn.c',
  'ruleset.c',
  'setup.c',
  'standing.c',
  'view.c',
)

subdir('armed')

engine_sources = rule_sources
subdir('players')

engine_libraries = [base, jansson, libm]
engine = declare_dependency(
  dependencies: engine_libraries,
  link_with: static_library('engine', engine_sources, dependencies: engine_libraries),
)
