rule_sources = files(
  'board.c',
  'board_join.c',
  'cards.c',
  'chance.c',
  'games/classic/boards.c',
  'games/classic/classic.c',
  'games/inca/board.c',
  'games/inca/inca.c',
  'games/inca/powers.c',
  'games/inca/priests.c',
  'games/inca/tribes.c',
  'json/board.c',
  'json/fields_read.c',
  'json/fields_write.c',
  'json/options.c',
  'json/places.c',
  'json/record.c',
  'json/save.c',
  'legal.c',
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
  'score.c',
  'view.c',
)

subdir('games/armed')

engine_sources = rule_sources
subdir('players')

engine_libraries = [base, jansson, libm]
engine = declare_dependency(
  dependencies: engine_libraries,
  link_with: static_library('engine', engine_sources, dependencies: engine_libraries),
)
