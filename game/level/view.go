package level

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/outfit"
)

// View is how a level looks in one projection. It needs only Scene or Load.
type View struct {
	Scene  *scene.Scene // unlit
	Lights []light.Light
	Baker  *light.Baker      // of Scene and Lights; if it is nil, each display makes its own
	Limit  image.Rectangle   // the map pixels that the camera keeps to; empty means no limit
	Dolls  []*paperdoll.Doll // by world.ActorID
	Props  *view.Props       // those that are not fixtures
	// Player owns the hero's doll, if Level.Player does not. Prepare dresses it like that one.
	Player *outfit.Character

	// Load sets Scene, and perhaps Baker. The level then holds them only while the view
	// is shown. An error that comes with a scene is not fatal.
	Load func() error
	// Dress keeps Dolls in step with the world: it gives one to the hero and to
	// each character who stands within some map pixels, and takes the others away.
	Dress func(near image.Rectangle) error

	revision int // of Level.Player, which Player wears
}

// Has reports whether the level can be shown in a projection.
func (l *Level) Has(p view.Projection) bool { return l.Views[p] != nil }

// FirstView returns the first projection that the level has.
func (l *Level) FirstView() view.Projection {
	return view.Projection(slices.IndexFunc(l.Views[:], func(v *View) bool { return v != nil }))
}

// Load returns a view with its scene, which may be slow to make.
func (l *Level) Load(p view.Projection) (*View, error) {
	v := l.Views[p]
	if v == nil {
		return nil, fmt.Errorf("%s has only the %s view", l.Title, [...]string{view.Iso: "isometric", view.Top: "top-down"}[l.FirstView()])
	}
	if l.Pictures == nil {
		l.Pictures = new(picture.Cache)
	}
	if v.Scene == nil {
		err := v.Load()
		if v.Scene == nil {
			return nil, fmt.Errorf("%s: %w", l.Title, err)
		}
		l.fault = errors.Join(l.fault, err)
	}
	return v, nil
}

// Reload replaces each scene that is loaded. After an error, which waits for the next Prepare, the old one may remain.
func (l *Level) Reload(load func(view.Projection) error) {
	for p, v := range l.Views {
		if v != nil && v.Scene != nil {
			l.fault = errors.Join(l.fault, load(view.Projection(p)))
		}
	}
}

// Unload lets go of the view's scene, if it can be loaded again. A nil View has none.
func (v *View) Unload() {
	if v != nil && v.Load != nil {
		v.Scene, v.Baker = nil, nil
	}
}

// Camera returns one that follows the hero in a view that the level has.
func (l *Level) Camera(p view.Projection, viewport image.Point) view.View {
	v := l.Views[p]
	return view.View{
		Projection: p, Cell: l.Cell, Sight: l.Mapping(p).Sight(l.Sight, l.Fixtures, viewport), Scenery: l.Switches,
		World: l.World, Dolls: v.Dolls, Props: v.Props, Focus: Hero, Viewport: viewport, Limit: v.Limit,
	}
}

// Overview returns a camera that shows the whole scene of a projection, with its art loaded.
func (l *Level) Overview(p view.Projection) (view.View, error) {
	v, err := l.Load(p)
	if err != nil {
		return view.View{}, err
	}
	camera := l.Camera(p, v.Scene.Bounds.Size())
	camera.Limit = v.Scene.Bounds
	if camera.Sight != nil {
		camera.Sight.XRay = true
	}
	return camera, l.prepare(v, camera.Visible())
}

// Show makes a camera the one whose surroundings Prepare loads, loads them, and
// unloads the other views. Any error waits for the next Prepare.
func (l *Level) Show(camera *view.View) {
	for _, v := range l.Views {
		if v != l.Views[camera.Projection] {
			v.Unload()
		}
	}
	l.camera = camera
	l.fault = l.Prepare()
}

// Prepare loads whatever art is now lacking: that of the props near the camera,
// of what each character is doing and, if it can move, of standing and walking.
// In a view with Dress only the hero gets those two ahead, since most people stay where they are.
// When nothing is lacking it costs little and allocates nothing. What fails to load
// is left undrawn, and reported once.
func (l *Level) Prepare() (err error) {
	if err, l.fault = l.fault, nil; l.camera != nil {
		return errors.Join(err, l.prepare(l.Views[l.camera.Projection], l.camera.Visible()))
	}
	for _, v := range l.Views {
		if v != nil && v.Scene != nil {
			err = errors.Join(err, l.prepare(v, image.Rectangle{}))
		}
	}
	return err
}

// dressedRange leads from the viewport's corners to those of the ground on which characters have dolls.
var dressedRange = image.Rect(-144, -80, 144, 208)

// prepare takes the map pixels that are in view, if any are.
func (l *Level) prepare(v *View, visible image.Rectangle) (err error) {
	if v.Dress != nil {
		err = v.Dress(view.Around(visible, dressedRange))
	}
	if v.Props != nil {
		err = errors.Join(err, v.Props.Gather(visible))
	}
	if l.Player != nil && v.Player != nil && v.revision != l.Player.Revision() {
		v.revision = l.Player.Revision()
		err = cmp.Or(err, v.Player.Change(l.Player.Outfit()))
	}
	var batch paperdoll.Batch
	for id, doll := range v.Dolls {
		if doll != nil {
			batch.Add(doll, l.wantedActions(doll, world.ActorID(id), v.Dress == nil || world.ActorID(id) == Hero))
		}
	}
	if l.Player != nil { // the equipment screen shows it
		batch.Add(l.Player.Doll, l.wantedActions(l.Player.Doll, Hero, true))
	}
	return errors.Join(err, batch.Load())
}

func (l *Level) wantedActions(doll *paperdoll.Doll, id world.ActorID, ahead bool) paperdoll.Actions {
	only := func(action world.Action) paperdoll.Actions {
		clip, _ := view.ClipOf(l.World, doll.Template, action)
		return paperdoll.Only(clip)
	}
	actor := &l.World.Actors[id]
	want := only(actor.Action)
	if ahead && actor.Speed > 0 {
		want |= only(world.Stand) | only(world.Walk)
	}
	return want
}
