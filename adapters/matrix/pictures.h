/*
 * adapters/matrix/pictures.h: the pictures that met the rate limit after their words had gone out.
 * Each waits here, so that it holds up no later words. A room keeps only its newest, and a restart
 * drops it.
 */
#pragma once

#include "adapters/matrix/client.h"

struct pictures *pictures_new(void);
void pictures_free(struct pictures *pictures); /* after api_close() */

void picture_send_later(struct matrix *matrix, const char *room_id, json_t *content,
                        unsigned wait_ms);
/* A newer picture is about to go to the room. */
void picture_drop(struct matrix *matrix, const char *room_id);
/* Some words have been told to wait this long, and the next turn is theirs. */
void pictures_give_way(struct matrix *matrix, unsigned wait_ms);
