adapter_sources += files(
  'backoff.c',
  'http.c',
  'json.c',
  'timer.c',
  'transfers.c',
  'url.c',
  'websocket.c',
)
adapter_libraries += dependency('libcurl', version: '>= 7.87')
adapter_libraries += dependency('libwebsockets', version: '>= 4.1', include_type: 'system')
