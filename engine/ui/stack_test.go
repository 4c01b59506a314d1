package ui

import (
	"image"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/framebuf"
)

// menuRig works a stack whose one screen has three entries and a slider.
type menuRig struct {
	Stack
	in     input.State
	chosen []string
	level  int
}

func newMenuRig(t *testing.T) *menuRig {
	r := &menuRig{level: 50}
	r.Stack = Stack{Size: &image.Point{640, 480}, Backdrop: func(Canvas) {}, Clicked: func() {}, Hotkeys: func(*input.State) bool { return false }}
	r.Page.Theme = plainTheme(t)
	r.Push(&Screen{Back: r.Pop, Compose: func(p *Page) {
		inner := p.Window(LargeWindow, "Test")
		for _, label := range []string{"a", "b", "c"} {
			p.Entries(CutTop(&inner, EntryPitch, 0), Action{Label: label, Do: func() { r.chosen = append(r.chosen, label) }})
		}
		(&Form{Page: p, Room: inner, LabelWidth: 100}).Slider("level", "", r.level, 0, 100, func(n int) { r.level = n })
	}})
	r.send()
	return r
}

func (r *menuRig) send(events ...input.Event) {
	for _, e := range events {
		r.in.Apply(e)
	}
	r.Tick(&r.in)
	r.in.EndTick()
	r.Refresh()
}

func TestKeysThePadAndThePointerMoveOneFocus(t *testing.T) {
	r := newMenuRig(t)
	r.ArrowKeys[1] = [2]input.Key{input.KeyS, input.KeyEnter} // Enter keeps its own job
	key := func(k input.Key) []input.Event {
		return []input.Event{{Kind: input.KeyPress, Key: k}, {Kind: input.KeyRelease, Key: k}}
	}
	for i, step := range []struct {
		events []input.Event
		focus  string
	}{
		{key(input.KeyS), "b"},
		{key(input.KeyEnter), "b"},
		{[]input.Event{{Kind: input.PadPress, Pad: input.PadUp}, {Kind: input.PadRelease, Pad: input.PadUp}}, "a"},
		{key(input.KeyUp), "level"},
		{key(input.KeyRight), "level"},
		{key(input.KeyTab), "a"},
		{[]input.Event{{Kind: input.PointerMove, At: Centre(r.Page.Named("c").Area)}}, "c"},
		{[]input.Event{{Kind: input.PadPress, Pad: input.PadA}}, "c"},
	} {
		if r.send(step.events...); r.Top().Focus != step.focus {
			t.Fatalf("after step %d the focus is on %q, want %q", i, r.Top().Focus, step.focus)
		}
	}
	if !slices.Equal(r.chosen, []string{"b", "c"}) || r.level != 55 {
		t.Errorf("chose %q, and the level is %d", r.chosen, r.level)
	}
}

func TestAMenuDamagesOnlyTheRowsThatChange(t *testing.T) {
	r, screen := newMenuRig(t), framebuf.New(640, 480)
	r.Draw(screen)
	var damage framebuf.Damage
	redraw := func(events ...input.Event) int {
		r.send(events...)
		damage.Reset(screen.Rect)
		r.Redraw(screen, &damage)
		return damage.Pixels()
	}
	if idle, moved := redraw(), redraw(input.Event{Kind: input.KeyPress, Key: input.KeyDown}); idle != 0 || moved == 0 || moved > len(screen.Pix)/4 {
		t.Errorf("%d pixels are damaged at rest, and %d by a step", idle, moved)
	}
	if !slices.Equal(screen.Pix, r.Page.Dst.Pix) {
		t.Error("the screen differs from the menu's picture")
	}
}

func TestAHeldKeyRepeatsUntilItIsReleased(t *testing.T) {
	for releaseAt, want := range map[int][]int{-1: {0, 12, 15, 18}, 13: {0, 12}, 0: {0}} {
		var n Navigator
		var in input.State
		var got []int
		in.Apply(input.Event{Kind: input.KeyPress, Key: input.KeyDown})
		for tick := range 20 {
			if n.Read(&in, [4][2]input.Key{}) == (Move{Step: Arrows[1]}) {
				got = append(got, tick)
			}
			if in.EndTick(); tick == releaseAt {
				n.Release()
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("released at %d, it acts at %v, want %v", releaseAt, got, want)
		}
	}
}
