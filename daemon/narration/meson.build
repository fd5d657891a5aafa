daemon_sources += files(
  'board_text.c',
  'events.c',
  'facts.c',
  'nouns.c',
  'prompts.c',
  'refusals.c',
  'sites.c',
  'standings.c',
  'voice.c',
)
