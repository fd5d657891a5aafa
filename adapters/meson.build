adapter_sources = files('direction.c', 'notes.c', 'post.c', 'post_save.c', 'post_split.c')
adapter_libraries = [base, jansson, libuv, utf8proc]

subdir('net')
subdir('console')
subdir('discord')
subdir('matrix')

adapters = declare_dependency(
  dependencies: adapter_libraries,
  link_with: static_library('adapters', adapter_sources, dependencies: adapter_libraries),
)
