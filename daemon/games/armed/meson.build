daemon_sources += files(
  'arrange.c',
  'capture.c',
  'ui.c',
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
  'ships.c',
  'troops.c',
)

sentences += files('armed.txt', 'help.txt')
