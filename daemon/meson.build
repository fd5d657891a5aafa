daemon_sources = []
sentences = []
daemon_libraries = [
  adapters,
  base,
  config,
  engine,
  storage,
  libm,
  dependency('libsodium'),
  utf8proc,
]

subdir('text')
subdir('table')
subdir('tournament')
subdir('parse')
subdir('picture')
subdir('narration')
subdir('outbox')
subdir('play')
subdir('commands')
subdir('games')
subdir('loop')
subdir('service')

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
