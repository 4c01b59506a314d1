package render

import (
	"image"
	"math/bits"
	"slices"
	"sort"

	"github.com/sapper-engine/sapper/engine/scene"
)

const (
	stripWidth = 64
	// usualStatics sizes the lists, so that scrolling into a busy place seldom has to grow them.
	usualStatics = 2048
)

// nearby holds the statics that touch the map buffer, in painting order.
//
// The buffer is divided into vertical and horizontal strips, each with a bit
// for every static that touches it. The statics near a rectangle are those in
// one of its columns and one of its rows, and the bits give them in order.
type nearby struct {
	list        []scene.Static // only those whose conditions hold
	ranks       []int64        // of their keys
	conditional []conditional

	area          image.Rectangle
	strips        image.Point
	columns, rows []uint64 // for each 64 statics, one word a strip
	indexes       []int32
}

// conditional is a static on the buffer that may come and go.
type conditional struct {
	when   scene.Condition
	static int32 // in the scene
	shown  bool
}

func newNearby(size image.Point) nearby {
	strips := size.Add(image.Pt(stripWidth-1, stripWidth-1)).Div(stripWidth)
	return nearby{
		list:        make([]scene.Static, 0, usualStatics),
		conditional: make([]conditional, 0, 2*usualStatics),
		ranks:       make([]int64, 0, usualStatics),
		strips:      strips,
		columns:     make([]uint64, 0, strips.X*usualStatics/64),
		rows:        make([]uint64, 0, strips.Y*usualStatics/64),
		indexes:     make([]int32, 0, 2*usualStatics),
	}
}

func (n *nearby) gather(s *scene.Scene, area image.Rectangle, switches []uint8) {
	n.area, n.list, n.ranks, n.conditional = area, n.list[:0], n.ranks[:0], n.conditional[:0]
	n.indexes = slices.DeleteFunc(s.AppendStatics(n.indexes[:0], area), func(index int32) bool {
		when := s.Statics[index].When
		if when.States != 0 {
			n.conditional = append(n.conditional, conditional{when, index, when.Holds(switches)})
		}
		return !when.Holds(switches)
	})
	words := (len(n.indexes) + 63) / 64
	n.columns, n.rows = zeroed(n.columns, words*n.strips.X), zeroed(n.rows, words*n.strips.Y)

	for i, index := range n.indexes {
		n.list, n.ranks = append(n.list, s.Statics[index]), append(n.ranks, rankOf(s.Statics[index].Key))
		strips, word, bit := n.stripsIn(s.Statics[index].Bounds), i/64, uint64(1)<<(i%64)
		for x := strips.Min.X; x < strips.Max.X; x++ {
			n.columns[word*n.strips.X+x] |= bit
		}
		for y := strips.Min.Y; y < strips.Max.Y; y++ {
			n.rows[word*n.strips.Y+y] |= bit
		}
	}
}

// rankOf orders keys by band and base line, which settles most comparisons.
func rankOf(key scene.Key) int64 { return int64(key.Band)<<33 + int64(key.Base) }

// firstAfter returns the index of the first static that is painted after a mover with the given key.
func (n *nearby) firstAfter(key scene.Key) int {
	// A search by arithmetic over the ranks alone neither mispredicts nor leaves the cache.
	first, rank := 0, rankOf(key)
	for left := len(n.ranks); left > 0; left >>= 1 {
		first += (left - left>>1) & int((n.ranks[first+left>>1]-rank)>>63)
	}
	for first < len(n.list) && n.ranks[first] == rank && n.list[first].Key.Compare(key) <= 0 {
		first++
	}
	return first
}

// countBelow returns the number of statics in lower bands.
func (n *nearby) countBelow(band scene.Band) int {
	return sort.Search(len(n.list), func(i int) bool { return n.list[i].Key.Band >= band })
}

// appendOverlapping appends, in order, the indexes from first onwards of the statics that overlap area.
func (n *nearby) appendOverlapping(dst []int, area image.Rectangle, first int) []int {
	strips := n.stripsIn(area)
	for word := first / 64; word*64 < len(n.list); word++ {
		near := union(n.columns[word*n.strips.X:][strips.Min.X:strips.Max.X]) &
			union(n.rows[word*n.strips.Y:][strips.Min.Y:strips.Max.Y])
		for ; near != 0; near &= near - 1 {
			if i := word*64 + bits.TrailingZeros64(near); i >= first && n.list[i].Bounds.Overlaps(area) {
				dst = append(dst, i)
			}
		}
	}
	return dst
}

func (n *nearby) stripsIn(area image.Rectangle) image.Rectangle {
	return cellsIn(area.Intersect(n.area).Sub(n.area.Min), stripWidth)
}

// cellsIn returns the square cells that area touches. Area has no negative coordinates, or is empty.
func cellsIn(area image.Rectangle, side int) image.Rectangle {
	if area.Empty() {
		return image.Rectangle{}
	}
	return image.Rectangle{Min: area.Min.Div(side), Max: area.Max.Add(image.Pt(side-1, side-1)).Div(side)}
}

func union(words []uint64) (all uint64) {
	for _, word := range words {
		all |= word
	}
	return all
}

func zeroed(words []uint64, length int) []uint64 {
	words = slices.Grow(words[:0], length)[:length]
	clear(words)
	return words
}
