daemon_sources = []
sentences = []
daemon_libraries = [adapters, base, config, engine, storage]

subdir('text')
subdir('picture')

daemon_sources += custom_target(
  output: 'sentences.c',
  input: sentences,
  command: [find_program('text/embed.sh'), '@INPUT@'],
  capture: true,
)

daemon = declare_dependency(
  dependencies: daemon_libraries,
  link_with: static_library('daemon', daemon_sources, dependencies: daemon_libraries),
)

subdir('cli')
