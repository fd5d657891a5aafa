daemon_sources += files('catalogue.c', 'labels.c', 'names.c', 'tokens.c', 'word_lists.c')
sentences += files(
  'commands.txt',
  'discord.txt',
  'game.txt',
  'help.txt',
  'matrix.txt',
  'motives.txt',
  'preferences.txt',
  'refusals.txt',
  'table.txt',
  'words.txt',
)
