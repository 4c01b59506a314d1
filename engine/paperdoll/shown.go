package paperdoll

import (
	"image"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
)

// shown is the layers of a pose that a doll has shown or is about to. A pose lasts for
// many frames, and finding each layer again would miss the CPU's cache several times.
type shown struct {
	layers   []scene.Layer
	pose     Pose
	ready    Actions        // the doll's, when they were found; 0 if they are not to be used again
	cache    *picture.Cache // that they are in; nil if none is
	releases uint32         // the cache's, then
}

// Layers is AppendLayers for a pose that is on the screen, or is about to be. The two
// latest are remembered. The result is read-only, and valid until the next call.
func (d *Doll) Layers(pose Pose) []scene.Layer {
	if d.shown[d.latest].pose != pose {
		d.latest ^= 1
	}
	s := &d.shown[d.latest]
	if s.ready != 0 && s.ready == d.ready && s.pose == pose && (s.cache == nil || s.cache.Releases() == s.releases) {
		return s.layers
	}
	*s = shown{layers: d.AppendLayers(s.layers[:0], pose), pose: pose, ready: d.ready}
	for _, g := range d.worn {
		switch p := g.part; {
		case p == nil || p.Lazy == nil:
		case p.Cache == nil || s.cache != nil && p.Cache() != s.cache:
			s.ready = 0
		default:
			s.cache = p.Cache()
			s.releases = s.cache.Releases()
		}
	}
	return s.layers
}

// MayTouch reports whether any pose can have a pixel in an area about the feet. It makes no frame.
func (d *Doll) MayTouch(area image.Rectangle) bool {
	r := &d.reach
	if r.ready == 0 || r.ready != d.ready {
		*r = reach{ready: d.ready}
		for _, g := range d.worn {
			if g.part != nil {
				r.bounds, r.unknown = r.bounds.Union(g.part.Bounds), r.unknown || g.part.Bounds.Empty()
			}
		}
	}
	return r.unknown || r.bounds.Overlaps(area)
}

// reach covers the parts of a doll, as they were when it had some actions ready.
type reach struct {
	bounds  image.Rectangle
	unknown bool
	ready   Actions
}

// Top returns how far down from its feet the top of the doll is, as it stands in a facing: so less than 0.
// It is false if nothing of that pose is drawn.
func (d *Doll) Top(facing uint8) (y int, drawn bool) {
	t := &d.top
	if t.ready == 0 || t.ready != d.ready || t.facing != facing {
		var room [32]scene.Layer
		body := scene.Mover{Layers: d.AppendLayers(room[:0], Pose{Facing: facing})}
		*t = top{body.Bounds().Min.Y, len(body.Layers) > 0, facing, d.ready}
	}
	return t.y, t.drawn
}

// top is the latest answer of Top, and what it was for.
type top struct {
	y      int
	drawn  bool
	facing uint8
	ready  Actions
}
