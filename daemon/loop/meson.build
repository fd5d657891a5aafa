daemon_sources += files(
  'deadlines.c',
  'flood.c',
  'lines.c',
  'main_loop.c',
  'prompts.c',
  'sink.c',
  'ai_jobs.c',
)
