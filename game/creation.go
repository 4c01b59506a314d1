package game

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/game/ui/creator"
)

const (
	ticksToTurn = 16
	// turnsAtRest is how many eighths of a circle the model turns after the player's last change. Then the screen is still.
	turnsAtRest = 2 * paperdoll.Facings
	facingUs    = int(world.SouthEast)
)

// creation is the screen on which the player makes a hero.
type creation struct {
	*Game
	*tailor
	screen *screen
	name   heroName
	facing int
	ticks  int // until the model comes to rest
}

// showCreation begins the game at once if the hero cannot be dressed.
func (s *Game) showCreation() {
	t, err := newTailor(s.config.Scenario)
	if err != nil {
		s.config.Warn(err)
		s.newGame(nil)
		return
	}
	c := &creation{Game: s, tailor: t, facing: facingUs, name: heroName{text: s.config.Scenario.Content.Defs.People[0].Name, given: true}}
	c.screen = &screen{compose: c.compose, back: s.pop, intercept: c.turn, moving: func() bool { return c.ticks > 0 }, turn: c.turnBy}
	c.dressed(nil)
	s.push(c.screen)
}

// turn lets a tick pass.
func (c *creation) turn(*input.State) (used bool) {
	if c.ticks > 0 {
		if c.ticks--; c.ticks%ticksToTurn == 0 {
			c.facing, c.stale = (c.facing+1)%paperdoll.Facings, true
		}
	}
	return false
}

func (c *creation) turnBy(by int) {
	c.facing, c.ticks = (c.facing-by+paperdoll.Facings)%paperdoll.Facings, 0
}

// dressed follows a change to the model, which then faces the player and starts to turn.
func (c *creation) dressed(err error) {
	c.facing, c.ticks = facingUs, turnsAtRest*ticksToTurn
	if err = cmp.Or(err, c.model.Doll.Prepare(standing)); err != nil {
		c.config.Warn(err)
		c.say(err.Error())
	}
}

func (c *creation) compose(p *page) {
	const stageWidth, zoom, feetFromFloor = 208, 3, 18
	inner := p.window(largeWindow, "Who are you?")
	footer, hint := cutBottom(&inner, buttonHeight, 2), cutBottom(&inner, linePitch, 2)
	stage := cutLeft(&inner, stageWidth, gap)
	turner := cutBottom(&stage, buttonHeight-3, 6)
	preview := creator.NewZoomedPreview(p.Canvas, stage, feetFromFloor, zoom)
	preview.Backdrop(p.dst, p.Canvas)
	preview.Draw(p.dst, c.model.Doll, paperdoll.Pose{Facing: uint8(c.facing)})

	f := &form{page: p, room: inner, pitch: 27, labelWidth: 78}
	c.nameRow(f)
	c.buildRow(f)
	c.featureRow(f, face)
	c.colorRow(f, "Skin", "Skin", creator.Skins(c.model), c.model.ColorOf(outfit.SkinDye), func(name string) error {
		return c.tailor.change(func(o *outfit.Outfit) { o.Skin = name })
	})
	c.featureRow(f, hair)
	c.colorRow(f, "Hair colour", "Colour", creator.Hairs(c.clothes), c.model.ColorOf(outfit.HairDye), func(name string) error {
		return c.tailor.change(func(o *outfit.Outfit) { o.Hair = name })
	})
	c.featureRow(f, beard)
	c.featureRow(f, top)
	c.dyeRow(f, top, "Dye")
	c.dyeRow(f, legs, "Trousers")
	c.featureRow(f, feet)
	c.featureRow(f, waist)
	c.dyeRow(f, waist, "Dye")

	w := widget{name: "Turn", hint: "So do Page Up and Page Down, LB and RB, and the wheel.", area: turner, pointerOnly: true, adjust: c.turnBy, activate: func() { c.turnBy(1) }}
	w.click = p.stepper(turner, w.name, w)
	p.add(w)
	p.buttons(cutRight(&footer, buttonWidth, gap), action{"Begin", "Set out. Armour and weapons are to be found, and go over this.", c.begin})
	p.buttons(cutRight(&footer, buttonWidth, gap), action{"Random", "Leave the look to chance.", func() { c.dressed(c.shuffle()) }})
	p.buttons(cutLeft(&footer, buttonWidth, gap), action{label: "Back", do: c.pop})
	p.hint(hint)
}

func (c *creation) begin() {
	look := c.model.Outfit()
	if look.Name = strings.TrimSpace(c.name.text); look.Name == "" {
		c.screen.focus = nameLabel
		c.say("Your hero needs a name.")
		return
	}
	c.newGame(&look)
}

func (c *creation) buildRow(f *form) {
	row := choice[*outfit.Template]{
		label: "Build", hint: "It changes only how you look.", value: c.model.Template(), other: c.model.Template().Name,
		set: func(build *outfit.Template) { c.dressed(c.become(build)) },
	}
	if !c.showsAllGear() {
		row.hint += " Some gear works on this build, but does not show on it."
	}
	for _, build := range c.builds() {
		row.options = append(row.options, option[*outfit.Template]{build.Name, build})
	}
	choose(c.Game, f, row)
}

func (c *creation) featureRow(f *form, part feature) {
	label := func(item *outfit.Item) string {
		if item == nil {
			return cmp.Or(part.none, "None")
		}
		return item.Name
	}
	worn := c.model.Worn(part.slot)
	row := choice[*outfit.Item]{label: part.label, value: worn, other: label(worn), set: func(item *outfit.Item) { c.dressed(c.wear(part, item)) }}
	for _, item := range c.choices(part) {
		row.options = append(row.options, option[*outfit.Item]{label(item), item})
	}
	if len(row.options) == 1 {
		row.hint = "This build has no other."
	}
	choose(c.Game, f, row)
}

func (c *creation) dyeRow(f *form, part feature, label string) {
	item, name := c.model.Worn(part.slot), part.label+" dye"
	if !dyeable(item) {
		whole, value := f.row(name, label)
		w := widget{name: name, area: whole}
		f.stepper(value, "Nothing to dye", w)
		f.add(w)
		return
	}
	c.colorRow(f, name, label, creator.Dyes(c.clothes, item), c.model.Dye(item), func(color string) error { return c.dye(part, color) })
}

func (c *creation) colorRow(f *form, name, label string, colors creator.Palette, chosen string, set func(string) error) {
	whole, strip := f.row(name, label)
	count, at := len(colors.Names), slices.Index(colors.Names, chosen)
	if count == 0 {
		return
	}
	swatch := func(i int) image.Rectangle {
		return image.Rect(strip.Min.X+strip.Dx()*i/count, strip.Min.Y+2, strip.Min.X+strip.Dx()*(i+1)/count, strip.Max.Y-2)
	}
	for i, color := range colors.Names {
		f.Blitter.Fill(f.dst, swatch(i), colors.Colors[color])
		f.Outline(f.dst, swatch(i), ui.Night)
	}
	if at >= 0 {
		f.Blitter.Fill(f.dst, swatch(at).Inset(-2), colors.Colors[chosen])
		f.Outline(f.dst, swatch(at).Inset(-1), ui.Night)
		f.Outline(f.dst, swatch(at).Inset(-2), ui.Gold)
	}
	take := func(i int) { c.dressed(set(colors.Names[i])) }
	w := widget{name: name, hint: ui.Capitalised(chosen), area: whole, adjust: func(by int) { take((max(at, 0) + by + count) % count) }}
	w.activate = func() { w.adjust(1) }
	w.click = func(p image.Point) {
		if p.X >= strip.Min.X {
			take(min((p.X-strip.Min.X)*count/strip.Dx(), count-1))
		}
	}
	f.add(w)
}
