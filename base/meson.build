base = declare_dependency(
  include_directories: root,
  dependencies: glib,
  link_with: static_library(
    'base',
    files('error.c', 'lines.c', 'log.c', 'nearest.c'),
    include_directories: root,
    dependencies: glib,
  ),
)
