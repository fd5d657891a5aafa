rule_sources += files(
  'armed.c',
  'army.c',
  'battle.c',
  'battle_moves.c',
  'captures.c',
  'fight.c',
  'gold.c',
  'homelands.c',
  'map.c',
  'marching.c',
  'odds.c',
  'sites.c',
  'units.c',
  'ways.c',
)

armed_player_sources = files(
  'player/fighting.c',
  'player/judgement.c',
  'player/operations.c',
  'player/stance.c',
  'player/tactics.c',
  'player/theatre.c',
  'player/troops.c',
)
