cli_sources = files(
  '../service/platforms.c',
  'arguments.c',
  'check_config.c',
  'doctor.c',
  'main.c',
  'simulate.c',
  'simulate_flags.c',
  'upkeep.c',
)
cli_libraries = [daemon]
