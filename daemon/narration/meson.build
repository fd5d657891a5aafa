daemon_sources += files(
  'board_text.c',
  'dead_end.c',
  'deeds.c',
  'events.c',
  'facts.c',
  'nouns.c',
  'prompts.c',
  'refusals.c',
  'sites.c',
  'standings.c',
  'voice.c',
)
