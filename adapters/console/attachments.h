/* adapters/console/attachments.h: attachments, saved in a private folder that outlives the program.
 */
#pragma once

#include "adapters/adapter.h"

/* Start zeroed, and free `folder` in the end. */
struct attachments {
	char *folder; /* made when the first file comes */
	int posts;
};

/* The paths of the files of `post`, or NULL on failure. The caller frees them with g_strfreev(). */
char **attachments_save(struct attachments *attachments, const struct post *post,
                        struct error *err);
