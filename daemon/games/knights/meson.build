daemon_sources += files(
  'art.c',
  'art_pieces.c',
  'art_strip.c',
  'building.c',
  'choosing.c',
  'knight.c',
  'owed.c',
  'politics_cards.c',
  'reports.c',
  'science_cards.c',
  'trade_cards.c',
  'ui.c',
)
sentences += files('cards.txt', 'commands.txt', 'knights.txt', 'refusals.txt', 'rules.txt')
