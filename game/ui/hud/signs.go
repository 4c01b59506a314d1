package hud

import (
	"cmp"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/worldview"
)

const barSlots = 8

// countsTrait is that by which a skill names the trait of the things that it uses up.
const countsTrait = "counts"

// spellBar shows the spells and skills that have keys.
type spellBar struct {
	*pane
	desktop *desktop
}

func (b *spellBar) handle(in *input.State) {
	for i, slot := range b.Controls {
		if b.Devices.Pressed(in, settings.Spell1+settings.Control(i)) {
			slot.Activate()
		}
	}
}

// spellSlot is what the bar shows for a skill.
type spellSlot struct {
	icon   world.PropID // the strongest of the things that the skill counts, or else itself
	counts bool
	left   stock // of those things
	ready  bool  // there is such a thing, and the mana
}

func (b *spellBar) slot(skill world.PropID) spellSlot {
	s, p := spellSlot{icon: skill}, b.thing(skill)
	if p == nil {
		return s
	}
	stats := b.world.Character(world.Hero).Stats
	s.ready = stats["max_mana"] == 0 || int64(stats["mana"]) >= p.Object.Traits["mana"].Int
	if trait := p.Object.Traits[countsTrait].Text; trait != "" {
		s.counts, s.left = true, b.stock(trait)
		s.icon, s.ready = cmp.Or(s.left.strongest, skill), s.ready && s.left.total() > 0
	}
	return s
}

func (b *spellBar) update() {
	state := b.desktop.signDigest().Mix(b.contentsDigest(world.Hero))
	for _, c := range b.Controls {
		slot := b.slot(world.PropID(c.Item))
		if state = state.Mix(b.propDigest(slot.icon)).Int(slot.left.alike).Int(slot.left.others); slot.ready {
			state++
		}
	}
	if !b.Begin(state) {
		return
	}
	// A skill with no script is one that only other things ask about.
	known := b.contents(world.Hero, func(p *world.Prop) bool { return isKnown(p) && p.Object.Script != "" })
	if known = known[:min(len(known), barSlots)]; len(known) == 0 {
		b.Dst = nil
		return
	}
	cells := b.plaque(len(known)*cellSide+2*ui.PlaqueBorder, cellSide+2*ui.PlaqueBorder, b.Wood)
	for i, id := range known {
		cell, slot := ui.CutLeft(&cells, cellSide, 0), b.slot(id)
		b.Slot(cell)
		b.bareIcon(cell, b.thing(slot.icon))
		if !slot.ready {
			b.Shade(cell.Inset(2), ui.Night, blitter.Opaque*3/5)
		}
		if slot.counts {
			b.count(cell, slot.left.figure())
		}
		if key := b.Devices.Name(settings.Spell1 + settings.Control(i)); key != "" {
			badge := ui.Sized(min(b.Fonts.Bold().Width(key)+5, cellSide), 13).Add(cell.Min)
			b.Fill(badge, ui.Night)
			b.Pen(b.Fonts.Bold(), ui.Gold).Centred(badge, ui.Baseline(badge).Y+1, key)
		}
		b.Add(ui.Control{Area: cell, Item: uint64(id), Activate: func() { b.desktop.act(use, id) }})
	}
	b.desktop.placeSign(b.pane, b.play.Max.Y)
}

// targetBanner says what a script wants a target for.
type targetBanner struct {
	*pane
	desktop *desktop
}

func (b *targetBanner) update() {
	target := b.sim.Board.Target
	if !b.Begin(b.desktop.signDigest().Int(b.sim.Board.Revision)) {
		return
	} else if target == nil {
		b.Dst = nil
		return
	}
	hint := "Click a thing or a place. Esc cancels.{gamepad}Choose a thing or a place."
	if !target.At {
		hint = "Click a thing or a person. Esc cancels.{gamepad}Choose a thing or a person."
	} else if !target.On {
		hint = "Click a place. Esc cancels.{gamepad}Choose a place."
	}
	hint = b.Devices.worded(hint)
	text := cmp.Or(b.Fonts.Translation().Formatted(target.Text, prompt.UseOnWhat, prompt.UseWhere), b.Sprintf("Use %s…", b.name(target.Prop)))
	width := min(max(b.Fonts.Body().Width(text), b.Fonts.Small().Width(hint))+cellSide+4*gap+2*ui.PlaqueBorder, b.play.Dx())
	inner := b.plaque(width, cellSide+2*ui.PlaqueBorder, b.Wood)
	cell := ui.CutLeft(&inner, cellSide, 0)
	b.Slot(cell)
	b.icon(cell, target.Prop)
	b.Pen(b.Fonts.Body(), ui.Gold).Label(inner, inner.Min.Y+15, text)
	b.Pen(b.Fonts.Small(), ui.Chalk).Label(inner, inner.Min.Y+30, hint)
	b.desktop.placeSign(b.pane, 0)
}

// clockSign shows the time while it is made to pass.
type clockSign struct{ *pane }

func (s *clockSign) update() {
	if s.sim.Hurry() == 0 {
		s.Invalidate()
	} else if s.Begin(ui.Digest(s.world.Clock / world.Minute)) {
		r := ui.Sized(220, 104)
		s.Resize(r)
		s.Board(r)
		if s.Clockless {
			s.Pen(s.Fonts.Heading(), ui.Gold).Label(r, 48, "Time passes…")
		} else {
			hour, minute := s.world.Clock.HourMinute()
			s.Pen(s.Fonts.Body(), ui.Chalk).Label(r, 31, "Time passes…")
			s.Pen(s.Fonts.Heading(), ui.Gold).Label(r, 58, s.Sprintf("%s, %02d:%02d", worldview.Period(s.world.Clock), hour, minute))
		}
		s.Pen(s.Fonts.Small(), ui.Ash).Label(r, 82, s.Sprintf("%s stops it.", s.Devices.cancelName()))
		s.centre()
	}
}
