package hud

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/ui/creator"
)

const (
	packColumns  = 7
	mostPackRows = 6
	sideSlots    = 5 // down each side of the hero
	figureWidth  = 100
	sectionGap   = 4
	// inventoryRest is the inventory's height without its grid.
	inventoryRest = titleHeight + (sideSlots+1)*cellSide + 2*sectionGap + padding
)

func (h *HUD) inventoryRect() image.Rectangle {
	rows := min(max((h.play.Dy()-inventoryRest)/cellSide, 1), mostPackRows)
	return sized(packColumns*cellSide+barWidth+2*padding, inventoryRest+rows*cellSide)
}

// newInventory puts it just left of the hero.
func (h *HUD) newInventory() *pane {
	p, r := h.newWindow(), h.inventoryRect()
	p.at = image.Pt(max(h.play.Dx()/2-r.Dx()-heroSize.X*3/4, 0), max(h.play.Dy()-r.Dy(), 0)/2)
	p.placed = true
	facing := world.SouthEast
	p.state = func() digest {
		d := h.held(0, world.Hero).stats(h.world.Character(world.Hero).Stats).number(int(facing))
		if dressed := h.theatre.Dressed(world.Hero); dressed != nil {
			d = d.number(dressed.Revision())
		}
		return d
	}
	p.compose = func() {
		inner := p.frame(r, h.name(world.Hero))
		p.add(control{area: r, drop: func(id world.PropID) { h.put(id, world.Hero) }})
		body := sized(2*cellSide+figureWidth, sideSlots*cellSide).Add(inner.Min)
		unslotted := h.composeSlots(p, body)
		h.composeFigure(p, image.Rect(body.Min.X+cellSide, body.Min.Y, body.Max.X-cellSide, body.Max.Y), &facing)
		h.composeStats(p, image.Rect(body.Max.X+2, body.Min.Y, inner.Max.X, body.Max.Y))

		skills := image.Rect(inner.Min.X+cellSide, inner.Max.Y-cellSide, inner.Max.X, inner.Max.Y)
		p.Pen(ui.Bold(), ui.Gold).Label(p.picture, sized(cellSide+4, cellSide).Add(image.Pt(inner.Min.X, skills.Min.Y)), baseOf(skills).Y, "Skills")
		h.grid(p, "skills", skills, h.contents(world.Hero, isKnown), p.recess)

		pack := image.Rect(inner.Min.X, body.Max.Y+sectionGap, inner.Max.X, skills.Min.Y-sectionGap)
		p.add(control{area: pack, name: "pack", drop: func(id world.PropID) { h.put(id, world.Hero) }})
		carried := h.contents(world.Hero, func(prop *world.Prop) bool { return prop.Where == world.Carried })
		h.grid(p, "pack", pack, append(unslotted, carried...), p.recess)
	}
	return p
}

// slots returns where things are worn in this game, outermost first.
func (h *HUD) slots() []string {
	used := map[string]bool{}
	for _, object := range h.world.Defs.Objects {
		used[object.Slot] = true
	}
	delete(used, "")
	var order []string
	if dressed := h.theatre.Dressed(world.Hero); dressed != nil {
		order = dressed.Template().Slots
	}
	return slices.SortedFunc(maps.Keys(used), func(a, b string) int {
		return cmp.Or(slices.Index(order, b)-slices.Index(order, a), strings.Compare(a, b))
	})
}

// composeSlots puts half down each side of body. It returns what is worn in those that there is no room for.
func (h *HUD) composeSlots(p *pane, body image.Rectangle) (unslotted []world.PropID) {
	worn, slots := h.contents(world.Hero, func(prop *world.Prop) bool { return prop.Where == world.Worn }), h.slots()
	slots = slots[:min(len(slots), 2*sideSlots)]
	left := (len(slots) + 1) / 2
	for i, slot := range slots {
		area := sized(cellSide, cellSide).Add(body.Min).Add(image.Pt(i/left*(body.Dx()-cellSide), i%left*cellSide+(sideSlots-left)*cellSide/2))
		p.recess(area)
		p.add(control{area: area, name: slot, drop: h.wear})
		if n := slices.IndexFunc(worn, func(id world.PropID) bool { return h.world.Prop(id).Object.Slot == slot }); n >= 0 {
			h.thing(p, area, worn[n])
			worn = slices.Delete(worn, n, n+1)
		} else {
			p.caption(area, slot, ui.Ash)
		}
	}
	return worn
}

// wear takes what was dropped on the hero or a slot.
func (h *HUD) wear(id world.PropID) {
	if p := h.world.Prop(id); p != nil && (p.Where != world.Worn || p.Holder != world.Hero) {
		h.do(sim.Command{Verb: sim.Wear, Prop: id})
	}
}

func (h *HUD) composeFigure(p *pane, area image.Rectangle, facing *world.Facing) {
	const feetFromFloor = 6
	preview := creator.NewPreview(h.Canvas, area, feetFromFloor)
	preview.Backdrop(p.picture, h.Canvas)
	if dressed := h.theatre.Dressed(world.Hero); dressed != nil {
		h.report(dressed.Doll.Prepare(paperdoll.Only(paperdoll.Action(world.Stand))))
		preview.Draw(p.picture, dressed.Doll, paperdoll.Pose{Facing: uint8(*facing)})
	}
	p.add(control{area: area, name: "figure", hint: "Click to turn", drop: h.wear, click: func() {
		if target := h.sim.Board.Target; target != nil && target.On {
			h.do(sim.Command{Verb: sim.UseOn, Prop: target.Prop, Target: world.Hero})
		} else {
			*facing = (*facing + 1) % paperdoll.Facings
		}
	}})
}

// composeStats gives a stat one line, or two if its name and figure do not fit side by side.
func (h *HUD) composeStats(p *pane, area image.Rectangle) {
	p.Inlay(p.picture, area, p.Parchment)
	area = area.Inset(ui.PlaqueBorder + 3)
	var lines []stat
	for _, s := range listStats(h.world.Character(world.Hero).Stats) {
		if ui.Small().Width(s.name)+ui.Bold().Width(s.figure)+sectionGap > area.Dx() {
			lines, s.name = append(lines, stat{name: s.name}), ""
		}
		lines = append(lines, s)
	}
	p.rows("stats", area, len(lines), smallPitch, func(row int, r image.Rectangle) {
		s, at := lines[row], baseOf(r)
		width := ui.Bold().Width(s.figure)
		p.Pen(ui.Small(), ui.Ink).Within(p.picture, at, s.name, r.Dx()-width)
		p.Pen(ui.Bold(), ui.Ink).Within(p.picture, image.Pt(max(r.Max.X-width, at.X), at.Y), s.figure, r.Dx())
	})
}

type stat struct{ name, figure string }

// listStats pairs each stat with its maximum, and puts those that have one first. One that has none is left out while it is 0.
func listStats(stats map[string]int) []stat {
	var limited, plain []stat
	for _, name := range slices.Sorted(maps.Keys(stats)) {
		if strings.HasSuffix(name, boundSuffix) {
			continue
		}
		if most, found := stats[mostPrefix+name]; found {
			limited = append(limited, stat{spelled(name), strconv.Itoa(stats[name]) + "/" + strconv.Itoa(most)})
		} else if !strings.HasPrefix(name, mostPrefix) && stats[name] != 0 {
			plain = append(plain, stat{spelled(name), strconv.Itoa(stats[name])})
		}
	}
	return append(limited, plain...)
}
