package scene

import (
	"image"
	"time"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// ArtSource paints lazy art, a frame for each phase.
type ArtSource interface {
	picture.Source
	// Ink is picture.Ink, over all phases.
	Ink(part image.Rectangle) image.Rectangle
	// Black is picture.Black, over all phases. It may be false where that is not known.
	Black() bool
}

// LazyArt returns art that takes no memory for its pixels: each frame is made from a part of
// a source when it is drawn, and kept in a cache. The part's corner is the art's. With
// no durations the art is still. It belongs to the goroutine of the cache.
func LazyArt(cache *picture.Cache, source ArtSource, part image.Rectangle, durations ...time.Duration) (*Art, error) {
	timeline, err := lazyTimeline(durations)
	if err != nil {
		return nil, err
	}
	return newLazyArt(Art{Timeline: timeline}, cache, source, part), nil
}

func lazyTimeline(durations []time.Duration) (Timeline, error) {
	if len(durations) == 0 {
		return Timeline{}, nil
	}
	return newTimeline(len(durations), durations)
}

type lazyArt struct {
	cache     *picture.Cache
	source    picture.Source // an ArtSource; converting it while drawing could allocate
	keys      picture.Key    // by phase
	part, ink smallRect      // the ink is from the part's corner
	repeated  bool           // a scene shows it in several places
}

// smallRect is a compact rectangle. A level has thousands.
type smallRect struct{ x0, y0, x1, y1 int16 }

func small(r image.Rectangle) smallRect {
	return smallRect{int16(r.Min.X), int16(r.Min.Y), int16(r.Max.X), int16(r.Max.Y)}
}

func (b smallRect) rectangle() image.Rectangle {
	return image.Rectangle{Min: image.Pt(int(b.x0), int(b.y0)), Max: image.Pt(int(b.x1), int(b.y1))}
}

func newLazyArt(a Art, cache *picture.Cache, source ArtSource, part image.Rectangle) *Art {
	a.lazy = &lazyArt{cache: cache, source: source, keys: picture.NewKeys(a.Phases()), part: small(part)}
	if ink := source.Ink(part); !ink.Empty() {
		a.lazy.ink = small(ink.Sub(part.Min))
	}
	return &a
}

func (l *lazyArt) frame(phase int) rleasm.Sprite { return l.frameAs(l.keys+picture.Key(phase), phase) }

func (l *lazyArt) frameAs(key picture.Key, phase int) rleasm.Sprite {
	frame, found := l.cache.Frame(key)
	if !found {
		frame = l.cache.Make(key, l.source, phase, l.part.rectangle(), false)
	}
	return frame.Sprite
}

func (l *lazyArt) findFeet(feet []int) {
	const overHalf = 132 // the least alpha whose cover is
	corner := l.part.rectangle().Min
	ink := l.ink.rectangle()
	picture.Rows(l.source, 0, ink.Add(corner), func(y int, row []uint8) {
		for x := range feet[ink.Min.X:] {
			if row[4*x+3] >= overHalf {
				feet[ink.Min.X+x] = y - corner.Y + 1
			}
		}
	})
}

// TileSource paints a lazy tile.
type TileSource interface {
	// PaintTile fills the rows of a phase.
	PaintTile(pixels []uint16, phase int)
}

// LazyTile is to a tile as LazyArt is to art.
func LazyTile(cache *picture.Cache, source TileSource, size image.Point, durations ...time.Duration) (*Tile, error) {
	timeline, err := lazyTimeline(durations)
	if err != nil {
		return nil, err
	}
	return &Tile{Timeline: timeline, lazy: &lazyTile{cache, source, picture.NewKeys(timeline.Phases()), size, false}}, nil
}

type lazyTile struct {
	cache    *picture.Cache
	source   TileSource
	keys     picture.Key // by phase
	size     image.Point
	repeated bool // as in lazyArt
}

func (l *lazyTile) frameTo(pixels []uint16, phase int) {
	if !l.repeated {
		l.source.PaintTile(pixels, phase)
		return
	}
	original, found := l.cache.Pixels(l.keys+picture.Key(phase)+picture.Fleeting, len(pixels))
	if !found {
		l.source.PaintTile(original, phase)
	}
	copy(pixels, original)
}

func (l *lazyTile) frame(phase int) framebuf.Surface {
	pixels, found := l.cache.Pixels(l.keys+picture.Key(phase), l.size.X*l.size.Y)
	if !found {
		l.source.PaintTile(pixels, phase)
	}
	return framebuf.Surface{Pix: pixels, Stride: l.size.X, Rect: image.Rectangle{Max: l.size}}
}
