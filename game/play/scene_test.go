package play

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/internal/playtest"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/screen"
)

// withFiles is a folder in which some files take the place of its own.
type withFiles struct {
	fs.FS
	files fstest.MapFS
}

func (w withFiles) Open(name string) (fs.File, error) {
	if w.files[name] != nil {
		return w.files.Open(name)
	}
	return w.FS.Open(name)
}

// stagedYard begins with some steps, and has a function query that asks, and a red picture that is twice as wide as it is tall.
func stagedYard(steps string) *scenario.Scenario {
	red, encoded := image.NewPaletted(image.Rect(0, 0, 32, 16), color.Palette{color.RGBA{R: 255, A: 255}}), new(bytes.Buffer)
	playtest.Must(0, png.Encode(encoded, red))
	return playtest.Must(scenario.Open(withFiles{playtest.Scenario().FS, fstest.MapFS{
		"scripts/rules.star": {Data: []byte("def query(who):\n    ask('Well?', ['Yes', 'No'])\ndef start():\n    scene([" + steps + "])\n")},
		"red.png":            {Data: encoded.Bytes()},
	}}))
}

func TestEachDeviceAdvancesAndSkipsAScene(t *testing.T) {
	sc := stagedYard(`caption("One."), caption("Two."), wait(2000)`)
	for name, hands := range map[string]struct{ next, skip func(*adventurer) }{
		"mouse":   {func(a *adventurer) { a.Click(image.Pt(90, 90)) }, func(a *adventurer) { a.Click(image.Pt(size.X-20, 15)) }},
		"keys":    {func(a *adventurer) { a.Tap(input.KeyEnter) }, func(a *adventurer) { a.Tap(input.KeyEscape) }},
		"gamepad": {func(a *adventurer) { a.Pad(input.PadA) }, func(a *adventurer) { a.Pad(input.PadB) }},
	} {
		a := adventureIn(t, sc, Options{})
		start, board := a.where(), &a.Sim().Board
		if hands.next(a); board.Scene.Text != "One." {
			t.Errorf("%s: a line was passed before it could be read", name)
		}
		if a.Wait(10); !a.Still() {
			t.Errorf("%s: a line that waits is not still", name)
		}
		if hands.next(a); board.Scene.Text != "Two." {
			t.Errorf("%s: the line is %q", name, board.Scene.Text)
		}
		hands.skip(a)
		if a.Wait(15); board.Scene != nil || a.Paused || a.where() != start {
			t.Errorf("%s: after skipping, the scene is %+v, paused is %v, and the hero is at %v", name, board.Scene, a.Paused, a.where())
		}
	}
}

func TestASceneShowsPicturesAndOtherLevels(t *testing.T) {
	a := adventureIn(t, stagedYard(`camera(named("cook")), caption("Below."), picture("red.png"), caption("Red."),
		fade_out(0), wait(20), picture("lost.png"), wait(1)`), Options{})
	middle, red := size.Y/2*size.X, uint16(framebuf.RGB(255, 0, 0))
	if a.picture(0); a.Level.Title != "The Cellar" || a.LastFrame().Characters != 1 {
		t.Errorf("the camera shows %d people in %q", a.LastFrame().Characters, a.Level.Title)
	}
	a.Wait(10)
	a.Tap(input.KeySpace)
	if pix := a.picture(0); pix[middle] != red || pix[middle+size.X-1] != red || pix[0] != 0 {
		t.Error("the picture is not fitted to the screen")
	}
	a.Wait(10)
	a.Tap(input.KeySpace)
	if slices.Max(a.picture(0)[middle:]) != 0 {
		t.Error("the screen is not black")
	}
	if a.Wait(50); a.Sim().Board.Scene != nil || a.Level.Title == "The Cellar" || len(a.warnings) != 1 {
		t.Errorf("afterwards the camera is in %q; warnings, of which the lost picture should be one: %v", a.Level.Title, a.warnings)
	}
}

func TestASceneIsInTheMiddleOfTheScreen(t *testing.T) {
	a := adventureIn(t, stagedYard(`caption("One."), signal(query), wait(1)`), Options{})
	play := ui.PlayArea(size)
	margin, scenery, pix := size.Sub(play.Max).Div(2), a.Scenery(size), a.picture(view.Now)
	for y := range play.Dy() / 2 { // the caption covers some of the rest
		if !slices.Equal(pix[(y+margin.Y)*size.X+margin.X:][:play.Dx()], scenery.Row(y)) {
			t.Fatalf("row %d of the level is not %v from the screen's corner", y, margin)
		}
	}
	a.Wait(10)
	a.Tap(input.KeySpace)
	a.Wait(2)
	covered := 0
	for x := range size.X / 2 {
		left, right := a.hud.Covers(image.Pt(x, size.Y/2)), a.hud.Covers(image.Pt(size.X-1-x, size.Y/2))
		if left != right {
			t.Fatalf("the question is not in the middle, at column %d", x)
		} else if left {
			covered++
		}
	}
	if covered == 0 {
		t.Error("there is no question")
	}
}

func TestASceneLeavesNoStalePixels(t *testing.T) {
	for _, size := range []image.Point{{640, 480}, {800, 600}, {1920, 1080}} {
		redrawScene(t, size)
	}
}

func redrawScene(t *testing.T, size image.Point) {
	sc := stagedYard(`fade_in(3), camera(hero().at.offset(4, -3), 8, wait = False), speech(hero(), "Look.", 10), cue_shake(6), wait(7),
		picture("red.png"), wait(2), picture(None), camera(named("cook")), wait(2), fade_out(3)`)
	g := newTwins(size, func(opt screen.Options) (engine.Game, *screen.Screen) {
		s := playtest.Must(sim.New(sc.Content, 1))
		t.Cleanup(s.Close)
		g := playtest.Must(New(sc, s, Options{Screen: opt}))
		return g, g.Screen
	})
	var in input.State
	for i := range 55 {
		if g.tick(t, &in, i*70%256); i == 5 {
			if n := testing.AllocsPerRun(3, func() { g.show(i * 70 % 256) }); n != 0 {
				t.Errorf("a frame of a scene allocates %v times", n)
			}
		}
	}
	if g.Staged {
		t.Error("the scene has not ended")
	}
}
