adapter_sources += files(
  'console.c',
  'editor.c',
  'files.c',
  'json.c',
  'paint.c',
  'plain.c',
  'stream.c',
)
adapter_libraries += dependency('libedit', include_type: 'system')
