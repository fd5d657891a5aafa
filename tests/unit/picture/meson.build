scenes = declare_dependency(
  dependencies: daemon,
  link_with: static_library('scenes', 'scenes.c', dependencies: daemon),
)

picture_testing = declare_dependency(sources: files('pixels.c'), dependencies: [cmocka, scenes])

picture_tests = executable(
  'test-picture',
  'main.c',
  'test_drawing.c',
  'test_framing.c',
  'test_inca.c',
  'test_names.c',
  'test_recap.c',
  'test_sketch.c',
  dependencies: picture_testing,
)
test('picture', picture_tests, suite: 'unit', timeout: 300)
test(
  'picture without fonts',
  picture_tests,
  args: '--without-fonts',
  env: {'FONTCONFIG_FILE': meson.current_source_dir() / 'no_fonts.conf'},
  suite: 'unit',
  timeout: 300,
)

executable('draw-scene', 'draw_scene.c', dependencies: scenes, build_by_default: false)
