# These belong to the program alone, so they join its entry point rather than the daemon's library.
service_sources = files('metrics.c', 'platforms.c', 'health.c', 'service.c')
service_libraries = [dependency('libsystemd')]

sentences += files('console.txt')
