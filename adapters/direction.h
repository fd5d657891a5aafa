/* adapters/direction.h: keeps what a user chose from turning the sentence around it. */
#pragma once

/*
 * `text` without its direction controls. If it runs from right to left it is also isolated, or it
 * would pull the numbers that follow it to its other side. The caller frees it.
 */
char *direction_confined(const char *text);
