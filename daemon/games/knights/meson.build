daemon_sources += files(
  'art.c',
  'art_pieces.c',
  'art_strip.c',
  'building.c',
  'cards.c',
  'choosing.c',
  'knight.c',
  'owed.c',
  'reports.c',
  'ui.c',
)
sentences += files('cards.txt', 'commands.txt', 'knights.txt', 'refusals.txt', 'rules.txt')
