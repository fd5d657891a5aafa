/*
 * storage/names.h: keys for finding a score by what someone typed, without reading every name.
 * A key is a text without case, accents, spaces or punctuation. A score has one for its user's id,
 * one for its name, and one for the rest of the name from each later word on. So whatever could
 * mean that score gives a key that begins one of those.
 */
#pragma once

/* The caller frees it. */
char *name_key(const char *text);
