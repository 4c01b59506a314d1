//go:build peers

package peer

/*
#cgo pkg-config: sdl2 pixman-1 allegro
#cgo CFLAGS: -O2
#include <stdlib.h>
#include "peers.h"

// Go cannot call through a C function pointer.
static int job_open(const peer_library *l, peer_job *j) { return l->open(j); }
static void *job_load(const peer_library *l, peer_job *j, const uint8_t *rgba, int w, int h) { return l->load(j, rgba, w, h); }
static void job_draw(const peer_library *l, peer_job *j, const peer_draw *d, int n) { l->draw(j, d, n); }
static void job_close(const peer_library *l, peer_job *j, int frames) {
	for (int i = 0; i < frames && j->frames[i]; i++) l->unload(j, j->frames[i]);
	l->close(j);
	free(j->frames);
	free(j);
}
*/
import "C"

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"unsafe"

	"github.com/sapper-engine/sapper/framebuf"
)

// library is a C blitter, the modes that it has, and the caveats of each.
type library struct {
	name  string
	calls *C.peer_library
	modes []string
	notes map[string]string
}

const noRLE = "SDL has no RLE loop for these"

var libraries = []library{
	{
		"sdl2", &C.peer_sdl_keyed, []string{"copy", "half", "alpha", "add", "multiply", "tint", "tintalpha", "tintadd"},
		map[string]string{"add": noRLE, "multiply": noRLE, "tint": noRLE, "tintalpha": noRLE, "tintadd": noRLE},
	},
	{"sdl2-argb", &C.peer_sdl_argb, []string{"copy", "pixelalpha"}, nil},
	{
		"allegro4", &C.peer_allegro, []string{"copy", "half", "alpha", "pixelalpha", "add", "multiply", "tint"},
		map[string]string{
			"tint":       "Allegro's lit mode mixes toward a colour rather than multiplying by it",
			"pixelalpha": "from a plain bitmap, since Allegro's RLE loop for RGBA draws wrongly on 64-bit Unix",
		},
	},
	{"pixman", &C.peer_pixman, []string{"copy", "half", "alpha", "pixelalpha", "add", "multiply"}, nil},
}

// Versions names the peers.
func Versions() []string {
	return []string{
		"SDL " + C.GoString(C.peer_sdl_version()), "Allegro " + C.GoString(C.peer_allegro_version()),
		"pixman " + C.GoString(C.peer_pixman_version()), "image/draw " + runtime.Version(),
	}
}

// Blitters returns the peers that can do the job. Close them even after an error.
func Blitters(job Job) ([]Blitter, error) {
	var all []Blitter
	for _, l := range libraries {
		if slices.Contains(l.modes, job.Mode) {
			b, err := l.prepare(job)
			if all = append(all, b); err != nil {
				return all, err
			}
		}
	}
	return append(all, imageDraw(job)...), nil
}

// alpha255 returns the job's constant alpha, out of 255. 128 is what SDL has a loop for.
func (job Job) alpha255() uint8 {
	if job.Mode == "half" {
		return 128
	}
	return job.Alpha
}

func (job Job) describe(to *C.peer_job) {
	flag := map[bool]C.int{true: 1}
	to.screen, to.width, to.height = (*C.uint16_t)(&job.Screen.Pix[0]), C.int(job.Screen.Rect.Dx()), C.int(job.Screen.Rect.Dy())
	to.blend = map[string]C.peer_blend{
		"half": C.PEER_ALPHA, "alpha": C.PEER_ALPHA, "add": C.PEER_ADD, "multiply": C.PEER_MULTIPLY,
	}[strings.TrimPrefix(job.Mode, "tint")]
	to.soft, to.tinted = flag[job.Mode == "pixelalpha"], flag[strings.HasPrefix(job.Mode, "tint")]
	to.alpha = C.uint8_t(job.alpha255())
	to.red, to.green, to.blue = C.uint8_t(2*job.Tint[0]), C.uint8_t(2*job.Tint[1]), C.uint8_t(2*job.Tint[2])
}

// prepare hands the frames to C, where the timed loop runs too: a lap costs one cgo call.
func (l library) prepare(job Job) (Blitter, error) {
	pins := new(runtime.Pinner)
	pins.Pin(&job.Screen.Pix[0])
	native := (*C.peer_job)(C.calloc(1, C.sizeof_peer_job))
	native.frames = (*unsafe.Pointer)(C.calloc(C.size_t(len(job.Frames)), C.size_t(unsafe.Sizeof(uintptr(0)))))
	job.describe(native)
	draw := func(draws []Draw) {
		C.job_draw(l.calls, native, (*C.peer_draw)(unsafe.Pointer(&draws[0])), C.int(len(draws)))
	}
	b := Blitter{
		Name: l.name, Note: l.notes[job.Mode], Unlike: l.calls == &C.peer_allegro && job.Mode == "tint", Draw: draw, Show: draw,
		Close: func() {
			C.job_close(l.calls, native, C.int(len(job.Frames)))
			pins.Unpin()
		},
	}
	if C.job_open(l.calls, native) == 0 {
		return b, fmt.Errorf("%s would not start", l.name)
	}
	frames := unsafe.Slice(native.frames, len(job.Frames))
	for i, f := range job.Frames {
		if frames[i] = C.job_load(l.calls, native, (*C.uint8_t)(&f.Pix[0]), C.int(f.Rect.Dx()), C.int(f.Rect.Dy())); frames[i] == nil {
			return b, fmt.Errorf("%s could not load a frame of %v pixels", l.name, f.Rect.Size())
		}
	}
	return b, nil
}

// Converters returns the peers that can convert.
func Converters() []Converter {
	return []Converter{
		{"sdl2", func(dst []uint32, src *framebuf.Surface) {
			C.peer_sdl_convert((*C.uint32_t)(&dst[0]), (*C.uint16_t)(&src.Pix[0]), C.int(src.Rect.Dx()), C.int(src.Rect.Dy()))
		}},
		{"pixman", func(dst []uint32, src *framebuf.Surface) {
			C.peer_pixman_convert((*C.uint32_t)(&dst[0]), (*C.uint16_t)(&src.Pix[0]), C.int(src.Rect.Dx()), C.int(src.Rect.Dy()))
		}},
	}
}
