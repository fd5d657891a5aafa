daemon_sources += files(
  'deadlines.c',
  'flood.c',
  'lines.c',
  'looking.c',
  'main_loop.c',
  'listing.c',
  'prompts.c',
  'operator.c',
  'pruner.c',
  'trusted_clock.c',
  'sink.c',
  'ai_jobs.c',
)
