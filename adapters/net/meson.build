adapter_sources += files('backoff.c', 'http.c', 'json.c', 'pump.c', 'url.c')
adapter_libraries += dependency('libcurl', version: '>= 7.87')
