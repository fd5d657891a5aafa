daemon_sources += files(
  'cards.c',
  'places.c',
  'players.c',
  'tokens.c',
)
