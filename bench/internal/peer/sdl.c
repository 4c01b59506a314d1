//go:build peers

#include <SDL.h>
#include "peers.h"

const char *peer_sdl_version(void) {
	static char text[32];
	SDL_version v;
	SDL_GetVersion(&v);
	SDL_snprintf(text, sizeof text, "%d.%d.%d", v.major, v.minor, v.patch);
	return text;
}

static int open_job(peer_job *job) {
	job->target = SDL_CreateRGBSurfaceWithFormatFrom(job->screen, job->width, job->height, 16, 2 * job->width, SDL_PIXELFORMAT_RGB565);
	return job->target != NULL;
}

// SDL compresses a surface at its first blit, which the pixel check makes before any timing.
static void *configure(peer_job *job, SDL_Surface *s, SDL_BlendMode plain) {
	SDL_BlendMode modes[] = {plain, SDL_BLENDMODE_BLEND, SDL_BLENDMODE_ADD, SDL_BLENDMODE_MOD};
	SDL_SetSurfaceBlendMode(s, modes[job->blend]);
	if (job->blend == PEER_ALPHA) SDL_SetSurfaceAlphaMod(s, job->alpha);
	if (job->tinted) SDL_SetSurfaceColorMod(s, job->red, job->green, job->blue);
	SDL_SetSurfaceRLE(s, 1);
	return s;
}

static void *load_keyed(peer_job *job, const uint8_t *rgba, int width, int height) {
	SDL_Surface *s = SDL_CreateRGBSurfaceWithFormat(0, width, height, 16, SDL_PIXELFORMAT_RGB565);
	if (!s) return NULL;
	for (int y = 0; y < height; y++)
		for (int x = 0; x < width; x++, rgba += 4) ((uint16_t *)((char *)s->pixels + y * s->pitch))[x] = peer_keyed(rgba);
	SDL_SetColorKey(s, SDL_TRUE, PEER_KEY);
	return configure(job, s, SDL_BLENDMODE_NONE);
}

static void *load_argb(peer_job *job, const uint8_t *rgba, int width, int height) {
	SDL_Surface *s = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
	if (!s) return NULL;
	for (int y = 0; y < height; y++)
		for (int x = 0; x < width; x++, rgba += 4) ((uint32_t *)((char *)s->pixels + y * s->pitch))[x] = peer_argb(rgba);
	return configure(job, s, SDL_BLENDMODE_BLEND);
}

// A frame that needs no clipping takes SDL's lower, quicker entry.
static void draw(peer_job *job, const peer_draw *draws, int count) {
	for (const peer_draw *d = draws; d < draws + count; d++) {
		SDL_Surface *s = job->frames[d->frame];
		SDL_Rect from = {0, 0, s->w, s->h}, to = {d->x, d->y, s->w, s->h};
		if (d->x >= 0 && d->y >= 0 && d->x + s->w <= job->width && d->y + s->h <= job->height)
			SDL_LowerBlit(s, &from, job->target, &to);
		else
			SDL_BlitSurface(s, NULL, job->target, &to);
	}
}

static void unload(peer_job *job, void *frame) { SDL_FreeSurface(frame); }

static void close_job(peer_job *job) { SDL_FreeSurface(job->target); }

const peer_library peer_sdl_keyed = {open_job, load_keyed, draw, unload, close_job};
const peer_library peer_sdl_argb = {open_job, load_argb, draw, unload, close_job};

// SDL has a table-driven loop for ARGB8888 and only a general one for XRGB8888.
void peer_sdl_convert(uint32_t *dst, uint16_t *src, int width, int height) {
	SDL_ConvertPixels(width, height, SDL_PIXELFORMAT_RGB565, src, 2 * width, SDL_PIXELFORMAT_ARGB8888, dst, 4 * width);
}
