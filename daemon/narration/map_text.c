#include "daemon/narration/map_text.h"

#include "daemon/narration/nouns.h"

struct post *map_players(const struct narrator *n, const struct map *map)
{
	int least = map_least_players(map), most = map_most_players(map);

	return phrase(n, least == most ? "map.players" : "map.players.range",
	              NUMBER("least", least), NUMBER("most", most));
}

void tell_map(const struct narrator *n, struct post *post, const struct map *map, int points)
{
	struct list *options = list_new(n), *changes = list_new(n);

	say(n, post, "map.summary", QUOTED("title", map->title[0] ? map->title : map->name),
	    TEXT("game", noun(n, "game", map->rules->name)), PHRASE("players", map_players(n, map)),
	    NUMBER("points", points));
	if (map->about[0])
		say(n, post, "as_is", QUOTED("it", map->about));
	for (int i = 0; i < map->option_count; i++)
		list_add(options, "option.pair", QUOTED("option", map->options[i].name),
		         QUOTED("value", map->options[i].value));
	if (map->option_count > 0)
		say_line(n, post, "map.options", PHRASE("options", list_and(options)));
	for (int change = 0; change < MAP_CHANGES; change++) {
		if (map->changes[change])
			list_add(changes, key_of(n, "map.change", map_change_names[change]));
	}
	if (list_length(changes) > 0)
		say_line(n, post, "map.changes", PHRASE("changes", list_clauses(changes)));
}
