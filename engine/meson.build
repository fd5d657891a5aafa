engine_sources = files(
  'board.c',
  'board_join.c',
  'cards.c',
  'chance.c',
  'layout.c',
  'legal.c',
  'map.c',
  'map_check.c',
  'map_deal.c',
  'map_grid.c',
  'map_pioneers.c',
  'map_pioneers_read.c',
  'map_read.c',
  'map_words.c',
  'map_write.c',
  'modules.c',
  'option_choices.c',
  'option_names.c',
  'option_numbers.c',
  'option_words.c',
  'options.c',
  'owed.c',
  'pieces.c',
  'play.c',
  'ruleset.c',
  'score.c',
  'setup.c',
  'view.c',
)

# Each uses only what stands before it.
subdir('json')
subdir('rules')
subdir('players')
subdir('games')

engine_libraries = [base, jansson, libm]
engine = declare_dependency(
  dependencies: engine_libraries,
  link_with: static_library('engine', engine_sources, dependencies: engine_libraries),
)
