//go:build peers

#include <pixman.h>
#include <stdlib.h>
#include "peers.h"

const char *peer_pixman_version(void) { return pixman_version_string(); }

// The frame's size is kept beside it, to spare the timed loop two calls.
typedef struct {
	pixman_image_t *image;
	int width, height;
} sized_image;

static pixman_image_t *screen_image(uint16_t *pixels, int width, int height) {
	return pixman_image_create_bits(PIXMAN_r5g6b5, width, height, (uint32_t *)pixels, 2 * width);
}

static int open_job(peer_job *job) {
	if (job->blend == PEER_ALPHA) {
		pixman_color_t alpha = {0, 0, 0, job->alpha * 0x101};
		job->extra = pixman_image_create_solid_fill(&alpha);
	}
	job->target = screen_image(job->screen, job->width, job->height);
	return job->target != NULL;
}

static void *load(peer_job *job, const uint8_t *rgba, int width, int height) {
	sized_image *s = malloc(sizeof *s);
	if (!s) return NULL;
	*s = (sized_image){pixman_image_create_bits(PIXMAN_a8r8g8b8, width, height, NULL, 0), width, height};
	if (!s->image) {
		free(s);
		return NULL;
	}
	uint32_t *out = pixman_image_get_data(s->image);
	for (int i = 0; i < width * height; i++, rgba += 4) {
		uint8_t a = rgba[3], premultiplied[] = {(rgba[0] * a + 127) / 255, (rgba[1] * a + 127) / 255, (rgba[2] * a + 127) / 255, a};
		out[i] = peer_argb(premultiplied);
	}
	return s;
}

static void draw(peer_job *job, const peer_draw *draws, int count) {
	pixman_op_t op = (pixman_op_t[]){PIXMAN_OP_OVER, PIXMAN_OP_OVER, PIXMAN_OP_ADD, PIXMAN_OP_MULTIPLY}[job->blend];
	for (const peer_draw *d = draws; d < draws + count; d++) {
		sized_image *s = job->frames[d->frame];
		pixman_image_composite32(op, s->image, job->extra, job->target, 0, 0, 0, 0, d->x, d->y, s->width, s->height);
	}
}

static void unload(peer_job *job, void *frame) {
	pixman_image_unref(((sized_image *)frame)->image);
	free(frame);
}

static void close_job(peer_job *job) {
	if (job->extra) pixman_image_unref(job->extra);
	if (job->target) pixman_image_unref(job->target);
}

const peer_library peer_pixman = {open_job, load, draw, unload, close_job};

void peer_pixman_convert(uint32_t *dst, uint16_t *src, int width, int height) {
	pixman_image_t *from = screen_image(src, width, height);
	pixman_image_t *to = pixman_image_create_bits(PIXMAN_x8r8g8b8, width, height, dst, 4 * width);
	pixman_image_composite32(PIXMAN_OP_SRC, from, NULL, to, 0, 0, 0, 0, 0, 0, width, height);
	pixman_image_unref(from);
	pixman_image_unref(to);
}
