adapter_sources += files(
  'attachments.c',
  'console.c',
  'editor.c',
  'json.c',
  'paint.c',
  'plain.c',
  'stream.c',
)
adapter_libraries += dependency('libedit', include_type: 'system')
