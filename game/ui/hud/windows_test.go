package hud

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/internal/playtest"
)

func TestClickingWearsAndTakesOff(t *testing.T) {
	r := newRig(t)
	r.Tap(input.KeyI)
	sword := r.mine("sword")
	r.Click(r.on(sword))
	r.wantHeld(sword, world.Hero, world.Worn)
	if r.on(sword) != r.control("weapon") {
		t.Error("the sword is not shown in its slot")
	}
	r.Click(r.on(sword))
	r.wantHeld(sword, world.Hero, world.Carried)
}

func TestDraggingMovesThingsEverywhere(t *testing.T) {
	r := newRig(t)
	chest, sword, sack, vase := r.named("chest"), r.mine("sword"), r.mine("sack"), r.named("vase")
	r.visit("chest")
	r.Tap(input.KeyI)
	for _, step := range []struct {
		id     world.PropID
		to     func() image.Point
		holder world.PropID
		where  world.Where
	}{
		{sword, func() image.Point { return r.control("weapon") }, world.Hero, world.Worn},
		{sword, func() image.Point { return r.control("pack") }, world.Hero, world.Carried},
		{sword, func() image.Point { return r.control("contents") }, chest, world.Inside},
		{sword, func() image.Point { return r.control("figure") }, world.Hero, world.Worn},
		{sword, func() image.Point { return r.on(sack) }, sack, world.Inside},
		{r.holding(chest, "key"), func() image.Point { return r.control("pack") }, world.Hero, world.Carried},
		{r.mine("wand"), func() image.Point { return r.on(chest) }, chest, world.Inside},
		{r.mine("lute"), func() image.Point { return r.ground(23, 22) }, 0, world.OnMap},
		{vase, func() image.Point { return r.on(sack) }, sack, world.Inside},
		{r.mine("note"), func() image.Point { return r.on(r.named("smith")) }, r.named("smith"), world.Carried},
		{r.mine("coin"), func() image.Point { return r.on(r.named("table")) }, 0, world.OnMap},
	} {
		if step.id == vase {
			r.desktop.windows[0].close() // it is in the way
			r.Wait(1)
		}
		r.Drag(r.on(step.id), step.to())
		r.Wait(walk)
		r.wantHeld(step.id, step.holder, step.where)
	}
	if last := r.commands[len(r.commands)-1]; r.world.Locate(last.Prop).Z == 0 {
		t.Errorf("the coins fell at %v, and not on the table", last.Pos)
	}
}

func TestALongPackScrolls(t *testing.T) {
	r := newRigOn(t, image.Pt(640, 480))
	var last world.PropID
	for range 24 {
		last = playtest.Must(r.world.MakeIn(r.world.Defs.Objects["vase"], 1, world.Hero))
	}
	r.Tap(input.KeyI)
	seen := func() bool {
		_, found := r.find(func(c *ui.Control) bool { return c.Item == uint64(last) })
		return found
	}
	before := seen()
	r.Scroll(r.control("pack"), -9)
	after := seen()
	if r.Drag(r.control("pack bar"), image.Pt(0, 1)); before || !after || seen() {
		t.Errorf("the last vase shows: %v at first, %v after the wheel, %v after the bar", before, after, seen())
	}
}

func TestWindowsOpenApartAndCanBeMovedRaisedAndClosed(t *testing.T) {
	for _, screen := range []image.Point{{640, 480}, {800, 600}, {1920, 1080}} {
		r := newRigOn(t, screen)
		r.Tap(input.KeyI)
		for _, kind := range []string{"sack", "lute", "note"} {
			r.Click(r.on(r.mine(kind)))
		}
		for i, p := range r.desktop.windows {
			if !p.Bounds().In(image.Rectangle{Max: screen}) || slices.ContainsFunc(r.desktop.windows[:i], func(o *pane) bool { return o.Bounds().Overlaps(p.Bounds()) }) {
				t.Errorf("%v: the window at %v is off the screen, or hides another", screen, p.Bounds())
			}
		}
		i := slices.IndexFunc(r.desktop.windows, func(p *pane) bool { return p == r.scripts.open[r.mine("sack")].pane })
		sack, from := r.desktop.windows[i], r.desktop.windows[i].At
		r.Drag(from.Add(image.Pt(4, 8)), image.Pt(34, 58))
		if sack.At != image.Pt(30, 50) || r.desktop.paneAt(image.Pt(40, 60)) != sack {
			t.Errorf("%v: the sack went from %v to %v, or is not on top", screen, from, sack.At)
		}
		if r.Click(r.control("×")); len(r.sim.Board.Windows) != 2 || r.desktop.isOpen(sack) {
			t.Errorf("%v: its button did not close it", screen)
		}
		if r.Tap(input.KeyEscape, input.KeyEscape, input.KeyEscape); len(r.desktop.windows)+len(r.sim.Board.Windows) > 0 {
			t.Errorf("%v: Esc left %d windows", screen, len(r.desktop.windows))
		}
	}
}

func TestDigitsPressTheTopWindowsButtons(t *testing.T) {
	r := newRig(t)
	r.Tap(input.KeyI)
	r.Click(r.on(r.mine("lute")))
	r.Tap(input.Key3, input.KeyPad1, input.Key9)
	r.Click(r.control("re"))
	if !slices.Equal(r.log.Messages, []string{"mi", "do", "re"}) || len(r.sounds) > 0 {
		t.Errorf("played %q, and cast %d sparks", r.log.Messages, len(r.sounds))
	}
}

// post puts a window on the board, as a script would.
func (r *rig) post(w prompt.Window) *pane {
	w.Owner = r.mine("note")
	r.sim.Board.Windows = []prompt.Window{w}
	r.sim.Board.Revision++
	r.Wait(1)
	return r.scripts.open[w.Owner].pane
}

func TestArtShapesAWindowForDrawingAndClicks(t *testing.T) {
	r := newRig(t)
	ring := image.NewNRGBA(ui.Sized(120, 120))
	for i := range 120 * 120 {
		if at := image.Pt(i%120, i/120); !at.In(ring.Rect.Inset(30)) {
			ring.SetNRGBA(at.X, at.Y, color.NRGBA{R: 255, A: 255})
		}
	}
	r.scripts.shapes = (&asset.Sheet{Clips: []asset.Clip{{Name: "ring", Facings: 1, Frames: []asset.SheetFrame{{Image: ring}}}}}).Compiled()
	p := r.post(prompt.Window{Art: "ring"})
	rim, hole := p.At.Add(image.Pt(10, 60)), p.At.Add(image.Pt(60, 60))
	r.draw()
	drawn := [2]uint16{uint16(r.screen.Pixel(rim.X, rim.Y)), uint16(r.screen.Pixel(hole.X, hole.Y))}
	if !r.Covers(rim) || r.Covers(hole) {
		t.Error("the rim should take clicks, and the hole should not")
	}
	r.Tap(input.KeyEscape)
	if r.draw(); drawn != [2]uint16{0xF800, uint16(r.screen.Pixel(hole.X, hole.Y))} {
		t.Errorf("the rim and the hole are %04x", drawn)
	}
}

func TestOddWindowsStayOnTheScreen(t *testing.T) {
	r := newRig(t)
	for _, size := range []image.Point{{}, {-5, 1}, {math.MaxInt32, math.MaxInt32}} {
		for _, rect := range []image.Rectangle{{}, ui.Sized(1, 1), image.Rect(-900, -900, 9000, 9000), image.Rect(5000, 5000, 5001, 5001)} {
			var widgets []prompt.Widget
			for kind := prompt.Label; kind <= prompt.List; kind++ {
				widgets = append(widgets, prompt.Widget{Kind: kind, Rect: rect, Text: "a\xff\n\n b", Of: world.Hero, Items: []prompt.Item{{Prop: 9999}, {Prop: world.Hero}}})
			}
			p := r.post(prompt.Window{Size: size, Widgets: widgets})
			r.Point(ui.Centre(p.Bounds()))
			if r.draw(); !p.Bounds().In(r.screen.Rect) {
				t.Errorf("size %v with widgets at %v is at %v", size, rect, p.Bounds())
			}
		}
	}
}

func TestTheDebugViewDescribesPeopleOnOtherLevels(t *testing.T) {
	r := newRig(t)
	r.Wait(walk)
	r.Tap(input.KeyF4)
	cook := r.named("cook")
	r.Click(r.control(r.name(cook)))
	if want := r.sim.Planner.Describe(cook).Lines; r.debug.chosen != cook || r.debug.doing(cook) != "stirring" || len(want) == 0 {
		t.Errorf("chose %d, who is %s: %s", r.debug.chosen, r.debug.doing(cook), r.debug.account(cook))
	}
	for _, name := range []string{"hidden key", "way stairs"} {
		if !slices.ContainsFunc(r.debug.outlines, func(s outline) bool { return s.name == name }) {
			t.Errorf("%q is not among %v", name, r.debug.outlines)
		}
	}
	if r.Tap(input.KeyF4); len(r.desktop.windows)+len(r.debug.labels)+len(r.debug.outlines) > 0 || len(r.commands) > 0 {
		t.Errorf("the view stays, or gave commands %v", r.commands)
	}
}

func TestDrawingAllocatesNothingAndChangesNothing(t *testing.T) {
	r := newRig(t)
	r.Click(r.on(r.hatch("wolf", 23, 20)))
	r.Tap(input.Key1, input.KeyI)
	r.Click(r.on(r.mine("sack")))
	r.Click(r.on(r.mine("wand")))
	r.Point(r.on(r.mine("coin")))
	if n := testing.AllocsPerRun(5, func() { r.Handle(&r.In); r.Update() }); n != 0 {
		t.Errorf("%v allocations in a tick in which nothing changed", n)
	}
	r.Tap(input.KeyF4, input.KeyH)
	r.Send(input.Event{Kind: input.KeyPress, Key: input.KeyTab})
	hash := r.sim.Hash()
	if n := testing.AllocsPerRun(5, func() { r.drawInterface(view.Now / 2) }); n != 0 || r.sim.Hash() != hash {
		t.Errorf("%v allocations in a frame, or it changed the world", n)
	}
}
