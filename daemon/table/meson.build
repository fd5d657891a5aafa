daemon_sources += files(
  'computer.c',
  'deal.c',
  'dealer.c',
  'motions.c',
  'offers.c',
  'roster.c',
  'scene_save.c',
  'table.c',
  'table_cache.c',
  'table_save.c',
)
