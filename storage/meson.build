storage_libraries = [base, dependency('sqlite3', version: '>= 3.35')]

storage = declare_dependency(
  dependencies: storage_libraries,
  link_with: static_library(
    'storage',
    files(
      'backup.c',
      'channels.c',
      'erase.c',
      'games.c',
      'migrate.c',
      'platforms.c',
      'outbox.c',
      'questions.c',
      'schema.c',
      'sql.c',
      'store.c',
    ),
    dependencies: storage_libraries,
  ),
)
