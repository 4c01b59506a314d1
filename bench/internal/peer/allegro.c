//go:build peers

#define ALLEGRO_NO_MAGIC_MAIN
#define ALLEGRO_NO_FIX_ALIASES
#include <allegro.h>
#include <errno.h>
#include "peers.h"

const char *peer_allegro_version(void) { return ALLEGRO_VERSION_STR; }

static int open_job(peer_job *job) {
	static int installed;
	if (!installed && install_allegro(SYSTEM_NONE, &errno, NULL) != 0) return 0;
	installed = 1;
	// Red on top, as on our screen. Allegro has no call for this without a display.
	_rgb_r_shift_16 = 11, _rgb_g_shift_16 = 5, _rgb_b_shift_16 = 0;
	_rgb_r_shift_32 = 16, _rgb_g_shift_32 = 8, _rgb_b_shift_32 = 0, _rgb_a_shift_32 = 24;
	BITMAP *target = create_bitmap_ex(16, job->width, job->height);
	if (!target) return 0;
	for (int y = 0; y < job->height; y++) target->line[y] = (unsigned char *)(job->screen + y * job->width);
	job->target = target;
	return 1;
}

static void *load(peer_job *job, const uint8_t *rgba, int width, int height) {
	BITMAP *b = create_bitmap_ex(job->soft ? 32 : 16, width, height);
	if (!b) return NULL;
	for (int y = 0; y < height; y++)
		for (int x = 0; x < width; x++, rgba += 4) {
			if (job->soft)
				((uint32_t *)b->line[y])[x] = rgba[3] ? peer_argb(rgba) : MASK_COLOR_32;
			else
				((uint16_t *)b->line[y])[x] = peer_keyed(rgba);
		}
	if (job->soft) return b; // the RLE loop for RGBA reads its skips unsigned, and goes astray where long has 64 bits
	RLE_SPRITE *s = get_rle_sprite(b);
	destroy_bitmap(b);
	return s;
}

static void draw(peer_job *job, const peer_draw *draws, int count) {
	const peer_draw *d = draws, *end = draws + count;
	if (job->tinted) {
		set_trans_blender(job->red, job->green, job->blue, 0);
		for (; d < end; d++) draw_lit_rle_sprite(job->target, job->frames[d->frame], d->x, d->y, 96);
		return;
	}
	if (job->soft) {
		set_alpha_blender();
		for (; d < end; d++) draw_trans_sprite(job->target, job->frames[d->frame], d->x, d->y);
		return;
	}
	if (job->blend == PEER_ALPHA) set_trans_blender(0, 0, 0, job->alpha);
	else if (job->blend == PEER_ADD) set_add_blender(0, 0, 0, 255);
	else if (job->blend == PEER_MULTIPLY) set_multiply_blender(0, 0, 0, 255);
	else {
		for (; d < end; d++) draw_rle_sprite(job->target, job->frames[d->frame], d->x, d->y);
		return;
	}
	for (; d < end; d++) draw_trans_rle_sprite(job->target, job->frames[d->frame], d->x, d->y);
}

static void unload(peer_job *job, void *frame) {
	if (job->soft) destroy_bitmap(frame);
	else destroy_rle_sprite(frame);
}

static void close_job(peer_job *job) { destroy_bitmap(job->target); }

const peer_library peer_allegro = {open_job, load, draw, unload, close_job};
