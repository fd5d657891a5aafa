daemon_sources += files(
  'arrange.c',
  'art.c',
  'art_sketch.c',
  'art_units.c',
  'battle.c',
  'capture.c',
  'events.c',
  'move.c',
  'odds.c',
  'orders.c',
  'parse_units.c',
  'prompts.c',
  'recruit.c',
  'refusals.c',
  'status.c',
  'ui.c',
  'unit_text.c',
)

sentences += files('armed.txt', 'art.txt', 'commands.txt', 'help.txt', 'phrases.txt', 'picture_rules.txt')
