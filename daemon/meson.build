daemon_sources = []
daemon_libraries = [adapters, base, config, engine, storage]

subdir('text')
subdir('picture')

daemon = declare_dependency(
  dependencies: daemon_libraries,
  link_with: static_library('daemon', daemon_sources, dependencies: daemon_libraries),
)

subdir('cli')
