benchmark(
  'picture',
  executable('bench-picture', 'picture.c', dependencies: scenes, build_by_default: false),
  timeout: 300,
)
