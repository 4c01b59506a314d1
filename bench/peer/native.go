//go:build peers

package peer

/*
#cgo pkg-config: sdl2 pixman-1 allegro
#cgo CFLAGS: -O2
#cgo LDFLAGS: -ldl -Wl,-rpath,${SRCDIR}/../../bin/peers/lib
#include <stdlib.h>
#include "peers.h"

// Go cannot call through a C function pointer.
static const char *library_start(const peer_library *l, const char **why) { return l->start(why); }
static int job_open(const peer_library *l, peer_job *j) { return l->open(j); }
static void *job_load(const peer_library *l, peer_job *j, peer_bitmap from, void *same) { return l->load(j, from, same); }
static void job_draw(const peer_library *l, peer_job *j, const peer_draw *d, int n) { l->draw(j, d, n); }
// The newest goes first, or SDL2 searches its whole list for each.
static void job_close(const peer_library *l, peer_job *j, const peer_draw *frames, int n) {
	while (n > 0) l->unload(j, frames[--n].frame);
	l->close(j);
}
*/
import "C"

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unsafe"

	"github.com/sapper-engine/sapper/bench"
	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
)

// variant is one way to use a library. Each is a contender, and the report picks the fastest.
type variant struct {
	suffix       string
	layout       C.peer_layout // keyed stands for the screen's own format
	rle          bool
	narrow, wide string // its modes on RGB565 and on 32 bits
	note         string
}

const keyed = C.PEER_KEYED_16

const (
	plainModes = "copy half alpha "
	tintModes  = "tint tintalpha tintadd "
	noRLE      = "SDL has no RLE loop for these"
)

// sdlVariants leaves out only the pairs of variant and mode that are far behind another in both versions.
var sdlVariants = []variant{
	{layout: keyed, rle: true, narrow: plainModes, wide: plainModes},
	{layout: keyed, narrow: tintModes + "add multiply", note: noRLE},
	{layout: C.PEER_STRAIGHT, wide: tintModes + "add multiply", note: noRLE},
	{layout: keyed, narrow: "keyed"},
	{layout: C.PEER_RGB565, narrow: "tile mix", wide: "convert"},
	{suffix: "-argb", layout: C.PEER_STRAIGHT, rle: true, narrow: "copy pixelalpha", wide: "copy pixelalpha"},
	{suffix: "-plain", layout: C.PEER_STRAIGHT, narrow: "pixelalpha", wide: "copy pixelalpha"},
}

var libraries = []struct {
	name, title string
	calls       *C.peer_library
	variants    []variant
}{
	{"sdl2", "SDL", &C.peer_sdl2, sdlVariants},
	{"sdl3", "SDL", &C.peer_sdl3, append(slices.Clone(sdlVariants), variant{suffix: "-premul", layout: C.PEER_PREMULTIPLIED, wide: "add pixelalpha"})},
	{"allegro4", "Allegro", &C.peer_allegro, []variant{
		{layout: keyed, rle: true, narrow: plainModes + "add multiply", wide: plainModes + "add multiply"},
		{layout: keyed, rle: true, narrow: "tint", wide: "tint", note: "Allegro's lit mode mixes toward a colour rather than multiplying by it"},
		{layout: C.PEER_STRAIGHT, rle: true, wide: "pixelalpha"},
		{layout: C.PEER_STRAIGHT, narrow: "pixelalpha", note: "on RGB565 it has a plain bitmap, since Allegro's RLE loop for that draws wrongly on 64-bit Unix"},
	}},
	{"pixman", "pixman", &C.peer_pixman, []variant{
		{layout: C.PEER_PREMULTIPLIED, narrow: plainModes + "multiply pixelalpha", wide: plainModes + "add multiply pixelalpha"},
		{layout: C.PEER_RGB565, narrow: "add tile mix", wide: "convert"},
	}},
	{"blend2d", "Blend2D", &C.peer_blend2d, []variant{{layout: C.PEER_PREMULTIPLIED, wide: plainModes + "add subtract multiply pixelalpha"}}},
}

// All returns the peers, and a sentence for each library that could not be loaded.
func All() (peers []bench.Contender, absent []string) {
	peers, absent = start()
	return slices.Clone(peers), slices.Clone(absent)
}

var start = sync.OnceValues(func() (peers []bench.Contender, absent []string) {
	runtime.LockOSThread() // the loader's message belongs to the thread
	defer runtime.UnlockOSThread()
	for _, l := range libraries {
		why := new(*C.char)
		version := C.library_start(l.calls, why)
		if version == nil {
			absent = append(absent, l.name+" ("+C.GoString(*why)+")")
			continue
		}
		for _, w := range l.variants {
			peers = append(peers, bench.Contender{
				Name: l.name + w.suffix, Library: l.title + " " + C.GoString(version), Bitmaps: !w.rle,
				Load: func(job bench.Job) (bench.Drawer, error) { return w.load(l.calls, job) },
			})
		}
	}
	return peers, absent
})

var blends = map[blitter.Mode]C.peer_blend{
	blitter.Half: C.PEER_ALPHA, blitter.Alpha: C.PEER_ALPHA, blitter.Add: C.PEER_ADD, blitter.Subtract: C.PEER_SUBTRACT, blitter.Multiply: C.PEER_MULTIPLY,
}

func bitmap(pixels unsafe.Pointer, r image.Rectangle, pitch int) C.peer_bitmap {
	return C.peer_bitmap{pixels: pixels, width: C.int(r.Dx()), height: C.int(r.Dy()), pitch: C.int(pitch)}
}

func (w variant) describe(job bench.Job) C.peer_job {
	flag, screen := map[bool]C.int{true: 1}, job.Screen
	red, green, blue := job.Style.Tint.Factors()
	j := C.peer_job{
		screen: bitmap(unsafe.Pointer(&screen.Pix[0]), screen.Rect, screen.Stride),
		depth:  C.int(screen.Format.Bytes()), layout: w.layout, blend: blends[job.Style.Mode],
		rle: flag[w.rle], tinted: flag[job.Style.Tint != blitter.Tint{}],
		alpha: C.uint8_t(job.Style.Alpha), red: C.uint8_t(2 * red), green: C.uint8_t(2 * green), blue: C.uint8_t(2 * blue),
	}
	if w.layout == keyed && j.depth == 4 {
		j.layout = C.PEER_KEYED_32
	}
	if w.layout == C.PEER_RGB565 && job.Style.Mode == blitter.Copy {
		j.blend = C.PEER_REPLACE
	}
	return j
}

// convert returns a frame's rows in a layout, each a multiple of 4 bytes. Visible pixels are kept off the key.
func convert(frame *image.NRGBA, layout C.peer_layout) []byte {
	narrow, width := layout == C.PEER_KEYED_16 || layout == C.PEER_RGB565, frame.Rect.Dx()
	out := make([]byte, 0, len(frame.Pix))
	for y := range frame.Rect.Dy() {
		for row := frame.Pix[y*frame.Stride:][:4*width]; len(row) > 0; row = row[4:] {
			r, g, b, a := uint32(row[0]), uint32(row[1]), uint32(row[2]), uint32(row[3])
			if layout == C.PEER_PREMULTIPLIED {
				r, g, b = (r*a+127)/255, (g*a+127)/255, (b*a+127)/255
			}
			pixel, key := a<<24|r<<16|g<<8|b, uint32(0)
			if narrow {
				pixel = uint32(framebuf.RGB(row[0], row[1], row[2]))
			}
			switch layout {
			case C.PEER_KEYED_16:
				key = C.PEER_KEY_16
			case C.PEER_KEYED_32:
				pixel, key = pixel&0xffffff, C.PEER_KEY_32
			}
			if a == 0 {
				pixel = key
			} else if pixel == key && key != 0 {
				pixel--
			}
			if narrow {
				out = binary.NativeEndian.AppendUint16(out, uint16(pixel))
			} else {
				out = binary.NativeEndian.AppendUint32(out, pixel)
			}
		}
		out = append(out, make([]byte, len(out)%4)...)
	}
	return out
}

// load hands the frames to C, where the timed loop runs too: a lap costs one cgo call.
func (w variant) load(library *C.peer_library, job bench.Job) (bench.Drawer, error) {
	modes := w.wide
	if job.Screen.Format == framebuf.RGB565 {
		modes = w.narrow
	}
	if !slices.Contains(strings.Fields(modes), job.Mode) || job.Screen.Stride%4 != 0 && library == &C.peer_pixman {
		return bench.Drawer{}, errors.ErrUnsupported
	}
	pins, native := new(runtime.Pinner), new(w.describe(job))
	pins.Pin(&job.Screen.Pix[0])
	if C.job_open(library, native) == 0 {
		pins.Unpin()
		return bench.Drawer{}, errors.New("it would not take the screen")
	}
	var frames, draws []C.peer_draw
	var memory []unsafe.Pointer
	d := bench.Drawer{
		Note: w.note, Unlike: library == &C.peer_allegro && native.tinted != 0,
		Draw: func(lap []bench.Draw) {
			draws = draws[:0]
			for _, at := range lap {
				f := frames[at.Frame]
				f.x, f.y = C.int(at.X), C.int(at.Y)
				draws = append(draws, f)
			}
			C.job_draw(library, native, unsafe.SliceData(draws), C.int(len(draws)))
		},
		Close: func() {
			C.job_close(library, native, unsafe.SliceData(frames), C.int(len(frames)))
			for _, pixels := range memory {
				C.free(pixels)
			}
			pins.Unpin()
		},
	}
	converted := make([][]byte, job.Distinct)
	for i, f := range job.Frames {
		var same unsafe.Pointer
		first := i % job.Distinct
		if i == first {
			converted[i] = convert(f, native.layout)
		} else {
			same = frames[first].frame
		}
		from := bitmap(nil, f.Rect, len(converted[first])/f.Rect.Dy())
		if w.rle && i != first { // it will draw from a compressed copy of its own
			from.pixels = memory[first]
		} else {
			from.pixels = C.CBytes(converted[first])
			memory = append(memory, from.pixels)
		}
		frame := C.job_load(library, native, from, same)
		if frame == nil {
			d.Close()
			return bench.Drawer{}, fmt.Errorf("it could not load a frame of %v pixels", f.Rect.Size())
		}
		frames = append(frames, C.peer_draw{frame: frame, width: from.width, height: from.height})
	}
	return d, nil
}
