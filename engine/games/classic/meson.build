engine_sources += files(
  'boards.c',
  'classic.c',
)
