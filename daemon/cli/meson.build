cli_sources = files('arguments.c', 'main.c')
cli_libraries = [daemon]
