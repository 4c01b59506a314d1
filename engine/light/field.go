package light

import (
	"fmt"
	"image"
	"slices"
	"time"
)

// How much a view shortens distances down the screen.
const (
	TopDown   = 1
	Isometric = 2
)

// bucketShift makes the index's squares 128 pixels a side.
const bucketShift = 7

// Field is the lights of a level as one view shows them. It is read-only, so goroutines may share it.
type Field struct {
	squash  int
	sources []source
	buckets map[image.Point][]int32 // the sources that reach each square, in order
}

// source is a light and what is worked out from it.
type source struct {
	Light
	reach       image.Rectangle // the ground that it may light
	occlusion   *occlusion      // nil if nothing is in the way
	flickerLoop *flickerLoop    // nil if it is steady
	sets        [maxSets]Light  // its state in each set of the loop
	mean        Light           // the state that stands for them all
}

// NewField indexes lights for a view whose squash is TopDown or Isometric.
// blocked reports whether a wall stands on a map pixel; it may be nil, and is
// not kept. A light inside a wall shines out of both sides.
func NewField(lights []Light, squash int, blocked func(image.Point) bool) (*Field, error) {
	if squash != TopDown && squash != Isometric {
		return nil, fmt.Errorf("squash %d is neither %d, top-down, nor %d, isometric", squash, TopDown, Isometric)
	}
	f := &Field{squash: squash, sources: make([]source, len(lights)), buckets: map[image.Point][]int32{}}
	for i, l := range lights {
		if err := l.Check(); err != nil {
			return nil, fmt.Errorf("light at %v: %w", l.At, err)
		}
		half := image.Pt(l.Radius+maxWander+1, l.Radius/squash+maxWander+1)
		s := &f.sources[i]
		*s = source{Light: l, reach: image.Rectangle{Min: l.At.Sub(half), Max: l.At.Add(half)}, sets: [maxSets]Light{l, l, l, l}, mean: l.inState(1)}
		if blocked != nil {
			s.occlusion = newOcclusion(&l, squash, blocked)
		}
		first, last := bucketOf(s.reach.Min), bucketOf(s.reach.Max)
		for y := first.Y; y <= last.Y; y++ {
			for x := first.X; x <= last.X; x++ {
				f.buckets[image.Pt(x, y)] = append(f.buckets[image.Pt(x, y)], int32(i))
			}
		}
	}
	f.shareLoops()
	return f, nil
}

func bucketOf(p image.Point) image.Point { return image.Pt(p.X>>bucketShift, p.Y>>bucketShift) }

// AppendIn appends the indexes, in order, of the lights that may reach the
// ground in area. Its cost follows the size of area, not of the map.
func (f *Field) AppendIn(dst []int32, area image.Rectangle) []int32 {
	start, first, last := len(dst), bucketOf(area.Min), bucketOf(area.Max)
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			for _, i := range f.buckets[image.Pt(x, y)] {
				// Of the squares that a light shares with area, only the first reports it.
				if shared := f.sources[i].reach.Intersect(area); !shared.Empty() && bucketOf(shared.Min) == image.Pt(x, y) {
					dst = append(dst, i)
				}
			}
		}
	}
	slices.Sort(dst[start:])
	return dst
}

// from returns the way over the ground from a light to a map pixel, with the view's squash undone.
func (f *Field) from(s *source, p image.Point) image.Point {
	return image.Pt(p.X-s.At.X, (p.Y-s.At.Y)*f.squash)
}

// strengthAt is that of a light at a height above feet, after walls and flicker.
func (f *Field) strengthAt(s *source, feet image.Point, height int, now time.Duration) int {
	if !feet.In(s.reach) {
		return 0
	}
	return s.sets[s.flickerLoop.setAt(now)].strength(feet, height, f.squash) * s.occlusion.clear(f.from(s, feet), 0) / unit
}
