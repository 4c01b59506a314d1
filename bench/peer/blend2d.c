//go:build peers

#include <stdio.h>
#include <stdlib.h>
#include "peers.h"

// Blend2D 0.20 or later is loaded if it is there, so this declares the little of it that is used.
// Its calls return 0 for success.
typedef struct { uint64_t opaque[2]; } object;

static struct {
	uint32_t (*image_from)(object *image, int width, int height, int format, void *pixels, intptr_t stride, int access, void *destroy, void *user);
	uint32_t (*image_destroy)(object *image);
	uint32_t (*context_on)(object *context, object *image, const void *options);
	uint32_t (*context_destroy)(object *context);
	uint32_t (*set_operator)(object *context, int op);
	uint32_t (*set_alpha)(object *context, double alpha);
	uint32_t (*blit)(object *context, const int at[2], const object *image, const void *part);
	uint32_t (*query)(int what, void *info);
} bl;

enum { PRGB32 = 1, READ_WRITE = 3, BUILD_INFO = 0, OP_OVER = 0, OP_PLUS = 12, OP_MINUS = 13, OP_MULTIPLY = 15 };

static const char *start(const char **why) {
	const char *names[] = {
		"bl_image_init_as_from_data", "bl_image_destroy", "bl_context_init_as", "bl_context_destroy",
		"bl_context_set_comp_op", "bl_context_set_global_alpha", "bl_context_blit_image_i", "bl_runtime_query_info", NULL,
	};
	if ((*why = peer_link("libblend2d.so", names, &bl))) return NULL;
	static char version[40];
	uint32_t info[256]; // it starts with the version
	bl.query(BUILD_INFO, info);
	snprintf(version, sizeof version, "%u.%u.%u", info[0], info[1], info[2]);
	return version;
}

static void *load(peer_job *job, peer_bitmap from, void *same) {
	object *image = malloc(sizeof *image);
	if (image && bl.image_from(image, from.width, from.height, PRGB32, from.pixels, from.pitch, READ_WRITE, NULL, NULL) == 0) return image;
	free(image);
	return NULL;
}

static void unload(peer_job *job, void *frame) {
	bl.image_destroy(frame);
	free(frame);
}

// With no options a context draws at once, on the calling thread.
static int open_job(peer_job *job) {
	if (!(job->extra = load(job, job->screen, NULL)) || !(job->target = malloc(sizeof(object)))) return 0;
	int op = (int[]){[PEER_OVER] = OP_OVER, [PEER_ALPHA] = OP_OVER, [PEER_ADD] = OP_PLUS, [PEER_SUBTRACT] = OP_MINUS, [PEER_MULTIPLY] = OP_MULTIPLY}[job->blend];
	return bl.context_on(job->target, (object *)job->extra, NULL) == 0 && bl.set_operator(job->target, op) == 0 &&
	       bl.set_alpha(job->target, job->blend == PEER_ALPHA ? job->alpha / 255.0 : 1) == 0;
}

static void draw(peer_job *job, const peer_draw *draws, int count) {
	for (const peer_draw *d = draws; d < draws + count; d++) bl.blit(job->target, (int[]){d->x, d->y}, d->frame, NULL);
}

static void close_job(peer_job *job) {
	bl.context_destroy(job->target);
	free(job->target);
	unload(job, (void *)job->extra);
}

const peer_library peer_blend2d = {start, open_job, load, draw, unload, close_job};
