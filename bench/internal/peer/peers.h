#ifndef SAPPER_PEERS_H
#define SAPPER_PEERS_H

#include <stdint.h>

typedef struct { int32_t frame, x, y; } peer_draw;

typedef enum { PEER_COPY, PEER_ALPHA, PEER_ADD, PEER_MULTIPLY } peer_blend;

typedef struct {
	uint16_t *screen; // pinned while the job lives
	int width, height;
	peer_blend blend;
	int soft;      // frames have partial alpha
	int tinted;
	uint8_t alpha; // of 255, like the tint
	uint8_t red, green, blue;
	void *target;  // the library's view of the screen
	void *extra;
	void **frames;
} peer_job;

// A library. Frames arrive as straight RGBA bytes; load returns NULL if it fails.
typedef struct {
	int (*open)(peer_job *job);
	void *(*load)(peer_job *job, const uint8_t *rgba, int width, int height);
	void (*draw)(peer_job *job, const peer_draw *draws, int count);
	void (*unload)(peer_job *job, void *frame);
	void (*close)(peer_job *job);
} peer_library;

extern const peer_library peer_sdl_keyed, peer_sdl_argb, peer_allegro, peer_pixman;

const char *peer_sdl_version(void);
const char *peer_allegro_version(void);
const char *peer_pixman_version(void);

void peer_sdl_convert(uint32_t *dst, uint16_t *src, int width, int height);
void peer_pixman_convert(uint32_t *dst, uint16_t *src, int width, int height);

// Magenta is Allegro's fixed colour key, and serves for SDL too.
#define PEER_KEY 0xf81f

// peer_keyed rounds as framebuf.RGB does, and keeps visible pixels off the key.
static inline uint16_t peer_keyed(const uint8_t *p) {
	uint16_t c = (p[0] * 31 + 127) / 255 << 11 | (p[1] * 63 + 127) / 255 << 5 | (p[2] * 31 + 127) / 255;
	return p[3] == 0 ? PEER_KEY : c == PEER_KEY ? c - 1 : c;
}

static inline uint32_t peer_argb(const uint8_t *p) {
	return (uint32_t)p[3] << 24 | p[0] << 16 | p[1] << 8 | p[2];
}

#endif
