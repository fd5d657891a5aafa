scenes = declare_dependency(
  dependencies: daemon,
  link_with: static_library('scenes', 'scenes.c', dependencies: daemon),
)

test(
  'picture',
  executable(
    'test-picture',
    'armed/test_art.c',
    'main.c',
    'pixels.c',
    'test_drawing.c',
    'test_inca.c',
    'test_names.c',
    'test_sketch.c',
    dependencies: [cmocka, scenes],
  ),
  suite: 'unit',
  timeout: 300,
)

executable('draw-scene', 'draw_scene.c', dependencies: scenes, build_by_default: false)
