package play

import (
	"image"
	"math/rand/v2"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
)

// monkey makes up input. It looks at the screen only to aim, so that enough of its clicks land on something.
type monkey struct {
	*rand.Rand
	game *Game
	near []world.PropID
}

var (
	monkeyKeys = []input.Key{
		input.KeyI, input.KeyI, input.KeyJ, input.KeyE, input.KeyE, input.KeyE, input.KeySpace, input.KeySpace, input.KeyTab, input.KeyM,
		input.KeyEscape, input.KeyEscape, input.KeyEscape, input.Key1, input.Key2, input.Key3, input.KeyW, input.KeyA, input.KeyS, input.KeyD,
	}
	monkeyAnswers = []input.Key{
		input.KeyEnter, input.KeyEnter, input.KeyEnter, input.KeyRight, input.KeyRight, input.KeyDown, input.KeyLeft, input.KeyUp,
		input.Key1, input.Key3, input.KeyBackspace, input.KeyPageDown,
	}
	monkeyWords = []string{"name", "job", "bye", "trade", "trade", "trade", "keep", "malchus", "ünï çødé", "-1", "99999999999999999999", "[]{}%s"}
)

// gesture returns a few events that belong together. The zero event stands for a tick.
func (m *monkey) gesture() []input.Event {
	n := m.IntN(100)
	if m.game.hud.Modal() && m.IntN(3) > 0 {
		if n < 12 {
			return m.word()
		}
		return m.tap(pickOne(m, monkeyAnswers))
	}
	switch {
	case n < 3 && m.game.Sim().World.Enemy(world.Hero) != world.NoProp: // a blow takes time, and any other order stops it
		return append(m.tap(input.KeySpace), make([]input.Event, 60)...)
	case n < 16:
		return m.tap(pickOne(m, monkeyKeys))
	case n < 28:
		return append(m.drag(input.ButtonLeft, m.onMap(), image.Point{}), make([]input.Event, m.IntN(2)*m.IntN(24))...)
	case n < 52:
		return m.drag(input.ButtonLeft, m.inWindow(), image.Point{})
	case n < 70:
		return m.drag(input.ButtonLeft, m.anywhere(), m.anywhere())
	case n < 74:
		at := m.anywhere()
		return append(m.drag(input.ButtonRight, at, image.Point{}), m.drag(input.ButtonLeft, at.Add(image.Pt(30, 30+m.IntN(80))), image.Point{})...)
	case n < 78:
		return []input.Event{{Kind: input.PointerMove, At: m.anywhere()}, {Kind: input.Wheel, Scroll: m.IntN(9) - 4}}
	case n < 84:
		return m.pad()
	}
	return []input.Event{m.noise()}
}

func pickOne[T any](m *monkey, from []T) T { return from[m.IntN(len(from))] }

func (m *monkey) tap(key input.Key) []input.Event {
	events := append([]input.Event{{Kind: input.KeyPress, Key: key}}, make([]input.Event, m.IntN(2))...)
	return append(events, input.Event{Kind: input.KeyRelease, Key: key})
}

func (m *monkey) word() (events []input.Event) {
	for _, r := range pickOne(m, monkeyWords) {
		events = append(events, input.Event{Kind: input.Text, Rune: r})
	}
	return append(events, m.tap(input.KeyEnter)...)
}

// drag is a click if to is zero.
func (m *monkey) drag(button input.Button, from, to image.Point) []input.Event {
	events := []input.Event{{Kind: input.PointerMove, At: from}, {Kind: input.ButtonPress, Button: button, At: from}}
	if to == (image.Point{}) {
		to = from
	} else {
		events = append(events, input.Event{}, input.Event{Kind: input.PointerMove, At: to})
	}
	return append(events, input.Event{Kind: input.ButtonRelease, Button: button, At: to})
}

func (m *monkey) pad() []input.Event {
	stick, button := input.Stick(m.IntN(2)), input.PadA+input.PadButton(m.IntN(int(input.Keys-input.PadA)))
	if m.IntN(2) == 0 || button == input.PadRightStick && m.IntN(10) > 0 { // it waits an hour, which is slow
		button = input.PadA
	}
	return []input.Event{
		{Kind: input.StickMove, Stick: stick, Tilt: input.TiltOf(int16(m.Uint32()), int16(m.Uint32()))}, {},
		{Kind: input.PadPress, Pad: button}, {}, {Kind: input.StickMove, Stick: stick}, {Kind: input.PadRelease, Pad: button},
	}
}

// noise is any event at all, which may leave something held, or release what is not.
func (m *monkey) noise() input.Event {
	return input.Event{
		Kind: input.KeyPress + input.Kind(m.IntN(int(input.StickMove))), Key: input.Key(m.IntN(110)), Repeat: m.IntN(8) == 0,
		Button: input.Button(m.IntN(4)), Rune: m.Int32N(0x500), At: m.within(m.screen()), Scroll: m.IntN(201) - 100,
		Pad: input.PadA + input.PadButton(m.IntN(20)), Stick: input.Stick(m.IntN(3)),
	}
}

func (m *monkey) screen() image.Rectangle { return image.Rectangle{Max: m.game.Options.Size} }

func (m *monkey) within(r image.Rectangle) image.Point {
	return r.Min.Add(image.Pt(m.IntN(r.Dx()), m.IntN(r.Dy())))
}

func (m *monkey) anywhere() image.Point {
	if m.IntN(3) == 0 {
		return m.onMap()
	}
	return m.inWindow()
}

// inWindow prefers a point that shows a thing. With no window open it is anywhere in the view, or now and then on a panel.
func (m *monkey) inWindow() image.Point {
	play, wantThing := ui.PlayArea(m.game.Options.Size), m.IntN(2) == 0
	if m.IntN(100) == 0 {
		return m.within(m.screen())
	}
	for tries := 80; tries > 0; tries-- {
		at := m.within(play)
		if h := m.game.hud; h.Covers(at) && (!wantThing || tries < 20 || h.ThingAt(at) != world.NoProp) {
			return at
		}
	}
	return m.within(play)
}

// onMap aims at someone or something near the hero, and most often at what can be talked to, opened or taken.
func (m *monkey) onMap() image.Point {
	w, play := m.game.Sim().World, ui.PlayArea(m.game.Options.Size)
	hero := w.Locate(world.Hero)
	cell := image.Point(hero.Cell())
	m.near = w.AppendPropsIn(m.near[:0], hero.Level, image.Rectangle{Min: cell, Max: cell}.Inset(-6))
	if m.IntN(2) == 0 {
		m.near = m.near[:0]
		for c := range w.Characters() {
			if at := w.Locate(c.ID); at.Level == hero.Level && image.Point(at.Cell()).Sub(cell).In(image.Rect(-8, -8, 8, 8)) {
				m.near = append(m.near, c.ID)
			}
		}
	}
	for tries := min(len(m.near), 4); tries > 0; tries-- {
		id := pickOne(m, m.near)
		o := w.Prop(id).Object
		if top, seen := m.game.Display.Above(id, view.Now); seen && (o == nil || !o.Fixed || o.Holds > 0 || tries == 1) {
			if at := top.Add(image.Pt(0, 4+m.IntN(16))); at.In(play) {
				return at
			}
		}
	}
	return m.within(play)
}
