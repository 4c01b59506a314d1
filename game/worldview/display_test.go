package worldview

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/rleasm"
)

var (
	viewport = image.Pt(480, 360)
	start    = world.Cell{X: 20, Y: 20}
	floor    = framebuf.RGB(160, 128, 96)
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var clothes = must(outfit.Open(content.FS(), outfit.Iso))

// yard is a plain floor, with the hero facing east and a lamp to the west.
func yard(statics ...scene.Placement) *level.Level {
	b, tile := scene.NewBuilder(scene.IsometricBlock), framebuf.New(64, 32)
	must(blitter.New("")).Fill(tile, tile.Rect, floor)
	still := scene.StillTile(tile)
	for i := range 30 * 40 {
		b.Base(image.Pt(i%30-10, i/30), still)
	}
	for _, p := range statics {
		b.Static(p)
	}
	l := &level.Level{World: world.New(world.NewGrid(40, 40), 1)}
	lamp := light.Light{At: view.Project(world.Cell{X: 18, Y: 20}.Centre()), Height: 40, Color: light.White, Intensity: 100, Radius: 200}
	l.Views[view.Iso] = &level.View{Scene: must(b.Build()), Lights: []light.Light{lamp}}
	l.Add(world.Actor{Pos: start.Centre(), Facing: world.East}, must(clothes.Load("wolf")).Doll)
	return l
}

type watcher struct {
	*Display
	report Report
}

func watch(l *level.Level, s Settings) *watcher {
	return &watcher{Display: must(NewDisplay(l, s, must(render.NewCached(render.Options{Viewport: viewport})), must(blitter.New(""))))}
}

// after plays some ticks, and returns the picture in map pixels.
func (w *watcher) after(ticks int) *framebuf.Surface {
	for range ticks {
		w.level.World.Tick()
		must(0, w.level.Prepare())
		must(0, w.Tick())
	}
	screen := framebuf.New(viewport.X, viewport.Y)
	w.Draw(screen, view.Now)
	w.report = w.Report()
	onMap := screen.Moved(w.Frame.Camera)
	return &onMap
}

func green(s *framebuf.Surface, at image.Point) int { return int(s.Pixel(at.X, at.Y) >> 5 & 63) }

func TestNightFallsInBothModes(t *testing.T) {
	for mode := range light.Mode(light.Modes) {
		l := yard()
		w, lamp := watch(l, Settings{Light: mode}), l.Views[view.Iso].Lights[0].At
		far, behindHero := view.Project(world.Cell{X: 27, Y: 22}.Centre()), view.Project(start.Centre()).Add(image.Pt(70, -20))
		if day := w.after(1); day.Pixel(lamp.X, lamp.Y) != floor || day.Pixel(far.X, far.Y) != floor || w.report.Shadows != 0 {
			t.Errorf("%v: daylight should change nothing", mode)
		}
		l.World.Clock = 23 * world.Hour
		night := w.after(1)
		if green(night, far) > 12 || green(night, lamp) < 2*green(night, far) || w.Lights() != 1 {
			t.Errorf("%v: green is %d by the lamp and %d far off", mode, green(night, lamp), green(night, far))
		}
		tinted := w.Frame.Movers[0].Layers[0].Style.Tint != blitter.Tint{}
		if baked := mode == light.ModeBaked; tinted != baked || (w.report.Shadows == 1) != baked {
			t.Errorf("%v: tinted %v, with %d shadows", mode, tinted, w.report.Shadows)
		}
		if mode == light.ModeGrid {
			l.Views[view.Iso].Lights = nil
			if alone := watch(l, w.settings).after(1); green(alone, behindHero) <= green(alone, far) {
				t.Error("the hero carries no light")
			}
		}
	}
}

func TestSceneryOpensWhileItCoversTheHero(t *testing.T) {
	screen := image.NewNRGBA(image.Rect(0, 0, 100, 150))
	draw.Draw(screen, screen.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
	feet := view.Project(start.Centre())
	l := yard(scene.Placement{
		Art: scene.StillArt(must(rleasm.Encode(screen))), Anchor: feet.Add(image.Pt(0, 30)), Offset: image.Pt(-50, -150),
		Band: scene.Upright, Traits: scene.Opens,
	})
	w, beside := watch(l, Settings{}), feet.Add(image.Pt(44, -40))
	if w.after(1).Pixel(beside.X, beside.Y) != 0xFFFF || w.opening.size == 0 || w.after(openingTicks).Pixel(beside.X, beside.Y) != floor {
		t.Error("the opening should grow over a few ticks")
	}
	l.World.Teleport(level.Hero, world.Cell{X: 23, Y: 20}.Centre())
	if w.after(1); w.opening.size == 0 || w.opening.size == scene.FullOpening {
		t.Errorf("the opening jumped to %d", w.opening.size)
	}
	if w.after(openingTicks); w.Frame.Opening.Size != 0 {
		t.Error("the opening stays open")
	}
}

func TestASpellLightsItsCasterTheFloorAndItsTarget(t *testing.T) {
	l := yard()
	target := l.Add(world.Actor{Pos: world.Cell{X: 25, Y: 20}.Centre()}, must(clothes.Load("boar")).Doll)
	w := watch(l, Settings{Light: light.ModeGrid})
	tinted := func(id world.ActorID) bool { return w.Frame.Movers[id].Layers[0].Style.Tint != blitter.Tint{} }
	l.World.Ready(level.Hero, world.Fireball, 5)
	if w.after(4); !tinted(level.Hero) || tinted(target) {
		t.Error("only the caster should be tinted at first")
	}
	day := w.after(12)
	missile := &l.World.Missiles[0]
	beneath := view.Project(world.Pos{X: missile.Pos.X, Y: missile.Pos.Y})
	if tinted(level.Hero) || day.Pixel(beneath.X, beneath.Y) <= floor || len(w.lighting.grid.moving) != 2 {
		t.Errorf("in flight, the floor beneath is %04x, and there are %d lamps", day.Pixel(beneath.X, beneath.Y), len(w.lighting.grid.moving))
	}
	if w.after(12); !missile.Struck || !tinted(target) {
		t.Errorf("the target is not tinted by %+v", missile)
	}
	if w.after(world.BurstTicks); tinted(target) || len(w.Frame.Movers) != 2 {
		t.Error("the spell lingers")
	}
}

func TestASpellIsAsBrightOnItsCasterByNight(t *testing.T) {
	gained := func(clock world.Time) int {
		l := yard()
		l.Views[view.Iso].Lights, l.World.Clock = nil, clock
		w := watch(l, Settings{})
		red := func(ticks int) int {
			w.after(ticks)
			r, _, _ := w.Frame.Movers[0].Layers[0].Style.Tint.Factors()
			return int(r)
		}
		before := red(1)
		l.World.Ready(level.Hero, world.Fireball, 20)
		return red(casterTicks) - before
	}
	if day, night := gained(12*world.Hour), gained(23*world.Hour); day <= 0 || night < day-1 {
		t.Errorf("a fireball adds %d to the red by day, and %d by night", day, night)
	}
}

func TestWallsHideOnlyInTheTopViewAndNotFromXRays(t *testing.T) {
	l, ground := yard(), make([]sight.Flags, 40*40)
	for y := range 40 {
		ground[y*40+22] = sight.BlocksSight
	}
	l.Add(world.Actor{Pos: world.Cell{X: 25, Y: 20}.Centre()}, l.Views[view.Iso].Dolls[0])
	l.Sight = sight.NewMap(40, 40, ground, nil)
	l.Views[view.Top] = l.Views[view.Iso]
	for s, seen := range map[Settings]int{{}: 2, {Grey: true}: 2, {View: view.Top}: 1, {View: view.Top, XRay: true}: 2} {
		w := watch(l, s)
		at := s.View.Project(world.Cell{X: 26, Y: 22}.Centre())
		pixel := w.after(1).Pixel(at.X, at.Y)
		if grey := pixel>>11 == pixel&31; w.report.Characters != seen || (pixel == 0) != (seen == 1) || pixel != 0 && grey != (s.Grey || s.XRay) {
			t.Errorf("%+v: %d characters, and %04x beyond the wall", s, w.report.Characters, pixel)
		}
	}
}
