rig = declare_dependency(
  dependencies: [cmocka, daemon],
  link_with: static_library('rig', 'rig.c', 'staging.c', dependencies: [cmocka, daemon]),
)

transcripts = executable('transcripts', 'transcripts.c', dependencies: rig)
transcript_folder = meson.project_source_root() / 'tests/transcripts'
test('transcripts', transcripts, args: transcript_folder, suite: 'unit', timeout: 300)
run_target('update-transcripts', command: [transcripts, '--update', transcript_folder])

daemon_tests = files(
  'main.c',
  'test_autopass.c',
  'test_chance.c',
  'test_clocks.c',
  'test_haggling.c',
  'test_hostile.c',
  'test_examples.c',
  'test_floods.c',
  'test_main_loop.c',
  'test_option_values.c',
  'test_outbox.c',
  'test_posts.c',
  'test_pruning.c',
  'test_ratings.c',
  'test_refusals.c',
  'test_replay.c',
  'test_reviews.c',
  'test_secrecy.c',
  'test_slots.c',
  'test_tables.c',
)
test(
  'daemon',
  executable('test_daemon', daemon_tests, dependencies: rig),
  suite: 'unit',
  timeout: 300,
)

manual = executable('manual', 'manual.c', dependencies: daemon)
docs_folder = meson.project_source_root() / 'docs'
test('generated docs are current', manual, args: docs_folder, suite: 'unit')
run_target('update-docs', command: [manual, '--update', docs_folder])

test(
  'trade talk',
  executable('trade_talk', 'trade_talk.c', dependencies: daemon),
  args: meson.project_source_root() / 'tests/fixtures/trade_talk.txt',
  suite: 'unit',
)
