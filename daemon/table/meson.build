daemon_sources += files(
  'computer.c',
  'deal.c',
  'fair_chance.c',
  'offers.c',
  'results.c',
  'roster.c',
  'scene_save.c',
  'table.c',
  'table_cache.c',
  'table_save.c',
  'votes.c',
)
