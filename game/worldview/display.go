package worldview

import (
	"image"
	"time"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/level"
)

// noMoment is a value of between that no frame has.
const noMoment = -1

// lantern is the hero's own light, in the grid.
var lantern = light.Light{Height: 56, Color: light.Color{R: 255, G: 220, B: 180}, Intensity: 65, Radius: 150}

// Settings choose how a level is shown. The zero value is isometric, baked and in colour.
type Settings struct {
	View  view.Projection
	Light light.Mode
	Grey  bool
	XRay  bool // grey, and walls hide nothing
}

// Report describes a frame.
type Report struct {
	Characters, Shadows int           // in view
	Moving              bool          // something in view is between two places
	Scene, Light        time.Duration // before the renderer, and after it
}

// Display shows one level. Call Tick after each change to the world, and before the first Compose.
type Display struct {
	// Frame is the latest that was composed.
	Frame scene.Frame
	drawn []view.Subject // of its first movers
	// Stale is the pixels of the viewport in which it differs from the last, once that is shifted.
	Stale framebuf.Damage

	renderer render.Renderer
	blit     *blitter.Blitter
	level    *level.Level
	settings Settings
	*angle
	loaded  *scene.Scene
	opening int // its size
	lamps   []light.Lamp
	shown   image.Rectangle // the map pixels of the latest frame; empty if nothing of it can be kept
	report  Report

	highlighted world.PropID
	gleaming    []byte // copies of its scenery

	composed int         // the moment between two ticks that Frame shows, or noMoment
	probe    scene.Frame // the few movers that Pick or Above needs, at any other

	atHero, atPointer, atFixture scene.Finder

	clip framebuf.Surface // kept here, as a local's address would escape
}

// angle is all that depends on the projection.
type angle struct {
	View     view.View
	lighting *Lighting
	lantern  *light.Falloff
	spells   *spells // nil until one is cast on this level
}

// NewDisplay returns a display that draws with renderer, and uses blit for the passes after it.
func NewDisplay(l *level.Level, s Settings, renderer render.Renderer, blit *blitter.Blitter) (*Display, error) {
	d := &Display{gleaming: make([]byte, 128<<10), renderer: renderer, blit: blit, level: l, lamps: make([]light.Lamp, 0, world.MaxMissiles+1), drawn: make([]view.Subject, 0, 512)}
	if err := d.Change(s); err != nil {
		return nil, err
	}
	return d, nil
}

// Unload lets go of the level's scenery and light, to make room for another's. Black is drawn in their place.
func (d *Display) Unload() {
	d.level.DropScenes()
	d.level.Pictures.Clear()
	bare := &level.Level{Scene: render.EmptyScene(), World: d.level.World, Pictures: d.level.Pictures, Ambient: &light.White}
	bare.Scene.BlockSize = d.loaded.BlockSize                    // so the renderer keeps its pool
	d.lighting, _ = NewLighting(bare, view.Iso, d.View.Viewport) // only a light can be at fault
	d.View.Sight, d.spells, d.shown = nil, nil, image.Rectangle{}
	d.atHero, d.atPointer, d.atFixture = scene.Finder{}, scene.Finder{}, scene.Finder{}
	d.loaded = d.lighting.Advance(light.ModeBaked, image.Point{})
	_ = d.renderer.Load(d.loaded) // it began with the same
}

// Settings returns those in use.
func (d *Display) Settings() Settings { return d.settings }

// Change takes effect at the next Tick. After an error the old settings remain.
// Only one view's pictures are kept.
func (d *Display) Change(s Settings) error {
	if d.angle == nil || s.View != d.settings.View {
		a, err := newAngle(d.level, s.View, d.renderer.Viewport())
		if err != nil {
			return err
		}
		d.angle = a
	}
	d.settings, d.shown = s, image.Rectangle{}
	d.composed = noMoment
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
	lit, err := NewLighting(l, p, viewport)
	if err != nil {
		return nil, err
	}
	a := &angle{lighting: lit, lantern: FalloffOf(lantern, p), View: l.View(p, stage, viewport)}
	l.Pictures.Resize(picture.Budget(viewport, peopleIn(&a.View)))
	l.Pictures.Clear()
	return a, nil
}

// peopleIn counts those who stand in a view.
func peopleIn(v *view.View) (people int) {
	visible, here := image.Rectangle{Max: v.Viewport}.Add(v.Camera(view.Now)), v.World.Actors[v.Focus].Level
	for i := range v.World.Actors {
		if a := &v.World.Actors[i]; a.Level == here && v.Projection.Project(a.Pos).In(visible) {
			people++
		}
	}
	return people
}

// Tick does all that may load or allocate, so that a frame need not.
func (d *Display) Tick() (err error) {
	d.composed = noMoment
	if lit := d.lighting.Advance(d.settings.Light, d.View.Camera(view.Now)); lit != d.loaded {
		if err := d.renderer.Load(lit); err != nil {
			return err
		}
		d.loaded = lit
	}
	d.View.Expect()
	d.easeOpening()
	if d.spells == nil && anySpell(d.level.World) {
		d.spells, err = loadSpells(d.level.Art, d.settings.View, d.level.Pictures)
	}
	return err
}

// Settle waits for work in the background, so that it is not timed with a frame.
func (d *Display) Settle() { d.lighting.Settle() }

// Compose makes the frame for a moment between two ticks, as in view.View; decorate may add movers to it.
// It returns how far the last picture must be shifted to match.
func (d *Display) Compose(between int, decorate func(*scene.Frame)) (shift image.Point) {
	start, frame, w, r := time.Now(), &d.Frame, d.level.World, &d.report
	r.Characters = d.View.Compose(frame, between)
	r.Shadows = d.lighting.Movers(frame, d.View.Subjects, r.Characters, d.spellOn)
	d.drawn, d.composed = append(d.drawn[:0], d.View.Subjects...), between
	d.addHighlight()

	hero := &w.Actors[level.Hero]
	feet := d.View.Projection.Project(view.Between(hero.Prev, hero.Pos, between))
	frame.Opening = openingAt(feet, d.View.Projection, d.opening)
	d.lamps = append(d.lamps[:0], light.Lamp{Falloff: d.lantern, At: feet.Sub(image.Pt(0, lantern.Height/3))})
	if d.spells != nil {
		for i := range w.Missiles {
			d.addMissile(i, between)
		}
	}
	r.Moving = d.View.Moving || len(w.Missiles) > 0
	decorate(frame)
	r.Scene = time.Since(start)

	stale, seen, last := &d.Stale, image.Rectangle{Max: d.View.Viewport}.Add(frame.Camera), d.shown
	if stale.Reset(seen); !last.Overlaps(seen) {
		stale.AddAll()
	}
	start = time.Now()
	d.lighting.Update(d.lamps, stale)
	d.View.Sight.Update(stale)
	r.Light = time.Since(start)
	d.renderer.Update(frame, stale)
	if d.shown = seen; last.Overlaps(seen) {
		for _, edge := range framebuf.Uncovered(seen, last) {
			stale.Add(edge)
		}
	}
	stale.Move(frame.Camera.Mul(-1))
	return last.Min.Sub(seen.Min)
}

// Paint draws the part of the composed frame that is in dst, whose origin is the viewport's corner.
// The light and the filters follow at once, while those pixels are in the cache.
func (d *Display) Paint(dst *framebuf.Surface) {
	d.clip = dst.Sub(image.Rectangle{Max: d.View.Viewport})
	d.clip = d.clip.Moved(d.clip.Rect.Min.Add(d.Frame.Camera))
	d.renderer.Paint(&d.clip)

	start := time.Now()
	d.lighting.Darken(d.blit, &d.clip)
	d.View.Sight.Cover(d.blit, &d.clip)
	if d.settings.Grey || d.settings.XRay {
		d.blit.Grey(&d.clip)
	}
	d.report.Light += time.Since(start)
}

// Draw composes a frame and paints all of it.
func (d *Display) Draw(dst *framebuf.Surface, between int) {
	d.Compose(between, func(*scene.Frame) {})
	d.Paint(dst)
}

// Report describes the latest Compose, and each Paint since.
func (d *Display) Report() Report { return d.report }

// Lights counts those that shine into the latest frame.
func (d *Display) Lights() int { return d.lighting.Reaching(d.shown) }

// keyAt sorts something with the characters, by the map pixel beneath it.
func keyAt(ground image.Point, id uint32) scene.Key {
	return scene.Key{Band: scene.Upright, Base: int32(ground.Y), X: int32(ground.X), ID: id}
}
