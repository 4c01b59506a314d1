package render

import (
	"cmp"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
)

// These size the lists, so that a crowd coming into view allocates nothing.
const usualMovers, usualLayers = 256, 1024

// moverList is a copy of a frame's movers that are in view, in painting order.
// The last frame's list is only compared with this one's, so its sprites need not be drawable.
type moverList struct {
	movers []listedMover
	layers []scene.Layer

	// Scratch space.
	bounds []image.Rectangle // by mover of the frame
	order  []uint64
}

type listedMover struct {
	scene.Mover
	bounds image.Rectangle
}

func newMoverList() moverList {
	return moverList{
		movers: make([]listedMover, 0, usualMovers), layers: make([]scene.Layer, 0, usualLayers),
		bounds: make([]image.Rectangle, 0, usualMovers), order: make([]uint64, 0, usualMovers),
	}
}

func (l *moverList) fill(movers []scene.Mover, view image.Rectangle) {
	l.bounds, l.order = l.bounds[:0], l.order[:0]
	for i := range movers {
		bounds := movers[i].Bounds()
		if l.bounds = append(l.bounds, bounds); bounds.Overlaps(view) {
			l.order = append(l.order, uint64(rankOf(movers[i].Key))<<indexBits|uint64(i))
		}
	}
	sortMovers(l.order, movers)
	l.movers, l.layers = l.movers[:0], l.layers[:0]
	for _, entry := range l.order {
		m, first := listedMover{movers[entry&indexMask], l.bounds[entry&indexMask]}, len(l.layers)
		l.layers = append(l.layers, m.Layers...)
		m.Layers = l.layers[first:]
		l.movers = append(l.movers, m)
	}
}

// forget empties the list to its end, where a stale layer would keep a level's art in memory.
func (l *moverList) forget() {
	l.movers = l.movers[:0]
	clear(l.layers[:cap(l.layers)])
}

// addChanges damages the old and the new place of each mover that is not as it was.
func (l *moverList) addChanges(last *moverList, damage *framebuf.Damage) {
	old := last.movers
	for i := range l.movers {
		m := &l.movers[i]
		for ; len(old) > 0 && old[0].Key.Compare(m.Key) < 0; old = old[1:] {
			damage.Add(old[0].bounds)
		}
		if len(old) > 0 && old[0].Key == m.Key && old[0].Anchor == m.Anchor && old[0].Fade == m.Fade && slices.EqualFunc(old[0].Layers, m.Layers, sameLayer) {
			old = old[1:]
		} else {
			damage.Add(m.bounds)
		}
	}
	for i := range old {
		damage.Add(old[i].bounds)
	}
}

func sameLayer(a, b scene.Layer) bool {
	return a.Sprite.Same(b.Sprite) && a.Offset == b.Offset && a.Style == b.Style
}

// An entry of moverList.order is a mover's rank above its index.
const (
	indexBits = 24
	indexMask = 1<<indexBits - 1
)

// sortMovers sorts plain numbers, and looks at keys only where ranks are equal.
func sortMovers(order []uint64, movers []scene.Mover) {
	slices.Sort(order)
	for len(order) > 0 {
		tied := 1
		for tied < len(order) && order[tied]^order[0] <= indexMask {
			tied++
		}
		if tied > 1 {
			slices.SortFunc(order[:tied], func(a, b uint64) int {
				return cmp.Or(movers[a&indexMask].Key.Compare(movers[b&indexMask].Key), cmp.Compare(a, b))
			})
		}
		order = order[tied:]
	}
}
