# These belong to the program alone, so they join its entry point rather than the daemon's library.
service_sources = files('health.c', 'metrics.c', 'platforms.c', 'rewind.c', 'service.c')
service_libraries = [dependency('libsystemd')]

sentences += files('console.txt')
