daemon_sources += files(
  'absence.c',
  'channel.c',
  'clock.c',
  'ending.c',
  'haggling.c',
  'next.c',
  'opening.c',
  'play.c',
  'scores.c',
  'context.c',
  'tables.c',
)
