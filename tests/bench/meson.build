benchmark(
  'picture',
  executable('bench-picture', 'picture.c', dependencies: scenes, build_by_default: false),
  timeout: 300,
)

benchmark(
  'commands',
  executable('bench-commands', 'commands.c', 'crowd.c', dependencies: rig, build_by_default: false),
  timeout: 0,
)

benchmark(
  'thinking',
  executable('bench-thinking', 'thinking.c', dependencies: engine, build_by_default: false),
  timeout: 0,
)

benchmark(
  'haggling',
  executable('bench-haggling', 'haggling.c', dependencies: engine, build_by_default: false),
  timeout: 0,
)

benchmark(
  'messages',
  executable('bench-messages', 'messages.c', dependencies: rig, build_by_default: false),
  timeout: 0,
)

benchmark(
  'armed',
  executable('bench-armed', 'armed.c', dependencies: engine, build_by_default: false),
  timeout: 0,
)

benchmark(
  'sea maps',
  executable('bench-sea-maps', 'sea_maps.c', dependencies: engine, build_by_default: false),
  timeout: 0,
)

benchmark(
  'seating',
  executable('bench-seating', 'seating.c', dependencies: scenes, build_by_default: false),
  timeout: 300,
)

benchmark(
  'knights',
  executable('bench-knights', 'knights.c', dependencies: engine, build_by_default: false),
  timeout: 0,
)

executable('bench-calibration', 'calibration.c', dependencies: engine, build_by_default: false)

benchmark(
  'coach',
  executable(
    'bench-coach',
    'coach.c',
    '../unit/players/blunders.c',
    dependencies: engine,
    build_by_default: false,
  ),
  timeout: 0,
)
