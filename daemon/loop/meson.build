daemon_sources += files(
  'deadlines.c',
  'flood.c',
  'hearing.c',
  'host.c',
  'sink.c',
  'thinking.c',
)
