package paperdoll

import (
	"cmp"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
)

// memo is what a doll has worked out from its parts, since they last changed or were
// loaded. Going through them again would miss the CPU's cache several times for each.
type memo struct {
	known     bool
	key       picture.Key
	bounds    image.Rectangle
	unbounded bool
	cache     *picture.Cache // that the frames are in; nil if none is
	mixed     bool           // they are in several

	poses  [2]posed
	latest uint8 // of poses

	top struct {
		known, drawn bool
		facing       uint8
		y            int
	}
}

// posed is the layers of a pose that a doll has shown or is about to.
type posed struct {
	known    bool
	pose     Pose
	releases uint32 // the cache's, when they were found
	layers   []scene.Layer
}

func (d *Doll) forget() {
	old := d.memo.poses
	d.memo = memo{}
	for i := range old {
		d.memo.poses[i].layers = slices.Grow(old[i].layers[:0], len(d.worn))
	}
}

func (d *Doll) recall() *memo {
	m := &d.memo
	if m.known {
		return m
	}
	m.known, m.key = true, picture.NewKeys(1)
	for _, g := range d.worn {
		if p := g.part; p != nil {
			m.bounds, m.unbounded = m.bounds.Union(p.Bounds), m.unbounded || p.Bounds.Empty()
			m.cache = cmp.Or(m.cache, p.Cache)
			m.mixed = m.mixed || p.Cache != nil && p.Cache != m.cache
		}
	}
	return m
}

// Layers is AppendLayers for a pose that is on the screen, or is about to be. The two
// latest are remembered. The result is read-only, and valid until the next call.
func (d *Doll) Layers(pose Pose) []scene.Layer {
	m, releases := d.recall(), uint32(0)
	if m.cache != nil {
		releases = m.cache.Releases()
	}
	if m.poses[m.latest].pose != pose {
		m.latest ^= 1
	}
	p := &m.poses[m.latest]
	if !p.known || p.pose != pose || p.releases != releases {
		*p = posed{!m.mixed, pose, releases, d.AppendLayers(p.layers[:0], pose)}
	}
	return p.layers
}

// Hash names the picture of a pose, without making it.
func (d *Doll) Hash(pose Pose) uint64 { return pose.hash(uint64(d.recall().key)) }

// MayTouch reports whether any pose can have a pixel in an area about the feet. It makes no frame.
func (d *Doll) MayTouch(area image.Rectangle) bool {
	m := d.recall()
	return m.unbounded || m.bounds.Overlaps(area)
}

// Top returns how far down from its feet the top of the doll is, as it stands in a facing: so less than 0.
// It is false if nothing of that pose is drawn.
func (d *Doll) Top(facing uint8) (y int, drawn bool) {
	t := &d.memo.top
	if !t.known || t.facing != facing {
		var room [32]scene.Layer
		body := scene.Mover{Layers: d.AppendLayers(room[:0], Pose{Facing: facing})}
		t.y, t.drawn, t.facing = body.Bounds().Min.Y, len(body.Layers) > 0, facing
		t.known = t.drawn // another doll may yet load its parts
	}
	return t.y, t.drawn
}
