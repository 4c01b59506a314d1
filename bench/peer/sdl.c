//go:build peers

#include <SDL.h>
#include "peers.h"

// SDL2 is linked, and SDL3 is loaded if it is there. They agree on the values of
// the formats and blend modes, and on these calls but for what they return.
typedef struct {
	void (*blend_mode)(void *surface, Uint32 mode);
	void (*alpha_mod)(void *surface, Uint8 alpha);
	void (*color_mod)(void *surface, Uint8 red, Uint8 green, Uint8 blue);
	void (*color_key)(void *surface, int on, Uint32 key);
	void (*rle)(void *surface, int on);
	void (*blit)(void *from, SDL_Rect *part, void *to, SDL_Rect *at);
	void (*blit_unclipped)(void *from, SDL_Rect *part, void *to, SDL_Rect *at);
	void (*destroy)(void *surface);
	void *(*wrap)(int width, int height, Uint32 format, void *pixels, int pitch);
	int (*version)(void);
} sdl;

enum { SDL3_BLEND_PREMULTIPLIED = 0x10, SDL3_ADD_PREMULTIPLIED = 0x20 };

static void *wrap2(int width, int height, Uint32 format, void *pixels, int pitch) {
	return SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, SDL_BITSPERPIXEL(format), pitch, format);
}

static const sdl sdl2 = {
	(void *)SDL_SetSurfaceBlendMode, (void *)SDL_SetSurfaceAlphaMod, (void *)SDL_SetSurfaceColorMod, (void *)SDL_SetColorKey,
	(void *)SDL_SetSurfaceRLE, (void *)SDL_UpperBlit, (void *)SDL_LowerBlit, (void *)SDL_FreeSurface, wrap2,
};

static sdl sdl3;
static char version[32];

static const char *start2(const char **why) {
	SDL_version v;
	SDL_GetVersion(&v);
	SDL_snprintf(version, sizeof version, "%d.%d.%d", v.major, v.minor, v.patch);
	return version;
}

static const char *start3(const char **why) {
	const char *names[] = {
		"SDL_SetSurfaceBlendMode", "SDL_SetSurfaceAlphaMod", "SDL_SetSurfaceColorMod", "SDL_SetSurfaceColorKey", "SDL_SetSurfaceRLE",
		"SDL_BlitSurface", "SDL_BlitSurfaceUnchecked", "SDL_DestroySurface", "SDL_CreateSurfaceFrom", "SDL_GetVersion", NULL,
	};
	if ((*why = peer_link("libSDL3.so.0", names, &sdl3))) return NULL;
	int v = sdl3.version();
	SDL_snprintf(version, sizeof version, "%d.%d.%d", v / 1000000, v / 1000 % 1000, v % 1000);
	return version;
}

static int open_job(peer_job *job, const sdl *api) {
	Uint32 format = job->depth == 2 ? SDL_PIXELFORMAT_RGB565 : SDL_PIXELFORMAT_RGB888;
	// From RGB565, SDL has a fast loop to ARGB8888 and only a general one to XRGB8888.
	if (job->depth == 4 && job->layout == PEER_RGB565) format = SDL_PIXELFORMAT_ARGB8888;
	job->extra = api;
	job->target = api->wrap(job->screen.width, job->screen.height, format, job->screen.pixels, job->screen.pitch);
	return job->target != NULL;
}

static int open2(peer_job *job) { return open_job(job, &sdl2); }

static int open3(peer_job *job) { return open_job(job, &sdl3); }

static Uint32 blend_mode(const peer_job *job) {
	int premultiplied = job->layout == PEER_PREMULTIPLIED, has_alpha = premultiplied || job->layout == PEER_STRAIGHT;
	if (job->blend == PEER_ADD) return premultiplied ? SDL3_ADD_PREMULTIPLIED : SDL_BLENDMODE_ADD;
	if (job->blend == PEER_MULTIPLY) return has_alpha ? SDL_BLENDMODE_MUL : SDL_BLENDMODE_MOD;
	if (premultiplied) return SDL3_BLEND_PREMULTIPLIED;
	return has_alpha || job->blend == PEER_ALPHA ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE;
}

static void *load(peer_job *job, peer_bitmap from, void *same) {
	const sdl *api = job->extra;
	Uint32 formats[] = {SDL_PIXELFORMAT_RGB565, SDL_PIXELFORMAT_RGB888, SDL_PIXELFORMAT_RGB565, SDL_PIXELFORMAT_ARGB8888, SDL_PIXELFORMAT_ARGB8888};
	void *s = api->wrap(from.width, from.height, formats[job->layout], from.pixels, from.pitch);
	if (!s) return NULL;
	if (job->layout == PEER_KEYED_16) api->color_key(s, 1, PEER_KEY_16);
	if (job->layout == PEER_KEYED_32) api->color_key(s, 1, PEER_KEY_32);
	api->blend_mode(s, blend_mode(job));
	if (job->blend == PEER_ALPHA) api->alpha_mod(s, job->alpha);
	if (job->tinted) api->color_mod(s, job->red, job->green, job->blue);
	api->rle(s, job->rle);
	// SDL chooses its loop, and compresses a surface, at the first blit.
	api->blit(s, &(SDL_Rect){0, 0, 1, 1}, job->target, &(SDL_Rect){0, 0, 1, 1});
	return s;
}

// A frame that needs no clipping takes SDL's lower, quicker entry.
static void draw(peer_job *job, const peer_draw *draws, int count) {
	const sdl *api = job->extra;
	for (const peer_draw *d = draws; d < draws + count; d++) {
		SDL_Rect from = {0, 0, d->width, d->height}, to = {d->x, d->y, d->width, d->height};
		if (d->x >= 0 && d->y >= 0 && d->x + d->width <= job->screen.width && d->y + d->height <= job->screen.height)
			api->blit_unclipped(d->frame, &from, job->target, &to);
		else
			api->blit(d->frame, NULL, job->target, &to);
	}
}

static void unload(peer_job *job, void *frame) { ((const sdl *)job->extra)->destroy(frame); }

static void close_job(peer_job *job) { unload(job, job->target); }

const peer_library peer_sdl2 = {start2, open2, load, draw, unload, close_job};
const peer_library peer_sdl3 = {start3, open3, load, draw, unload, close_job};
