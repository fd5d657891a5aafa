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
  'player/strategy.c',
  'player/operations.c',
  'player/unit_layout.c',
  'player/battle_value.c',
  'player/war_map.c',
  'player/troops.c',
)
