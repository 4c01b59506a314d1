package level

import (
	"cmp"
	"errors"
	"image"

	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
)

// wings leads from the viewport's corners to those of the ground on which characters have dolls.
var wings = image.Rect(-144, -80, 144, 208)

// View returns a camera that follows the hero on one of the level's stages.
func (l *Level) View(p view.Projection, stage *Stage, viewport image.Point) view.View {
	return view.View{
		Projection: p, Sight: view.NewSight(l.Sight, l.Fixtures, p, viewport), Scenery: l.Switches,
		World: l.World, Dolls: stage.Dolls, Props: stage.Props, Focus: Hero, Viewport: viewport, Limit: stage.Limit,
	}
}

// Overview returns a camera that shows the whole scene of a projection, with its art loaded.
func (l *Level) Overview(p view.Projection) (view.View, error) {
	stage, err := l.Stage(p)
	if err != nil {
		return view.View{}, err
	}
	v := l.View(p, stage, stage.Scene.Bounds.Size())
	v.Limit = stage.Scene.Bounds
	if v.Sight != nil {
		v.Sight.XRay = true
	}
	return v, cmp.Or(l.follow(&v), l.load(v.Dolls))
}

// Show makes v the camera whose surroundings Prepare loads, and loads them. Any error waits for the next Prepare.
func (l *Level) Show(v *view.View) {
	l.camera = v
	l.keepScenery(v.Projection)
	l.fault = l.Prepare()
}

// Prepare loads whatever art is now lacking: that of the props near the camera,
// of what each character is doing and, if it can move, of standing and walking.
// With a Cast only the hero gets those two ahead, since most people stay where they are.
// When nothing is lacking it costs little and allocates nothing. What fails to load
// is left undrawn, and reported once.
func (l *Level) Prepare() error {
	fault := l.fault
	l.fault = nil
	return errors.Join(fault, l.follow(l.camera), l.load(l.Dolls), l.prepareTop())
}

// follow dresses only the hero if there is no camera yet.
func (l *Level) follow(v *view.View) (err error) {
	if v == nil {
		v = &view.View{World: l.World, Dolls: l.Dolls}
	}
	if l.Cast == nil && v.Props == nil {
		return nil
	}
	var visible, near image.Rectangle
	if v.Viewport != (image.Point{}) {
		visible = image.Rectangle{Max: v.Viewport}.Add(v.Camera(view.Now))
		near = image.Rectangle{Min: visible.Min.Add(wings.Min), Max: visible.Max.Add(wings.Max)}
	}
	if l.Cast != nil {
		if v.Projection == view.Top { // the interface still wants the isometric hero
			err = l.Cast(view.Iso, l.Dolls, image.Rectangle{})
		} else if l.top != nil {
			clear(l.top.Dolls)
		}
		err = errors.Join(err, l.Cast(v.Projection, v.Dolls, near))
	}
	if v.Props != nil {
		err = errors.Join(err, v.Props.Gather(visible))
	}
	return err
}

func (l *Level) prepareTop() error {
	if l.top == nil {
		return nil
	}
	return cmp.Or(l.dressDouble(), l.load(l.top.Dolls))
}

func (l *Level) load(dolls []*paperdoll.Doll) error {
	var batch paperdoll.Batch
	for id, look := range dolls {
		if look == nil {
			continue
		}
		actor := &l.World.Actors[id]
		want := paperdoll.Only(paperdoll.Action(actor.Action))
		if actor.Speed > 0 && (l.Cast == nil || world.ActorID(id) == Hero) {
			want |= paperdoll.Only(paperdoll.Action(world.Stand)) | paperdoll.Only(paperdoll.Action(world.Walk))
		}
		batch.Add(look, want)
	}
	return batch.Load()
}
