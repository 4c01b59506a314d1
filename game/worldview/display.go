package worldview

import (
	"image"
	"time"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/level"
)

// noMoment is a value of between that no frame has.
const noMoment = -1

// Settings choose how a level is shown. The zero value is isometric, baked and in colour.
type Settings struct {
	View   view.Projection
	Light  light.Mode
	Grey   bool
	XRay   bool // grey, and walls hide nothing
	Steady bool // the picture never shakes
}

// Report describes a frame.
type Report struct {
	Characters, Shadows int           // in view
	Moving              bool          // something in view is between two places
	Scene, Light        time.Duration // before the renderer, and after it
}

// Display shows one level. Call Tick after each change to the world, and before the first Compose.
type Display struct {
	// View is the camera, which follows the hero.
	View view.View
	// Frame is the latest that was composed.
	Frame scene.Frame
	// Stale is the pixels of the viewport in which it differs from the last, once that is shifted.
	Stale framebuf.Damage

	renderer render.Renderer
	blit     *blitter.Blitter
	level    *level.Level
	settings Settings

	lighting  *lighting
	spells    spells
	opening   opening
	highlight highlight
	picker    picker
	zones     []shownZone

	loaded   *scene.Scene     // in the renderer
	drawn    []view.Subject   // of the first movers of Frame
	composed int              // the moment between two ticks that Frame shows, or noMoment
	shown    image.Rectangle  // the map pixels of Frame; empty if nothing of its picture can be kept
	clip     framebuf.Surface // kept here, as a local's address would escape
	report   Report
}

// NewDisplay returns a display that draws with renderer, and uses blit for the passes after it.
func NewDisplay(l *level.Level, s Settings, renderer render.Renderer, blit *blitter.Blitter) (*Display, error) {
	d := &Display{renderer: renderer, blit: blit, level: l, drawn: make([]view.Subject, 0, 512), highlight: highlight{copies: make([]byte, 128<<10)}}
	if err := d.Change(s); err != nil {
		return nil, err
	}
	return d, nil
}

// Unload lets go of the level's scenery and light, to make room for another's. Black is drawn in their place.
func (d *Display) Unload() {
	for _, v := range d.level.Views {
		v.Unload()
	}
	black := render.EmptyScene()
	black.BlockSize = d.loaded.BlockSize // so the renderer keeps its pool
	bare := &level.Level{World: d.level.World, Views: [...]*level.View{{Scene: black}, nil}, Ambient: &light.White}
	lit, _ := newLighting(bare, bare.FirstView(), d.View.Viewport) // only a light can be at fault
	d.setLighting(lit)
	d.View.Sight, d.shown = nil, image.Rectangle{}
	d.loaded = lit.advance(light.ModeBaked, image.Rectangle{})
	_ = d.renderer.Load(d.loaded) // it began with the same
}

// setLighting also lets go of all that belongs to the last scene.
func (d *Display) setLighting(l *lighting) {
	d.lighting, d.spells, d.picker = l, spells{}, picker{}
	d.opening.finder, d.highlight.finder = scene.Finder{}, scene.Finder{}
}

// Settings returns those in use.
func (d *Display) Settings() Settings { return d.settings }

// Change takes effect at the next Tick. After an error the old settings remain.
// Only one view's pictures are kept.
func (d *Display) Change(s Settings) error {
	if d.lighting == nil || s.View != d.settings.View {
		if err := d.begin(s.View); err != nil {
			return err
		}
		d.level.Pictures.Resize(picture.Budget(d.View.Viewport, peopleIn(&d.View)))
		d.level.Pictures.Clear()
	}
	d.settings, d.shown, d.composed = s, image.Rectangle{}, noMoment
	d.level.Show(&d.View)
	d.View.Steady = s.Steady
	if d.View.Sight != nil {
		// The isometric view hides nothing, but its fixtures still change.
		d.View.Sight.XRay = s.XRay || s.View == view.Iso || d.level.SeesAll
	}
	return nil
}

// begin makes the light and the camera of a view.
func (d *Display) begin(p view.Projection) error {
	lit, err := newLighting(d.level, p, d.renderer.Viewport())
	if err == nil {
		d.setLighting(lit)
		d.View = d.level.Camera(p, d.renderer.Viewport())
	}
	return err
}

// followGround shows the level anew if its ground has changed. The characters' pictures are kept.
func (d *Display) followGround() error {
	if d.level.Refresh == nil || d.level.Views[d.settings.View].Scene == nil || !d.level.Refresh() {
		return nil
	}
	if err := d.begin(d.settings.View); err != nil {
		return err
	}
	return d.Change(d.settings)
}

// peopleIn counts those who stand in a view.
func peopleIn(v *view.View) (people int) {
	visible, here := v.Visible(), v.Eye().Level
	for i := range v.World.Actors {
		if a := &v.World.Actors[i]; a.Level == here && v.Mapping().Project(a.Pos).In(visible) {
			people++
		}
	}
	return people
}

// Tick does all that may load or allocate, so that a frame need not.
func (d *Display) Tick() error {
	d.composed = noMoment
	if err := d.followGround(); err != nil {
		return err
	}
	if lit := d.lighting.advance(d.settings.Light, d.View.Visible()); lit != d.loaded {
		if err := d.renderer.Load(lit); err != nil {
			return err
		}
		d.loaded = lit
	}
	if d.View.Expect(); d.level.LoadAhead != nil {
		d.level.LoadAhead(&d.View, d.settings.Light)
	}
	d.opening.ease(&d.View, d.loaded, d.settings.XRay)
	return d.spells.loadInUse(d.level, d.settings.View)
}

// Settle waits for work in the background, so that it is not timed with a frame.
func (d *Display) Settle() { d.lighting.baked.baker.Wait() }

// Compose makes the frame for a moment between two ticks, as in view.View; decorate may add movers to it.
// It returns how far the last picture must be shifted to match.
func (d *Display) Compose(between int, decorate func(*scene.Frame)) (shift image.Point) {
	start, frame, w, r := time.Now(), &d.Frame, d.level.World, &d.report
	r.Characters = d.View.Compose(frame, between)
	r.Shadows = d.lighting.lightMovers(frame, d.View.Subjects, r.Characters)
	d.drawn, d.composed = append(d.drawn[:0], d.View.Subjects...), between
	d.highlight.add(frame, &d.View, d.loaded, d.level.Fixtures)

	eye := d.View.Eye()
	feet := d.View.Mapping().Project(view.Between(eye.Prev, eye.Pos, between))
	frame.Opening = d.opening.at(feet, d.View.Projection)
	d.lighting.grid.carryLantern(feet)
	for i := range w.Missiles {
		d.spells.addMissile(frame, &d.View, d.lighting, i, between)
	}
	r.Moving = d.View.Moving || len(w.Missiles) > 0
	d.addZones(frame)
	decorate(frame)
	r.Scene = time.Since(start)

	stale, seen, last := &d.Stale, image.Rectangle{Max: d.View.Viewport}.Add(frame.Camera), d.shown
	if stale.Reset(seen); !last.Overlaps(seen) {
		stale.AddAll()
	}
	start = time.Now()
	d.lighting.updateGrid(stale)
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
	d.lighting.darken(d.blit, &d.clip)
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
func (d *Display) Lights() int { return d.lighting.reaching(d.shown) }

// keyAt sorts something with the characters, by the map pixel beneath it.
func keyAt(ground image.Point, id uint32) scene.Key {
	return scene.Key{Band: scene.Upright, Base: int32(ground.Y), X: int32(ground.X), ID: id}
}
