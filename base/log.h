/*
 * base/log.h: one line on standard error for each thing that an operator should know.
 * Never log a token, a hand, a seed or what people said.
 */
#pragma once

enum log_level { LEVEL_ERROR, LEVEL_WARNING, LEVEL_INFO, LEVEL_DEBUG };

/* Drops what is less important than `level`. The default is LEVEL_INFO. */
void log_set_level(enum log_level level);
/* Control characters are replaced, so text from outside cannot forge a line. */
void log_at(enum log_level level, const char *format, ...) __attribute__((format(printf, 2, 3)));

#define log_error(...) log_at(LEVEL_ERROR, __VA_ARGS__)
#define log_warning(...) log_at(LEVEL_WARNING, __VA_ARGS__)
#define log_info(...) log_at(LEVEL_INFO, __VA_ARGS__)
#define log_debug(...) log_at(LEVEL_DEBUG, __VA_ARGS__)
