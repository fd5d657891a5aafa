engine_sources += files(
  'board.c',
  'inca.c',
  'network.c',
  'powers.c',
  'priests.c',
  'strategy.c',
  'tribes.c',
)
