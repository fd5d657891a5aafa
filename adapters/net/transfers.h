/*
 * adapters/net/transfers.h: drives libcurl's transfers from a libuv loop. For http.c alone.
 * It watches the sockets and keeps the timer that libcurl asks for. Transfers are borrowed.
 */
#pragma once

#include <curl/curl.h>
#include <uv.h>

struct transfers;

/* Must remove the transfer. It may add and remove others, or close the set. */
typedef void transfer_end_fn(void *arg, CURLcode code);

struct transfers *transfers_new(uv_loop_t *loop, transfer_end_fn *ended);
void transfers_add(struct transfers *transfers, CURL *transfer, void *arg);
void transfers_remove(struct transfers *transfers, CURL *transfer);
/* Every transfer must be gone. Later, on the loop, it frees the set and calls `done`, if set. */
void transfers_close(struct transfers *transfers, void (*done)(void *arg), void *arg);
