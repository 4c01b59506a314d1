//go:build peers

#include <pixman.h>
#include <stddef.h>
#include "peers.h"

static const char *start(const char **why) { return pixman_version_string(); }

static pixman_image_t *wrap(pixman_format_code_t format, peer_bitmap b) {
	return pixman_image_create_bits(format, b.width, b.height, b.pixels, b.pitch);
}

static int open_job(peer_job *job) {
	// pixman has a fast path for adding to a8r8g8b8, and none for x8r8g8b8.
	pixman_format_code_t wide = job->blend == PEER_REPLACE ? PIXMAN_x8r8g8b8 : PIXMAN_a8r8g8b8;
	if (!(job->target = wrap(job->depth == 2 ? PIXMAN_r5g6b5 : wide, job->screen))) return 0;
	if (job->blend == PEER_ALPHA) job->extra = pixman_image_create_solid_fill(&(pixman_color_t){0, 0, 0, job->alpha * 0x101});
	return 1;
}

static void *load(peer_job *job, peer_bitmap from, void *same) {
	pixman_image_t *image = wrap(job->layout == PEER_RGB565 ? PIXMAN_r5g6b5 : PIXMAN_a8r8g8b8, from);
	// pixman works out an image's flags at its first use.
	if (image) pixman_image_composite32(PIXMAN_OP_DST, image, NULL, job->target, 0, 0, 0, 0, 0, 0, 1, 1);
	return image;
}

static void draw(peer_job *job, const peer_draw *draws, int count) {
	pixman_op_t op = (pixman_op_t[]){
		[PEER_OVER] = PIXMAN_OP_OVER, [PEER_REPLACE] = PIXMAN_OP_SRC, [PEER_ALPHA] = PIXMAN_OP_OVER,
		[PEER_ADD] = PIXMAN_OP_ADD, [PEER_MULTIPLY] = PIXMAN_OP_MULTIPLY,
	}[job->blend];
	for (const peer_draw *d = draws; d < draws + count; d++)
		pixman_image_composite32(op, d->frame, (void *)job->extra, job->target, 0, 0, 0, 0, d->x, d->y, d->width, d->height);
}

static void unload(peer_job *job, void *frame) { pixman_image_unref(frame); }

static void close_job(peer_job *job) {
	if (job->extra) pixman_image_unref((void *)job->extra);
	pixman_image_unref(job->target);
}

const peer_library peer_pixman = {start, open_job, load, draw, unload, close_job};
