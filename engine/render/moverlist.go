package render

import (
	"cmp"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
)

// These size the lists, so that a crowd coming into view allocates nothing.
const usualMovers, usualLayers = 256, 1024

// moverList is a copy of a frame's movers that are in view, in painting order.
// The last frame's list is only compared with this one's, so its sprites need not be drawable.
type moverList struct {
	movers []listedMover
	items  []blitter.Item // of all their layers

	// Scratch space.
	bounds []image.Rectangle // by mover of the frame
	order  []uint64
}

type listedMover struct {
	bounds       image.Rectangle
	first, end   int // in items
	firstInFront int // in the nearby statics
	key          scene.Key
	fade         uint8
	mover        *scene.Mover // in the frame, which the last list no longer has
}

func newMoverList() moverList {
	return moverList{
		movers: make([]listedMover, 0, usualMovers), items: make([]blitter.Item, 0, usualLayers),
		bounds: make([]image.Rectangle, 0, usualMovers), order: make([]uint64, 0, usualMovers),
	}
}

func (l *moverList) fill(movers []scene.Mover, view image.Rectangle, statics *staticList) {
	l.bounds, l.order = l.bounds[:0], l.order[:0]
	for i := range movers {
		bounds := movers[i].Bounds()
		if l.bounds = append(l.bounds, bounds); bounds.Overlaps(view) {
			l.order = append(l.order, uint64(rankOf(movers[i].Key))<<indexBits|uint64(i))
		}
	}
	sortMovers(l.order, movers)
	l.movers, l.items = l.movers[:0], l.items[:0]
	inFront := 0
	for _, entry := range l.order {
		m, first := &movers[entry&indexMask], len(l.items)
		l.items = slices.Grow(l.items, len(m.Layers))[:first+len(m.Layers)]
		for i := range m.Layers { // the other fields are never set
			layer, item := &m.Layers[i], &l.items[first+i]
			item.Sprite, item.At, item.Style = layer.Sprite, m.Anchor.Add(layer.Offset), layer.Style
		}
		inFront = statics.firstAfter(m.Key, inFront)
		l.movers = append(l.movers, listedMover{l.bounds[entry&indexMask], first, len(l.items), inFront, m.Key, m.Fade, m})
	}
}

// forget empties the list to its end, where a stale entry would keep a level's art in memory.
func (l *moverList) forget() {
	l.movers = l.movers[:0]
	clear(l.movers[:cap(l.movers)])
	clear(l.items[:cap(l.items)])
}

// addChanges damages the old and the new place of each mover that is not as it was.
func (l *moverList) addChanges(last *moverList, damage *framebuf.Damage) {
	old := last.movers
	for i := range l.movers {
		m := &l.movers[i]
		for ; len(old) > 0 && old[0].key.Compare(m.key) < 0; old = old[1:] {
			damage.Add(old[0].bounds)
		}
		if len(old) > 0 && old[0].key == m.key && old[0].fade == m.fade && sameItems(last.items[old[0].first:old[0].end], l.items[m.first:m.end]) {
			old = old[1:]
		} else {
			damage.Add(m.bounds)
		}
	}
	for i := range old {
		damage.Add(old[i].bounds)
	}
}

func sameItems(a, b []blitter.Item) bool {
	same := len(a) == len(b)
	for i := 0; same && i < len(a); i++ {
		same = a[i].Sprite.Same(b[i].Sprite) && a[i].At == b[i].At && a[i].Style == b[i].Style
	}
	return same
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
