daemon_sources += files(
  'arrange.c',
  'art.c',
  'art_counters.c',
  'art_sketch.c',
  'capture.c',
  'events.c',
  'fighting.c',
  'march.c',
  'nouns.c',
  'odds.c',
  'orders.c',
  'prompts.c',
  'reading.c',
  'refusals.c',
  'reports.c',
  'troops.c',
  'ui.c',
)

sentences += files('armed.txt', 'art.txt', 'commands.txt', 'help.txt', 'phrases.txt', 'picture_rules.txt')
