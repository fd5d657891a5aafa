/*
 * Preloaded into the program, this makes its writes fail or kills it between two of them.
 * The file that $FAULT_ORDER names holds the order, if there is one:
 *
 *     write ERRNO    every write to the database fails
 *     sync ERRNO     every wait for the disk fails
 *     signal NUMBER  that signal comes before the next wait for the disk
 *     kill N         SIGKILL comes before the Nth write, wait or flush of output from now
 */
#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static long ordered(const char *kind)
{
	char order[32] = "";
	FILE *file = fopen(getenv("FAULT_ORDER"), "re");

	if (!file)
		return 0;
	bool matches = fgets(order, sizeof order, file) && strncmp(order, kind, strlen(kind)) == 0;

	fclose(file);
	return matches ? strtol(order + strlen(kind), NULL, 10) : 0;
}

static void take_step(void)
{
	static long steps;
	long last = ordered("kill");

	if (last && ++steps == last)
		raise(SIGKILL);
}

static bool fails(const char *kind)
{
	take_step();
	errno = ordered(kind);
	return errno;
}

ssize_t pwrite64(int fd, const void *buf, size_t n, off64_t offset)
{
	return fails("write") ? -1 : syscall(SYS_pwrite64, fd, buf, n, offset);
}

int fdatasync(int fildes)
{
	if (ordered("signal"))
		raise(ordered("signal"));
	return fails("sync") ? -1 : syscall(SYS_fdatasync, fildes);
}

int fflush(FILE *stream)
{
	take_step();
	return fflush_unlocked(stream);
}
