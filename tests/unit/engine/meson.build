# The given_* helpers, for the tests of any rule set and of whatever reads a game.
engine_testing = declare_dependency(
  dependencies: [cmocka, engine],
  link_with: static_library('given', 'given.c', dependencies: [cmocka, engine]),
)

engine_tests = files(
  'main.c',
  'test_awards.c',
  'test_boards.c',
  'test_building.c',
  'test_cards.c',
  'test_maps.c',
  'test_modules.c',
  'test_options.c',
  'test_saving.c',
  'test_secrets.c',
  'test_turns.c',
)
test(
  'engine',
  executable('test_engine', engine_tests, dependencies: engine_testing),
  suite: 'unit',
  timeout: 300,
)

random_play = executable('random_play', 'random_play.c', dependencies: engine_testing)
test(
  'random play with sanitizers',
  random_play,
  args: ['2000', '20'],
  suite: 'unit',
  timeout: 300,
)

# 2,000 games of each rule set would take too long under the sanitizers.
random_play_fast = random_play
if get_option('b_sanitize') != 'none'
  random_play_fast = executable(
    'random_play_fast',
    ['random_play.c', 'given.c', engine_sources, base_sources],
    include_directories: root,
    dependencies: [cmocka, glib, jansson, libm],
    override_options: ['b_sanitize=none', 'optimization=2'],
    c_args: cc.get_supported_arguments('-fno-sanitize-coverage=inline-8bit-counters,pc-table'),
    build_by_default: false,
  )
endif
foreach first_seed : ['0', '1000']
  test(
    'random play from seed ' + first_seed,
    random_play_fast,
    args: [first_seed, '1000'],
    suite: 'unit',
    timeout: 1200,
    priority: 1,
  )
endforeach
