package hud

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
)

const (
	statPitch    = 17
	skillPitch   = 42
	mostStatRows = 4 // of two stats each, after which they scroll
)

// composeSheet fills the inventory's second page: the hero's face and gauges, their other stats, and what they know.
func (v *inventory) composeSheet(area image.Rectangle, hero *world.Character) {
	v.Inlay(area, v.Parchment)
	area = area.Inset(ui.PlaqueBorder + gap)
	head := ui.CutTop(&area, portraitSize.Y, 0)
	if face := v.face(world.Hero); face.Size() != (image.Point{}) {
		v.Portrait(ui.CutLeft(&head, portraitSize.X, 2*gap), face)
	}
	for _, g := range gaugesOf(hero) {
		if g.Most > 0 {
			row := ui.CutTop(&head, portraitSize.Y/3, 0)
			v.statLine(ui.CutTop(&row, statPitch-2, 0), stat{g.name, g.figure()})
			g.Bar(ui.CutTop(&row, 9, 0), v.Shade)
		}
	}
	if stats := listStats(hero.Stats); len(stats) > 0 {
		rows := (len(stats) + 1) / 2
		v.sheetHeading(&area, "Abilities")
		v.Rows("stats", ui.CutTop(&area, min(rows, mostStatRows)*statPitch, 0), rows, statPitch, func(row int, r image.Rectangle) {
			v.statLine(ui.CutLeft(&r, r.Dx()/2-2*gap, 4*gap), stats[2*row])
			if 2*row+1 < len(stats) {
				v.statLine(r, stats[2*row+1])
			}
		})
	}
	if known := v.contents(world.Hero, isKnown); len(known) > 0 {
		v.sheetHeading(&area, "Skills and spells")
		v.Rows("skills", area, len(known), skillPitch, func(row int, r image.Rectangle) { v.skillLine(r, known[row]) })
	}
}

// sheetHeading takes a line from the top of area, for some words with a rule after them.
func (v *inventory) sheetHeading(area *image.Rectangle, text string) {
	area.Min.Y += gap
	r := ui.CutTop(area, statPitch, 0)
	end := v.Pen(v.Fonts.Bold(), keywordInk).Text(ui.Baseline(r), text)
	v.Shade(image.Rect(end.X+gap, end.Y-4, r.Max.X, end.Y-3), keywordInk, blitter.Opaque/2)
}

// statLine joins a stat's name to its figure with dots.
func (v *inventory) statLine(r image.Rectangle, s stat) {
	at := ui.Baseline(r)
	figure := image.Pt(max(r.Max.X-v.Fonts.Bold().Width(s.figure), at.X), at.Y)
	v.Pen(v.Fonts.Small(), ui.Ink).Within(at, s.name, figure.X-at.X)
	v.Pen(v.Fonts.Bold(), ui.Ink).Within(figure, s.figure, r.Dx())
	for x := figure.X - gap; x > at.X+v.Fonts.Small().Width(s.name)+2; x -= 3 {
		v.Shade(ui.Box(x, at.Y-1, 1, 1), ui.Sepia, blitter.Opaque*2/3)
	}
}

func (v *inventory) skillLine(r image.Rectangle, id world.PropID) {
	v.Add(ui.Control{Area: r, Item: uint64(id)})
	cell := ui.CutLeft(&r, cellSide, gap)
	cell = ui.Box(cell.Min.X, ui.Centre(cell).Y-cellSide/2, cellSide, cellSide)
	v.Slot(cell)
	v.icon(cell, id)
	v.Pen(v.Fonts.Bold(), ui.Ink).Within(r.Min.Add(image.Pt(0, 13)), v.name(id), r.Dx())
	pen, about := v.Pen(v.Fonts.Small(), ui.Sepia), ui.Shortened(v.thing(id).Object.Traits["about"].Text)
	for start, line := range pen.Font.Lines(about, r.Dx()) {
		if start > 0 { // the tooltip has whatever does not fit
			pen.Within(r.Min.Add(image.Pt(0, 37)), about[start:], r.Dx())
			break
		}
		pen.Text(r.Min.Add(image.Pt(0, 25)), line)
	}
}
