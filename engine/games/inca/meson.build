engine_sources += files(
  'board.c',
  'inca.c',
  'powers.c',
  'priests.c',
  'strategy.c',
  'tribes.c',
)
