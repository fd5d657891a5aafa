daemon_libraries += [
  dependency('libdeflate'),
  dependency('pangocairo', version: '>= 1.50', include_type: 'system'),
  libm,
]

daemon_sources += files(
  'art.c',
  'art_classic.c',
  'emblems.c',
  'faces.c',
  'geometry.c',
  'harbors.c',
  'land.c',
  'lettering.c',
  'marks.c',
  'names.c',
  'palette.c',
  'picture.c',
  'pieces.c',
  'png.c',
  'shapes.c',
  'sheet.c',
  'sketch.c',
  'stamps.c',
  'strip.c',
)

sentences += files('picture.txt')

daemon_sources += files('../games/inca/art.c', '../games/inca/art_emblems.c')
sentences += files('../games/inca/art.txt')

daemon_sources += files('../games/armed/art.c', '../games/armed/art_counters.c', '../games/armed/art_sketch.c')
sentences += files('../games/armed/art.txt')
