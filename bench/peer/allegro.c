//go:build peers

#define ALLEGRO_NO_MAGIC_MAIN
#define ALLEGRO_NO_FIX_ALIASES
#include <allegro.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include "peers.h"

static const char *start(const char **why) {
	*why = "it would not start";
	if (install_allegro(SYSTEM_NONE, &errno, NULL) != 0) return NULL;
	// Red on top, as on our screen. Allegro has no call for this without a display.
	_rgb_r_shift_16 = 11, _rgb_g_shift_16 = 5, _rgb_b_shift_16 = 0;
	_rgb_r_shift_32 = 16, _rgb_g_shift_32 = 8, _rgb_b_shift_32 = 0, _rgb_a_shift_32 = 24;
	return ALLEGRO_VERSION_STR;
}

// wrap makes a bitmap one pixel wide, so that Allegro allocates next to nothing, and points it at our rows.
static BITMAP *wrap(int depth, peer_bitmap from) {
	BITMAP *b = create_bitmap_ex(8 * depth, 1, from.height);
	if (!b) return NULL;
	b->w = b->cr = from.width;
	for (int y = 0; y < from.height; y++) b->line[y] = (unsigned char *)from.pixels + y * from.pitch;
	return b;
}

static int open_job(peer_job *job) { return (job->target = wrap(job->depth, job->screen)) != NULL; }

static void *load(peer_job *job, peer_bitmap from, void *same) {
	if (job->rle && same) { // an RLE sprite is one block, and slow to make
		size_t size = sizeof(RLE_SPRITE) + ((RLE_SPRITE *)same)->size;
		void *copy = malloc(size);
		return copy ? memcpy(copy, same, size) : NULL;
	}
	BITMAP *b = wrap(job->layout == PEER_KEYED_16 ? 2 : 4, from);
	if (!b) return NULL;
	if (job->layout == PEER_STRAIGHT) // it skips only the key, whatever the alpha
		for (uint32_t *p = from.pixels, *end = p + from.height * from.pitch / 4; p < end; p++)
			if (*p >> 24 == 0) *p = MASK_COLOR_32;
	if (!job->rle) return b;
	RLE_SPRITE *s = get_rle_sprite(b);
	destroy_bitmap(b);
	return s;
}

static void draw(peer_job *job, const peer_draw *draws, int count) {
	const peer_draw *d = draws, *end = draws + count;
	if (job->tinted) {
		set_trans_blender(job->red, job->green, job->blue, 0);
		for (; d < end; d++) draw_lit_rle_sprite(job->target, d->frame, d->x, d->y, 96);
		return;
	}
	if (job->layout == PEER_STRAIGHT) set_alpha_blender();
	else if (job->blend == PEER_ALPHA) set_trans_blender(0, 0, 0, job->alpha);
	else if (job->blend == PEER_ADD) set_add_blender(0, 0, 0, 255);
	else if (job->blend == PEER_MULTIPLY) set_multiply_blender(0, 0, 0, 255);
	else {
		for (; d < end; d++) draw_rle_sprite(job->target, d->frame, d->x, d->y);
		return;
	}
	if (job->rle)
		for (; d < end; d++) draw_trans_rle_sprite(job->target, d->frame, d->x, d->y);
	else
		for (; d < end; d++) draw_trans_sprite(job->target, d->frame, d->x, d->y);
}

static void unload(peer_job *job, void *frame) {
	if (job->rle) destroy_rle_sprite(frame);
	else destroy_bitmap(frame);
}

static void close_job(peer_job *job) { destroy_bitmap(job->target); }

const peer_library peer_allegro = {start, open_job, load, draw, unload, close_job};
