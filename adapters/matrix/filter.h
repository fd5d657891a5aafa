/* adapters/matrix/filter.h: asks the server for only the events that the bot reads. */
#pragma once

/* Each gives JSON text, which the caller frees with free(). */
char *filter_for_sync(int events_per_room);
char *filter_for_messages(void);
