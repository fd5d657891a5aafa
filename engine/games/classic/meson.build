engine_sources += files(
  'boards.c',
  'classic.c',
  'network.c',
  'pieces.c',
)
engine_sources += custom_target(
  output: 'maps.h',
  input: files('maps/islet.map', 'maps/lake.map', 'maps/rim.map', 'maps/twins.map'),
  command: [embed_maps, '@INPUT@'],
  capture: true,
)
