/* adapters/matrix/crypto/attachment.h: encrypts a file for upload, under a key of its own. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* `*file` is set to the event's `file` field, less its `url`. The caller owns both results. */
GBytes *attachment_encrypt(GBytes *data, json_t **file);
