daemon_sources += files('catalogue.c', 'labels.c', 'names.c', 'tokens.c', 'word_lists.c')
sentences += files(
  'commands.txt',
  'discord.txt',
  'figures.txt',
  'game.txt',
  'guidance.txt',
  'help.txt',
  'matrix.txt',
  'motives.txt',
  'options.txt',
  'picture_rules.txt',
  'phrases.txt',
  'preferences.txt',
  'refusals.txt',
  'table.txt',
  'tutorial.txt',
  'words.txt',
)
