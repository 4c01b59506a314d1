package creator

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/game/scenario"
)

const (
	ticksToTurn = 16
	// turnsAtRest is how many eighths of a circle the model turns after the player's last change. Then the screen is still.
	turnsAtRest = 2 * paperdoll.Facings
)

// heroMenu is the screen on which the player makes a hero.
type heroMenu struct {
	*model
	stack  *ui.Stack
	screen *ui.Screen
	warn   func(error)
	begin  func(*outfit.Outfit)
	name   heroName
	facing int
	ticks  int // until the model comes to rest
}

// ShowHeroMenu lets the player name and dress a hero, whom it gives to begin.
// It calls begin at once with nil if the game has no creator, or after a warning that the hero cannot be dressed.
func ShowHeroMenu(stack *ui.Stack, sc *scenario.Scenario, warn func(error), begin func(*outfit.Outfit)) {
	if !sc.Creator {
		begin(nil)
		return
	}
	hero, err := newModel(sc)
	if err != nil {
		warn(err)
		begin(nil)
		return
	}
	m := &heroMenu{model: hero, stack: stack, warn: warn, begin: begin, name: newHeroName(sc.Content.Defs.People[0].Name)}
	m.screen = &ui.Screen{Compose: m.compose, Back: stack.Pop, Intercept: m.tick, Moving: func() bool { return m.ticks > 0 }, Turn: m.turn}
	m.dressed(nil)
	stack.Push(m.screen)
}

func (m *heroMenu) tick(*input.State) (used bool) {
	if m.ticks > 0 {
		if m.ticks--; m.ticks%ticksToTurn == 0 {
			m.facing = ui.Cycle(m.facing, 1, paperdoll.Facings)
			m.stack.Page.Invalidate()
		}
	}
	return false
}

func (m *heroMenu) turn(by int) { m.facing, m.ticks = ui.Cycle(m.facing, -by, paperdoll.Facings), 0 }

// dressed follows a change to the model, which then faces the player and starts to turn.
func (m *heroMenu) dressed(err error) {
	m.facing, m.ticks = int(frontOf(m.Character)), turnsAtRest*ticksToTurn
	if err = cmp.Or(err, m.Doll.Prepare(Standing)); err != nil {
		m.warn(err)
		m.stack.Note = err.Error()
	}
}

func (m *heroMenu) compose(p *ui.Page) {
	const previewWidth, zoom, feetFromFloor = 208, 3, 18
	inner := p.Window(ui.LargeWindow, "Who are you?")
	footer, hint := ui.CutBottom(&inner, ui.ButtonHeight, 2), ui.CutBottom(&inner, ui.LinePitch, 2)
	preview := ui.CutLeft(&inner, previewWidth, ui.Gap)
	turner := ui.CutBottom(&preview, ui.ButtonHeight-3, 6)
	NewPreview(p.Canvas, preview, feetFromFloor, zoom).Draw(p.Dst, m.Doll, paperdoll.Pose{Facing: uint8(m.facing)})

	f := &ui.Form{Page: p, Room: inner, LabelWidth: 78}
	m.nameRow(f)
	m.buildRow(f)
	m.featureRow(f, face)
	m.colorRow(f, "Skin", "Skin", skins(m.Character))
	m.featureRow(f, hair)
	m.colorRow(f, "Hair colour", "Colour", hairs(m.Character))
	m.featureRow(f, beard)
	m.featureRow(f, top)
	m.dyeRow(f, top, "Dye")
	m.dyeRow(f, legs, "Trousers")
	m.featureRow(f, feet)
	m.featureRow(f, waist)
	m.dyeRow(f, waist, "Dye")

	p.Stepper(turner, "Turn", ui.Control{Area: turner, Name: "Turn", Hint: "So do Page Up and Page Down, and the wheel.{gamepad}So do {LB} and {RB}.", PointerOnly: true, Adjust: m.turn})
	p.Buttons(ui.CutRight(&footer, ui.ButtonWidth, ui.Gap), ui.Action{Label: "Begin", Hint: "Set out. Armour and weapons are to be found, and go over this.", Do: m.finish})
	p.Buttons(ui.CutRight(&footer, ui.ButtonWidth, ui.Gap), ui.Action{Label: "Random", Hint: "Leave the look to chance.", Do: func() { m.dressed(m.shuffle()) }})
	p.Buttons(ui.CutLeft(&footer, ui.ButtonWidth, ui.Gap), ui.Action{Label: "Back", Do: m.stack.Pop})
	p.Hint(hint)
}

func (m *heroMenu) finish() {
	look := m.Outfit()
	if look.Name = strings.TrimSpace(m.name.Text); look.Name == "" {
		m.screen.Focus, m.stack.Note = nameLabel, "Your hero needs a name."
		return
	}
	m.begin(&look)
}

func (m *heroMenu) buildRow(f *ui.Form) {
	hint := "It changes only how you look."
	if !m.showsAllGear() {
		hint = "It changes only how you look. Some gear works on this build, but does not show on it."
	}
	ui.Choice(f, "Build", hint, m.Template(), bodies(m.Character),
		func(t *outfit.Template) string { return t.Name }, func(t *outfit.Template) { m.dressed(m.become(t)) })
}

func (m *heroMenu) featureRow(f *ui.Form, part feature) {
	items, hint := m.choices(part), ""
	if len(items) == 1 {
		hint = "This build has no other."
	}
	ui.Choice(f, part.label, hint, m.Worn(part.slot), items, part.name, func(item *outfit.Item) { m.dressed(m.wear(part, item)) })
}

func (m *heroMenu) dyeRow(f *ui.Form, part feature, label string) {
	item, name := m.Worn(part.slot), part.label+" dye"
	if !dyeable(item) {
		whole, value := f.Row(name, label)
		f.Stepper(value, "Nothing to dye", ui.Control{Area: whole, Name: name})
		return
	}
	colors := dyes(m.Character, item)
	colors.choose = func(dye string) error { return m.put(part, item, dye) }
	m.colorRow(f, name, label, colors)
}

func (m *heroMenu) colorRow(f *ui.Form, name, label string, p palette) {
	whole, strip := f.Row(name, label)
	count, at := len(p.names), slices.Index(p.names, p.chosen)
	if count == 0 {
		return
	}
	swatch := func(i int) image.Rectangle {
		return image.Rect(strip.Min.X+strip.Dx()*i/count, strip.Min.Y+2, strip.Min.X+strip.Dx()*(i+1)/count, strip.Max.Y-2)
	}
	for i, name := range p.names {
		f.Fill(swatch(i), p.colors[name])
		f.Outline(swatch(i), ui.Night)
	}
	if at >= 0 {
		f.Fill(swatch(at), p.colors[p.chosen])
		f.FocusRing(swatch(at))
	}
	take := func(i int) { m.dressed(p.choose(p.names[i])) }
	f.Add(ui.Control{
		Area: whole, Name: name, Hint: ui.Capitalised(p.chosen), Adjust: func(by int) { take(ui.Cycle(max(at, 0), by, count)) },
		Click: func(point image.Point) {
			if point.X >= strip.Min.X {
				take(min((point.X-strip.Min.X)*count/strip.Dx(), count-1))
			}
		},
	})
}
