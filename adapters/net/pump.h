/*
 * adapters/net/pump.h: drives libcurl's transfers from a libuv loop. For http.c alone.
 * It watches the sockets and keeps the timer that libcurl asks for. Transfers are borrowed.
 */
#pragma once

#include <curl/curl.h>
#include <uv.h>

struct pump;

/* Must remove the transfer. It may add and remove others, or close the pump. */
typedef void transfer_end_fn(void *arg, CURLcode code);

struct pump *pump_new(uv_loop_t *loop, transfer_end_fn *ended);
void pump_add(struct pump *pump, CURL *transfer, void *arg);
void pump_remove(struct pump *pump, CURL *transfer);
/* Every transfer must be gone. Later, on the loop, it frees the pump and calls `done`, if set. */
void pump_close(struct pump *pump, void (*done)(void *arg), void *arg);
