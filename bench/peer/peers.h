#ifndef SAPPER_PEERS_H
#define SAPPER_PEERS_H

#include <stdint.h>

// A frame and its place. The size spares the timed loop from asking the library for it.
typedef struct {
	void *frame;
	int x, y, width, height;
} peer_draw;

typedef struct {
	void *pixels; // they stay in place while the job lives
	int width, height, pitch;
} peer_bitmap;

// PEER_REPLACE is for a frame with no clear pixel.
typedef enum { PEER_OVER, PEER_REPLACE, PEER_ALPHA, PEER_ADD, PEER_SUBTRACT, PEER_MULTIPLY } peer_blend;

// How frames arrive. Clear pixels are magenta in the keyed layouts, and otherwise zero.
typedef enum { PEER_KEYED_16, PEER_KEYED_32, PEER_RGB565, PEER_STRAIGHT, PEER_PREMULTIPLIED } peer_layout;

typedef struct {
	peer_bitmap screen;
	int depth; // the screen's bytes a pixel
	peer_layout layout;
	peer_blend blend;
	int rle, tinted;
	uint8_t alpha, red, green, blue; // of 255
	void *target;                    // the library's view of the screen
	const void *extra;
} peer_job;

typedef struct {
	// start returns the library's version, or NULL and why it cannot be had.
	const char *(*start)(const char **why);
	int (*open)(peer_job *job);
	// load returns NULL if it fails. same is NULL, or an earlier frame with the same pixels.
	void *(*load)(peer_job *job, peer_bitmap from, void *same);
	void (*draw)(peer_job *job, const peer_draw *draws, int count);
	void (*unload)(peer_job *job, void *frame);
	void (*close)(peer_job *job);
} peer_library;

extern const peer_library peer_sdl2, peer_sdl3, peer_allegro, peer_pixman, peer_blend2d;

// Allegro's colour key is fixed, and serves for SDL too.
#define PEER_KEY_16 0xf81f
#define PEER_KEY_32 0xff00ff

// peer_link loads a library and fills calls with the named functions, up to a NULL name.
// It returns NULL, or why it failed.
const char *peer_link(const char *file, const char *const *names, void *calls);

#endif
