storage_libraries = [base, dependency('sqlite3', version: '>= 3.38'), dependency('zlib')]

storage = declare_dependency(
  dependencies: storage_libraries,
  link_with: static_library(
    'storage',
    files(
      'backup.c',
      'channels.c',
      'copy.c',
      'erase.c',
      'files.c',
      'games.c',
      'loss.c',
      'migrate.c',
      'names.c',
      'open.c',
      'outbox.c',
      'overview.c',
      'pages.c',
      'platforms.c',
      'prune.c',
      'questions.c',
      'requests.c',
      'restore.c',
      'schema.c',
      'scores.c',
      'sql.c',
      'store.c',
      'wipe.c',
    ),
    dependencies: storage_libraries,
  ),
)
