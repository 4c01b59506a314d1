package scene

import (
	"image"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/sapper-engine/sapper/internal/indexed"
	"github.com/sapper-engine/sapper/rleasm"
)

// Pack returns a scene that looks like s, whose pictures take about a third of the
// memory. Their Frames are nil. Draw it through an easel that unpacks what is in view:
// without one, a renderer unpacks it all.
func (s *Scene) Pack() *Scene {
	out := *s
	out.Tiles, out.Art, out.packed = slices.Clone(s.Tiles), slices.Clone(s.Art), true
	var next atomic.Int32
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), 4) {
		workers.Go(func() {
			var p packer
			for job := int(next.Add(1)); job < max(len(s.Tiles), len(s.Art)); job = int(next.Add(1)) {
				if job < len(s.Tiles) {
					out.Tiles[job] = p.tile(s.Tiles[job], s.BlockSize)
				}
				if job < len(s.Art) {
					out.Art[job] = p.art(s.Art[job])
				}
			}
		})
	}
	workers.Wait()
	return &out
}

// Packed reports whether the scene came from Pack.
func (s *Scene) Packed() bool { return s.packed }

// packer puts pictures into large blocks. Allocated one by one, they would keep
// the pages of the garbage around them resident.
type packer struct {
	block  []byte
	pixels []uint16 // scratch space
}

// room returns the block if it will hold a picture of some unpacked size, or else a new one.
func (p *packer) room(bytes int) []byte {
	const blockSize = 128 << 10
	if likely := bytes/2 + 64; cap(p.block)-len(p.block) < likely {
		return make([]byte, 0, max(blockSize, likely))
	}
	return p.block[len(p.block):]
}

func (p *packer) art(a *Art) *Art {
	out := &Art{Timeline: a.Timeline, Name: a.Name, packed: make([]rleasm.Packed, len(a.Frames)), black: a.Black()}
	for i, frame := range a.Frames {
		if same := slices.Index(a.Frames, frame); same < i {
			out.packed[i] = out.packed[same]
		} else {
			p.block, out.packed[i] = frame.AppendPacked(p.room(frame.Bytes()))
		}
	}
	return out
}

func (p *packer) tile(t *Tile, size image.Point) *Tile {
	out := &Tile{Timeline: t.Timeline, Unlit: t.Unlit, packed: make([][]byte, len(t.Frames)), size: size}
	p.pixels = slices.Grow(p.pixels[:0], size.X*size.Y)[:size.X*size.Y]
	for i := range t.Frames {
		t.FrameTo(p.pixels, i)
		p.block = indexed.Append(p.room(2*len(p.pixels)), p.pixels)
		out.packed[i] = slices.Clip(p.block)
	}
	return out
}
