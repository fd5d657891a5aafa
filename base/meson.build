base_sources = files(
  'backoff.c',
  'error.c',
  'intern.c',
  'json_error.c',
  'json_writer.c',
  'lines.c',
  'log.c',
  'nearest.c',
  'utf8.c',
)
base = declare_dependency(
  include_directories: root,
  dependencies: [glib, jansson],
  link_with: static_library(
    'base',
    base_sources,
    include_directories: root,
    dependencies: [glib, jansson],
  ),
)
