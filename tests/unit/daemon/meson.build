rig = declare_dependency(
  dependencies: [cmocka, daemon],
  link_with: static_library('rig', 'rig.c', 'staging.c', dependencies: [cmocka, daemon]),
)

transcripts = executable('transcripts', 'transcripts.c', dependencies: rig)
transcript_folder = meson.project_source_root() / 'tests/transcripts'
test('transcripts', transcripts, args: transcript_folder, suite: 'unit', timeout: 300)
run_target('update-transcripts', command: [transcripts, '--update', transcript_folder])
