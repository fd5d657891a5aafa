/* Preloaded into the program, this makes every name look-up hang, and says so first. */
#include <netdb.h>
#include <stdio.h>
#include <unistd.h>

int getaddrinfo(const char *name, const char *service, const struct addrinfo *req,
                struct addrinfo **pai)
{
	fprintf(stderr, "looking up %s\n", name);
	for (;;)
		pause();
}
