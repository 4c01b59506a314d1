package render

import (
	"image"
	"sort"

	"github.com/sapper-engine/sapper/engine/scene"
)

// usualStatics sizes the lists for some pixels, so that scrolling into a busy place seldom has to grow them.
// The built-in game's densest forest has a static for every 540.
func usualStatics(size image.Point) int { return size.X * size.Y / 400 }

// staticList holds the statics that touch the map buffer, in painting order.
type staticList struct {
	list        []scene.Static // only those whose conditions hold
	ranks       []int64        // of their keys
	ground      int            // how many are below scene.Cast, and so part of the backdrops
	conditional []conditional
	index       stripIndex
	indexes     []int32
}

// conditional is a static on the buffer that may come and go.
type conditional struct {
	when   scene.Condition
	static int32 // in the scene
	shown  bool
}

func newStaticList(usual int) staticList {
	return staticList{
		list:        make([]scene.Static, 0, usual),
		conditional: make([]conditional, 0, 2*usual),
		ranks:       make([]int64, 0, usual),
		indexes:     make([]int32, 0, 2*usual),
	}
}

// reset empties it, for a map buffer of some size.
func (n *staticList) reset(size image.Point) {
	n.list, n.ranks, n.conditional, n.ground = n.list[:0], n.ranks[:0], n.conditional[:0], 0
	n.index.resize(size)
}

func (n *staticList) gather(s *scene.Scene, area image.Rectangle, switches []uint8) {
	n.list, n.ranks, n.conditional = n.list[:0], n.ranks[:0], n.conditional[:0]
	n.indexes = s.AppendStatics(n.indexes[:0], area)
	for _, index := range n.indexes {
		static := &s.Statics[index]
		shown := static.When.Holds(switches)
		if static.When.States != 0 {
			n.conditional = append(n.conditional, conditional{static.When, index, shown})
		}
		if shown {
			n.list, n.ranks = append(n.list, *static), append(n.ranks, rankOf(static.Key))
		}
	}
	n.index.build(area, len(n.list), func(i int) image.Rectangle { return n.list[i].Bounds })
	n.ground = sort.Search(len(n.list), func(i int) bool { return n.list[i].Key.Band >= scene.Cast })
}

// rankOf orders keys by band and base line, which settles most comparisons. It fills 40 bits.
func rankOf(key scene.Key) int64 { return int64(key.Band)<<32 + int64(key.Base) + 1<<31 }

// firstAfter returns the index of the first static that is painted after a mover with the given key. It is first or later.
func (n *staticList) firstAfter(key scene.Key, first int) int {
	rank := rankOf(key)
	for first < len(n.ranks) && n.ranks[first] < rank {
		first++
	}
	for first < len(n.list) && n.ranks[first] == rank && n.list[first].Key.Compare(key) <= 0 {
		first++
	}
	return first
}
