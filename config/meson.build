config_libraries = [base, engine]

config = declare_dependency(
  dependencies: config_libraries,
  link_with: static_library(
    'config',
    files(
      'config.c',
      'daemon_keys.c',
      'environment.c',
      'files.c',
      'maps.c',
      'presets.c',
      'schema.c',
      'sections.c',
      'settings.c',
      'syntax.c',
    ),
    dependencies: config_libraries,
  ),
)
