adapter_sources += files(
  'connection.c',
  'handshake.c',
  'http.c',
  'json.c',
  'timer.c',
  'transfers.c',
  'url.c',
  'websocket.c',
)
adapter_libraries += dependency('libcurl', version: '>= 7.87')
adapter_libraries += cc.find_library('wslay', has_headers: 'wslay/wslay.h')
