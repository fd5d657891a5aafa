daemon_sources += files(
  'board_text.c',
  'dead_end.c',
  'actions.c',
  'events.c',
  'facts.c',
  'nouns.c',
  'prompts.c',
  'refusals.c',
  'sites.c',
  'status.c',
  'narrator.c',
)
