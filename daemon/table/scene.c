#include "daemon/table/scene.h"

#include <glib.h>

struct scene *scene_new(const struct view *view, const struct roster *roster)
{
	struct scene *scene = g_new0(struct scene, 1);

	game_view(&view->known, NO_SEAT, &scene->view);
	for (int seat = 0; seat < roster->count; seat++) {
		g_strlcpy(scene->seats[seat].name, roster->seats[seat].name, NAME_BYTES);
		scene->seats[seat].colour = roster->seats[seat].colour;
	}
	return scene;
}
