engine_sources += files(
  'board.c',
  'fields_read.c',
  'fields_write.c',
  'options.c',
  'places.c',
  'record.c',
  'save.c',
)
