# The libraries need coverage too: see tests/run for a short run, and tests/fuzz/run for a long one.
if not get_option('fuzzers')
  subdir_done()
endif

fuzz_harness = static_library(
  'fuzz',
  files('fuzz.c', 'maps.c', 'mutate.c', 'sink.c', 'stage.c', '../unit/matrix/bot.c'),
  dependencies: daemon,
)

# How many inputs each target tries as a test.
fuzz_runs = {
  'commands': 400,
  'config': 20000,
  'console': 10000,
  'discord': 2000,
  'map': 2000,
  'matrix': 5000,
  'matrix_crypto': 1500,
  'pioneers': 5000,
  'record': 1000,
  'saved_game': 1500,
  'saved_table': 300,
  'trade_talk': 1000,
}

foreach name, runs : fuzz_runs
  test(
    'fuzz_' + name,
    executable(
      'fuzz_' + name,
      name + '.c',
      dependencies: daemon,
      link_whole: fuzz_harness,
      link_args: '-fsanitize=fuzzer',
    ),
    args: ['-seed=1', '-runs=@0@'.format(runs), meson.current_build_dir() / 'corpus' / name],
    suite: 'fuzz',
    timeout: 300,
  )
endforeach
