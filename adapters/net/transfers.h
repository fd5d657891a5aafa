/*
 * adapters/net/transfers.h: drives libcurl's transfers from a libuv loop. For this folder alone.
 * It watches the sockets and keeps the timer that libcurl asks for. Transfers are borrowed.
 */
#pragma once

#include <curl/curl.h>
#include <uv.h>

struct transfers;

/* It may add and remove transfers, or close the set. */
typedef void transfer_end_fn(void *arg, CURLcode code);

struct transfers *transfers_new(uv_loop_t *loop, transfer_end_fn *ended);
/* A transfer with the settings that all share. `error` has CURL_ERROR_SIZE bytes and outlives it.
 */
CURL *transfer_new(const char *url, const char *ca_file, char *error);
void transfers_add(struct transfers *transfers, CURL *transfer, void *arg);
void transfers_remove(struct transfers *transfers, CURL *transfer);
/* Every transfer must be gone. Later, on the loop, it frees the set and calls `done`, if set. */
void transfers_close(struct transfers *transfers, void (*done)(void *arg), void *arg);
