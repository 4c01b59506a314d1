package worldview

import (
	"image"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
)

// A thing no larger than tiny is picked from up to slack pixels beyond its bounds.
const tiny, slack = 20, 3

// reach is more than slack, and than any of nearMisses.
const reach = 6

// nearMisses are tried in turn when a pick falls on ground or scenery, since a lever or a lamp post is thin.
var nearMisses = [...]image.Point{{-2, 0}, {2, 0}, {0, 2}, {0, -2}, {-5, 0}, {5, 0}, {0, 5}, {0, -5}}

// hit is what is painted last at a pixel. Scenery has a key and no prop.
type hit struct {
	prop  world.PropID
	key   scene.Key
	found bool
}

func (h hit) under(key scene.Key) bool { return !h.found || h.key.Compare(key) <= 0 }

// Pick returns the topmost prop or character that is seen at a point of the
// viewport at the latest tick, or NoProp. The hero comes after any that they
// hide. It does not depend on what was drawn.
func (d *Display) Pick(at image.Point) world.PropID {
	if !at.In(image.Rectangle{Max: d.View.Viewport}) {
		return world.NoProp
	}
	p, projection := &d.picker, d.View.Projection
	d.View.ComposeIn(&p.frame, view.Now, image.Rectangle{Min: at, Max: at}.Inset(-reach))
	p.subjects, p.scene, p.fixtures = d.View.Subjects, d.loaded, d.level.Fixtures
	p.opening = d.opening.at(d.View.Mapping().Project(d.View.Eye().Pos), projection)
	at = at.Add(p.frame.Camera)
	if id := p.pickBut(world.Hero, at); id != world.NoProp {
		return id
	}
	return p.pickBut(world.NoProp, at)
}

// picker is what is near the latest point that was picked.
type picker struct {
	frame    scene.Frame
	subjects []view.Subject
	scene    *scene.Scene
	fixtures *level.Fixtures
	opening  scene.Opening
	finder   scene.Finder
}

// pickBut sees through one prop, at a map pixel.
func (p *picker) pickBut(ignored world.PropID, at image.Point) world.PropID {
	top := p.hitAt(at, ignored)
	if id := p.tinyAt(at, top); id != world.NoProp {
		return id
	}
	for _, step := range nearMisses {
		if top.prop == world.NoProp {
			top = p.hitAt(at.Add(step), ignored)
		}
	}
	return top.prop
}

func (p *picker) hitAt(at image.Point, ignored world.PropID) hit {
	top := p.staticAt(at)
	for i, subject := range p.subjects {
		if m := &p.frame.Movers[i]; !subject.Unlit && (ignored == world.NoProp || subject.Prop != ignored) && top.under(m.Key) && covers(m, at) {
			top = hit{subject.Prop, m.Key, true}
		}
	}
	return top
}

func covers(m *scene.Mover, at image.Point) bool {
	for _, layer := range m.Layers {
		if layer.Sprite.Covers(at.Sub(m.Anchor).Sub(layer.Offset)) {
			return true
		}
	}
	return false
}

// staticAt passes over shadows, flames, flat scenery and what has opened to show the hero.
func (p *picker) staticAt(at image.Point) hit {
	for _, s := range p.finder.In(p.scene, image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))}) {
		art := p.scene.Art[s.Art]
		if s.Traits&scene.Unlit != 0 || !s.When.Holds(p.frame.Switches) || !art.Covers(art.Phase(p.frame.Time), at.Sub(s.Corner)) {
			continue
		}
		var fixture *world.Prop
		if s.When.States != 0 {
			fixture = p.fixtures.Prop(s.When.Switch)
		}
		opened := p.opening.Removes(s) && inOval(at, p.opening.Bounds())
		if fixture != nil && (!opened || fixture.Object.Door) { // a door that covers the hero must still open
			return hit{fixture.ID, s.Key, true}
		} else if !opened && s.Key.Band >= scene.Upright {
			return hit{key: s.Key, found: true}
		}
	}
	return hit{}
}

func inOval(at image.Point, bounds image.Rectangle) bool {
	if !at.In(bounds) {
		return false
	}
	from := at.Mul(2).Sub(bounds.Min).Sub(bounds.Max)
	x, y := from.X*256/bounds.Dx(), from.Y*256/bounds.Dy()
	return x*x+y*y < 256*256
}

// tinyAt returns the nearest small prop about a point, unless it is under what is there, or that is small too.
func (p *picker) tinyAt(at image.Point, top hit) (nearest world.PropID) {
	least := 0
	for i, subject := range p.subjects {
		m := &p.frame.Movers[i]
		if len(m.Layers) != 1 || subject.Unlit {
			continue
		}
		bounds := m.Bounds()
		if max(bounds.Dx(), bounds.Dy()) > tiny || !at.In(bounds.Inset(-slack)) || !top.under(m.Key) {
			continue
		}
		if subject.Prop == top.prop {
			return top.prop
		}
		from := at.Mul(2).Sub(bounds.Min).Sub(bounds.Max)
		if distance := from.X*from.X + from.Y*from.Y; nearest == world.NoProp || distance < least {
			nearest, least = subject.Prop, distance
		}
	}
	return nearest
}
