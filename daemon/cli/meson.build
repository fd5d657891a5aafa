cli_sources = service_sources + files(
  'arguments.c',
  'check_config.c',
  'console.c',
  'daemon.c',
  'doctor.c',
  'main.c',
  'record_file.c',
  'referee.c',
  'referee_answers.c',
  'simulate.c',
  'simulate_flags.c',
  'upkeep.c',
  'verify.c',
)
cli_libraries = [daemon, service_libraries]
