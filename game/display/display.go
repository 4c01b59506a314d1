// Package display draws the play area: a level in either view and either
// lighting, with its missiles and the hero's kinds of vision. It reads the world
// and never changes it.
package display

import (
	"image"
	"time"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/gloom"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/lighting"
)

// lantern is the hero's own light, in the grid.
var lantern = light.Light{Height: 56, Color: light.Color{R: 255, G: 220, B: 180}, Intensity: 65, Radius: 150}

// Settings choose how a level is shown. The zero value is isometric, baked and in colour.
type Settings struct {
	View  view.Projection
	Light lighting.Mode
	Grey  bool
	XRay  bool // grey, and walls hide nothing
}

// Report describes a frame.
type Report struct {
	Characters, Lights, Shadows int           // in view
	Scene, Light                time.Duration // before the renderer, and after it
}

// Display shows one level. Call Tick after each change to the world, and before the first Draw.
type Display struct {
	// Frame is the latest that was composed.
	Frame scene.Frame

	renderer render.Renderer
	blit     *blitter.Blitter
	level    *level.Level
	settings Settings
	*angle
	loaded  *scene.Scene
	opening int // its size
	lamps   []gloom.Lamp

	highlighted world.PropID
	gleaming    []byte // copies of its scenery

	// Pick and Above compose a frame of their own, which lasts until the next Tick.
	probe    scene.Frame
	subjects []view.Subject
	probed   bool
	between  int

	// Scratch space.
	statics []int32
	layers  []scene.Layer
}

// angle is all that depends on the projection.
type angle struct {
	View     view.View
	lighting *lighting.Lighting
	lantern  *gloom.Glow
	spells   *spells // nil until one is cast on this level
}

// New returns a display that draws with renderer, and uses blit for the passes after it.
func New(l *level.Level, s Settings, renderer render.Renderer, blit *blitter.Blitter) (*Display, error) {
	d := &Display{gleaming: make([]byte, 128<<10), renderer: renderer, blit: blit, level: l, lamps: make([]gloom.Lamp, 0, world.MaxMissiles+1), statics: make([]int32, 0, 512), layers: make([]scene.Layer, 0, 256)}
	if err := d.Change(s); err != nil {
		return nil, err
	}
	return d, nil
}

// Settings returns those in use.
func (d *Display) Settings() Settings { return d.settings }

// Change takes effect at the next Tick. After an error the old settings remain.
// Only one view's baked light is kept, since it is most of the game's memory.
func (d *Display) Change(s Settings) error {
	if d.angle == nil || s.View != d.settings.View {
		a, err := newAngle(d.level, s.View, d.renderer.Viewport())
		if err != nil {
			return err
		}
		d.angle = a
	}
	d.settings, d.probed = s, false
	d.level.Show(&d.View)
	if d.View.Sight != nil {
		// The isometric view hides nothing, but its fixtures still change.
		d.View.Sight.XRay = s.XRay || s.View == view.Iso
	}
	return nil
}

func newAngle(l *level.Level, p view.Projection, viewport image.Point) (*angle, error) {
	stage, err := l.Stage(p)
	if err != nil {
		return nil, err
	}
	lit, err := lighting.New(l, p, viewport)
	if err != nil {
		return nil, err
	}
	return &angle{lighting: lit, lantern: lighting.GlowOf(lantern, p), View: l.View(p, stage, viewport)}, nil
}

// Tick does all that may load or allocate, so that Draw need not.
func (d *Display) Tick() (err error) {
	d.probed = false
	if lit := d.lighting.Advance(d.settings.Light, d.View.Camera(view.Now)); lit != d.loaded {
		if err := d.renderer.Load(lit); err != nil {
			return err
		}
		d.loaded = lit
	}
	d.easeOpening()
	if d.spells == nil && anySpell(d.level.World) {
		d.spells, err = loadSpells(d.level.Art, d.settings.View)
	}
	return err
}

// Settle waits for work in the background, so that it is not timed with a frame.
func (d *Display) Settle() { d.lighting.Settle() }

// Draw fills the viewport at the top left of dst, between two ticks as in view.View.
// decorate may add movers to the frame.
func (d *Display) Draw(dst *framebuf.Surface, between int, decorate func(*scene.Frame)) (r Report) {
	start, frame, w := time.Now(), &d.Frame, d.level.World
	r.Characters = d.View.Compose(frame, between)
	r.Shadows = d.lighting.Movers(frame, d.View.Subjects, r.Characters, d.spellOn)
	d.addHighlight()
	r.Lights = d.lighting.Reaching(image.Rectangle{Max: d.View.Viewport}.Add(frame.Camera))

	hero := &w.Actors[level.Hero]
	feet := d.View.Projection.Project(view.Between(hero.Prev, hero.Pos, between))
	frame.Opening = openingAt(feet, d.View.Projection, d.opening)
	d.lamps = append(d.lamps[:0], gloom.Lamp{Glow: d.lantern, At: feet.Sub(image.Pt(0, lantern.Height/3))})
	if d.spells != nil {
		for i := range w.Missiles {
			d.addMissile(i, between)
		}
	}
	decorate(frame)
	r.Scene = time.Since(start)

	d.renderer.Draw(dst, frame)

	start = time.Now()
	d.lighting.Darken(d.blit, dst, frame.Camera, d.lamps)
	d.View.Sight.Blackout(d.blit, dst)
	if d.settings.Grey || d.settings.XRay {
		play := dst.Sub(image.Rectangle{Max: d.View.Viewport}.Add(dst.Rect.Min))
		d.blit.Grey(&play)
	}
	r.Light = time.Since(start)
	return r
}

// keyAt sorts something with the characters, by the map pixel beneath it.
func keyAt(ground image.Point, id uint32) scene.Key {
	return scene.Key{Band: scene.Upright, Base: int32(ground.Y), X: int32(ground.X), ID: id}
}
