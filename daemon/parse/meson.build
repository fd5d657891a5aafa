daemon_sources += files(
  'answers.c',
  'cards.c',
  'clues.c',
  'exact_terms.c',
  'places.c',
  'players.c',
  'regions.c',
  'terms.c',
  'trade_clauses.c',
  'trade_intent.c',
  'trade_sides.c',
  'trade_words.c',
)
