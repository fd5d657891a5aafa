engine_sources += files('network.c', 'seafarers.c', 'strategy.c')
engine_sources += custom_target(
  output: 'maps.h',
  input: files(
    'maps/shores.map',
    'maps/islands.map',
    'maps/fog.map',
    'maps/desert.map',
    'maps/world.map',
  ),
  command: [embed_maps, '@INPUT@'],
  capture: true,
)
