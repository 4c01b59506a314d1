package hud

import (
	"cmp"
	"image"
	"strconv"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/settings"
)

// The names by which the side panel finds its things in the content.
const weaponSlot, healsTrait, moneyTrait, moneyID = "weapon", "heals", "money", "coin"

const (
	sideGap     = 3
	gaugePitch  = 15
	figurePitch = 15
	purseHeight = 24
)

// sidePanel fills the panel under the minimap with what the hero is and has. It leaves out whatever the game lacks.
type sidePanel struct {
	*pane     // draws on the panel's own picture, and has none
	inventory *inventory
	desktop   *desktop

	money        *world.Object // may be nil
	arms, remedy bool          // whether the game has weapons, and things that heal
	portrait     *framebuf.Surface
	dressed      ui.Digest // what portrait was made from
}

func newSidePanel(d *desktop, v *inventory) *sidePanel {
	s := &sidePanel{pane: d.newPane(), inventory: v, desktop: d}
	for _, o := range d.world.Defs.Objects {
		s.arms, s.remedy = s.arms || o.Slot == weaponSlot, s.remedy || supplies(o, healsTrait)
		if isMoney(o) && (s.money == nil || o.ID < s.money.ID) {
			s.money = o
		}
	}
	return s
}

func isMoney(o *world.Object) bool { return o.ID == moneyID || o.Traits[moneyTrait].Int != 0 }

func (s *sidePanel) update() {
	hero := s.world.Character(world.Hero)
	dressed, state := ui.Digest(1).Text(s.world.Costume(world.Hero)), s.Devices.Digest().Text(hero.Name)
	for _, id := range s.holdings() {
		p := s.world.Prop(id)
		if state = state.Mix(s.propDigest(id)); heroWears(p) {
			dressed = dressed.Mix(s.propDigest(id))
		}
	}
	for name, n := range hero.Stats {
		state += ui.Digest(0).Text(name).Int(n) // a sum does not depend on the map's order
	}
	if !s.Begin(state.Mix(dressed)) {
		return
	}
	if dressed != s.dressed {
		s.dressed = dressed
		s.drawPortrait()
	}
	s.Panels.ComposeSide(func(c ui.Canvas, room image.Rectangle) []ui.Control {
		s.Canvas = c
		s.composeButtons(&room)
		s.composeHero(&room, hero)
		s.composeHands(&room)
		s.composePurse(&room)
		s.composeFigures(room, hero)
		return s.Controls
	})
}

// drawPortrait keeps a copy, since the picture cache soon forgets the face.
func (s *sidePanel) drawPortrait() {
	s.portrait = nil
	if face := s.face(world.Hero); !face.Ink().Empty() {
		s.portrait = framebuf.New(ui.SideWidth, portraitSize.Y)
		s.On(s.portrait).Portrait(s.portrait.Rect, face)
	}
}

// opens returns what shows a page of the inventory, or closes it if it is showing.
func (s *sidePanel) opens(page string) func() {
	return func() {
		v := s.inventory
		if !s.desktop.isOpen(v.pane) || v.shown == page {
			s.desktop.toggle(v.pane)
		}
		if s.desktop.isOpen(v.pane) {
			v.shown = page
		}
	}
}

func (s *sidePanel) composeHero(room *image.Rectangle, hero *world.Character) {
	if s.portrait != nil {
		r := ui.CutTop(room, portraitSize.Y, 1)
		s.Copy(s.portrait, r.Min)
		s.Add(ui.Control{Area: r, Name: "portrait", Hint: s.Sprintf("%s. Click for your character sheet.", s.name(world.Hero)), Activate: s.opens(sheetPage)})
	}
	var gauges []namedGauge
	for _, g := range gaugesOf(hero) {
		if g.Most > 0 {
			gauges = append(gauges, g)
		}
	}
	if len(gauges) == 0 {
		return
	}
	box := s.box(room, len(gauges)*gaugePitch)
	for _, g := range gauges {
		r := ui.CutTop(&box, gaugePitch, 0)
		g.Bar(r, s.Shade)
		s.Pen(s.Fonts.Small(), ui.Chalk).Label(r, r.Max.Y-3, g.figure())
		s.Add(ui.Control{Area: r, Name: g.name, Hint: g.About})
	}
}

// box takes a wooden one from the top of room, and returns its inside.
func (s *sidePanel) box(room *image.Rectangle, height int) image.Rectangle {
	r := ui.CutTop(room, height+2*ui.PlaqueBorder, sideGap)
	s.Inlay(r, s.Wood)
	return r.Inset(ui.PlaqueBorder)
}

func (s *sidePanel) composeHands(room *image.Rectangle) {
	if !s.arms && !s.remedy {
		return
	}
	box := s.box(room, cellSide)
	if box.Min.X++; !s.arms || !s.remedy {
		box.Min.X += cellSide / 2
	}
	if s.arms {
		s.composeWeapon(ui.CutLeft(&box, cellSide, 1))
	}
	if s.remedy {
		s.composeHealing(ui.CutLeft(&box, cellSide, 1))
	}
}

func (s *sidePanel) composeWeapon(cell image.Rectangle) {
	s.Slot(cell)
	name := "No weapon"
	if held := s.contents(world.Hero, func(p *world.Prop) bool { return isWorn(p) && p.Object.Slot == weaponSlot }); len(held) > 0 {
		s.icon(cell, held[0])
		name = s.name(held[0])
	} else {
		s.caption(cell, "bare hands", ui.Ash)
	}
	s.Add(ui.Control{Area: cell, Name: weaponSlot, Hint: s.withKey(s.Sprintf("%s. Click for your pack", name), settings.Inventory), Activate: s.opens(packPage)})
}

// composeHealing shows the strongest thing that heals, and counts them all. A click leaves the choice to a skill that counts them, if the hero has one.
func (s *sidePanel) composeHealing(cell image.Rectangle) {
	stock, skill := s.stock(healsTrait), world.NoProp
	for _, id := range s.holdings() {
		if p := s.thing(id); p != nil && isKnown(p) && p.Object.Traits[countsTrait].Text == healsTrait {
			skill = id
		}
	}
	if s.Slot(cell); stock.total() == 0 {
		s.caption(cell, "no healing", ui.Ash)
		s.Add(ui.Control{Area: cell, Name: healsTrait, Hint: "You have nothing that heals."})
		return
	}
	s.bareIcon(cell, s.thing(stock.strongest))
	s.count(cell, stock.figure())
	s.Add(ui.Control{
		Area: cell, Name: healsTrait, Hint: s.Sprintf("Things that heal: %d. Click to use one.", stock.total()),
		Activate: func() { s.desktop.act(use, cmp.Or(skill, stock.strongest)) },
	})
}

func (s *sidePanel) composePurse(room *image.Rectangle) {
	if s.money == nil {
		return
	}
	r, count := s.box(room, purseHeight), strconv.Itoa(s.total(isMoney))
	s.Add(ui.Control{Area: r, Name: moneyTrait, Hint: s.Sprintf("Your money: %s", count)})
	place := ui.CutLeft(&r, cellSide-2, 0)
	coin, tint := s.presenter.Icon(&world.Prop{Object: s.money})
	s.Blitter.Draw(s.Clipped(place).Dst, coin, ui.Centre(place).Sub(ui.Centre(coin.Ink())), blitter.Style{Tint: tint})
	pen := s.Pen(s.Fonts.Body(), ui.Gold)
	if pen.Font.Width(count) > r.Dx() {
		pen.Font = s.Fonts.Small()
	}
	pen.Middle(r, count)
}

// composeFigures has as many of the character sheet's lines as fit.
func (s *sidePanel) composeFigures(room image.Rectangle, hero *world.Character) {
	const inset = 2
	stats := listStats(hero.Stats)
	if stats = stats[:min(len(stats), max(room.Dy()-2*ui.PlaqueBorder-2*inset, 0)/figurePitch)]; len(stats) == 0 {
		return
	}
	box := s.box(&room, len(stats)*figurePitch+2*inset).Inset(inset)
	for _, stat := range stats {
		r := ui.CutTop(&box, figurePitch, 0)
		s.Add(ui.Control{Area: r, Name: stat.name, Hint: s.Translate(stat.name) + " " + stat.figure, Activate: s.opens(sheetPage)})
		s.Pen(s.Fonts.Small(), ui.Gold).Left(ui.CutRight(&r, min(s.Fonts.Small().Width(stat.figure), r.Dx()), 3), stat.figure)
		r.Max.X = min(r.Max.X, r.Min.X+s.Fonts.Small().Width(stat.name))
		s.Pen(s.Fonts.Small(), ui.Chalk).Tight(r, ui.Baseline(r).Y, stat.name)
	}
}
