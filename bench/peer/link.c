//go:build peers

#define _GNU_SOURCE
#include <dlfcn.h>
#include <stddef.h>
#include "peers.h"

#ifndef RTLD_DEEPBIND
#define RTLD_DEEPBIND 0
#endif

// SDL3 has many of SDL2's names. Deep binding makes it call its own functions, and not those.
const char *peer_link(const char *file, const char *const *names, void *calls) {
	void *library = dlopen(file, RTLD_NOW | RTLD_LOCAL | RTLD_DEEPBIND);
	if (!library) return dlerror();
	for (void **call = calls; *names; names++, call++)
		if (!(*call = dlsym(library, *names))) return dlerror();
	return NULL;
}
