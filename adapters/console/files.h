/* adapters/console/files.h: attachments, saved in a private folder that outlives the program. */
#pragma once

#include "adapters/adapter.h"

/* Start zeroed, and free `folder` in the end. */
struct shelf {
	char *folder; /* made when the first file comes */
	int posts;
};

/* The paths of the files of `post`, or NULL on failure. The caller frees them with g_strfreev(). */
char **shelf_save(struct shelf *shelf, const struct post *post, struct error *err);
