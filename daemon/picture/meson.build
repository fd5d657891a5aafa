daemon_libraries += [
  dependency('libpng', version: '>= 1.6.22', include_type: 'system'),
  dependency('pangocairo', version: '>= 1.50', include_type: 'system'),
  libm,
]

daemon_sources += files(
  'art.c',
  'art_sea.c',
  'art_shared.c',
  'callouts.c',
  'charts.c',
  'emblems.c',
  'faces.c',
  'framing.c',
  'geometry.c',
  'harbors.c',
  'icon.c',
  'land.c',
  'lettering.c',
  'marks.c',
  'names.c',
  'palette.c',
  'picture.c',
  'pieces.c',
  'png.c',
  'recap.c',
  'shapes.c',
  'sheet.c',
  'sketch.c',
  'sprites.c',
  'standings.c',
  'strip.c',
  'symbols.c',
)

sentences += files('picture.txt')
