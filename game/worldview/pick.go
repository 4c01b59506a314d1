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
	d.View.ComposeIn(&d.probe, view.Now, image.Rectangle{Min: at, Max: at}.Inset(-reach))
	at = at.Add(d.probe.Camera)
	if id := d.pickBut(world.Hero, at); id != world.NoProp {
		return id
	}
	return d.pickBut(world.NoProp, at)
}

// pickBut sees through one prop, at a map pixel.
func (d *Display) pickBut(ignored world.PropID, at image.Point) world.PropID {
	top := d.hitAt(at, ignored)
	if id := d.tinyAt(at, top); id != world.NoProp {
		return id
	}
	for _, step := range nearMisses {
		if top.prop == world.NoProp {
			top = d.hitAt(at.Add(step), ignored)
		}
	}
	return top.prop
}

func (d *Display) hitAt(at image.Point, ignored world.PropID) hit {
	top := d.staticAt(at)
	for i, subject := range d.View.Subjects {
		if m := &d.probe.Movers[i]; !subject.Unlit && (ignored == world.NoProp || subject.Prop != ignored) && top.under(m.Key) && covers(m, at) {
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
func (d *Display) staticAt(at image.Point) hit {
	p := d.View.Projection
	opening := openingAt(p.Project(d.level.World.Actors[level.Hero].Pos), p, d.opening)
	for _, s := range d.atPointer.In(d.loaded, image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))}) {
		art := d.loaded.Art[s.Art]
		if s.Traits&scene.Unlit != 0 || !s.When.Holds(d.probe.Switches) || !art.Covers(art.Phase(d.probe.Time), at.Sub(s.Corner)) {
			continue
		}
		fixture := d.fixtureOf(s)
		opened := opening.Removes(s) && inOval(at, opening.Bounds())
		if fixture != nil && (!opened || fixture.Object.Door) { // a door that covers the hero must still open
			return hit{fixture.ID, s.Key, true}
		} else if !opened && s.Key.Band >= scene.Upright {
			return hit{key: s.Key, found: true}
		}
	}
	return hit{}
}

func (d *Display) fixtureOf(s *scene.Static) *world.Prop {
	if s.When.States == 0 {
		return nil
	}
	return d.level.Fixtures.Prop(s.When.Switch)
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
func (d *Display) tinyAt(at image.Point, top hit) (nearest world.PropID) {
	least := 0
	for i, subject := range d.View.Subjects {
		m := &d.probe.Movers[i]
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
