/* base/array.h: the length of an array, for code that does without GLib. */
#pragma once

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
