/* daemon/picture/recap.h: draws a game's recap. Any thread may call this. */
#pragma once

#include "daemon/picture/picture.h"

/* As picture_draw(), for a scene that has a recap. */
bool recap_draw(const struct scene *scene, struct picture *out, struct error *err);
