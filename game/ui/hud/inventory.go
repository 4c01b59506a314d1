package hud

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/game/ui/creator"
)

const (
	packColumns         = 7
	mostPackRows        = 6
	sideSlots           = 5 // down each side of the hero
	figureWidth         = 100
	pageKeysHeight      = 20
	packList            = "pack"
	packPage, sheetPage = "Pack", "Character"
)

// inventory is the window of what the hero wears, carries and knows.
type inventory struct {
	*pane
	turns int    // that the player has given the hero's figure
	shown string // packPage or sheetPage
}

func inventoryRect(play image.Rectangle) image.Rectangle {
	const rest = titleHeight + pageKeysHeight + sideSlots*cellSide + 2*gap + padding // the height without the pack
	rows := min(max((play.Dy()-rest)/cellSide, 1), mostPackRows)
	return ui.Sized(packColumns*cellSide+ui.ScrollBarWidth+2*padding, rest+rows*cellSide)
}

// newInventory puts it just left of the hero.
func newInventory(d *desktop) *inventory {
	v, r := &inventory{shown: packPage}, inventoryRect(d.play)
	v.pane = d.newWindow(v.update)
	v.close = func() {
		d.hide(v.pane)
		v.shown = packPage
	}
	v.turn = func() {
		if v.shown == packPage {
			v.shown = sheetPage
		} else {
			v.shown = packPage
		}
	}
	v.At, v.placed = image.Pt(max(d.play.Dx()/2-r.Dx()-heroSize.X*3/4, 0), max(d.play.Dy()-r.Dy(), 0)/2), true
	return v
}

func (v *inventory) update() {
	state, stats, dressed := v.contentsDigest(world.Hero).Int(v.turns).Text(v.shown), v.world.Character(world.Hero).Stats, v.presenter.Dressed(world.Hero)
	for name, n := range stats {
		state += ui.Digest(0).Text(name).Int(n) // a sum does not depend on the map's order
	}
	if dressed != nil {
		state = state.Int(dressed.Revision())
	}
	if !v.Begin(state) {
		return
	}
	pack := v.window(inventoryRect(v.play), v.name(world.Hero))
	v.Add(ui.Control{Area: v.Dst.Rect, Drop: v.into(world.Hero)})
	if v.composePageKeys(ui.CutTop(&pack, pageKeysHeight, gap)); v.shown == sheetPage {
		v.composeSheet(pack, v.world.Character(world.Hero))
		return
	}
	top := ui.CutTop(&pack, sideSlots*cellSide, gap)
	const bodyWidth = 2*cellSide + figureWidth
	if len(listStats(stats)) == 0 { // nothing stands beside the figure
		top.Min.X += (top.Dx() - bodyWidth) / 2
	}
	body := ui.CutLeft(&top, bodyWidth, 2)
	unslotted := v.composeSlots(body, dressed)
	v.composeFigure(ui.Box(body.Min.X+cellSide, body.Min.Y, figureWidth, body.Dy()), dressed)
	v.composeStats(top, stats)
	v.Add(ui.Control{Area: pack, Name: packList, Drop: v.into(world.Hero)})
	v.grid(packList, pack, append(unslotted, v.contents(world.Hero, isCarried)...), v.Slot)
}

func (v *inventory) composePageKeys(row image.Rectangle) {
	width := (row.Dx() - gap) / 2
	for _, page := range [...]string{packPage, sheetPage} {
		key := ui.CutLeft(&row, width, gap)
		if page == v.shown {
			v.Key(key, page)
		} else {
			v.Well(key)
			v.Pen(v.Fonts.Bold(), ui.Gold).Middle(key, page)
		}
		v.Add(ui.Control{Area: key, Name: page, Activate: func() { v.shown = page }})
	}
}

// slots returns where things are worn in this game, outermost first.
func (v *inventory) slots(dressed *outfit.Character) []string {
	used := map[string]bool{}
	for _, object := range v.world.Defs.Objects {
		used[object.Slot] = true
	}
	delete(used, "")
	var order []string
	if dressed != nil {
		order = dressed.Template().Slots
	}
	return slices.SortedFunc(maps.Keys(used), func(a, b string) int {
		return cmp.Or(slices.Index(order, b)-slices.Index(order, a), strings.Compare(a, b))
	})
}

// composeSlots puts half down each side of body. It returns what is worn in those that there is no room for.
func (v *inventory) composeSlots(body image.Rectangle, dressed *outfit.Character) (unslotted []world.PropID) {
	worn, slots := v.contents(world.Hero, isWorn), v.slots(dressed)
	slots = slots[:min(len(slots), 2*sideSlots)]
	left := (len(slots) + 1) / 2
	for i, slot := range slots {
		area := ui.Box(i/left*(body.Dx()-cellSide), i%left*cellSide+(sideSlots-left)*cellSide/2, cellSide, cellSide).Add(body.Min)
		v.Slot(area)
		v.Add(ui.Control{Area: area, Name: slot, Drop: v.wear})
		if n := slices.IndexFunc(worn, func(id world.PropID) bool { return v.world.Prop(id).Object.Slot == slot }); n >= 0 {
			v.item(area, worn[n])
			worn = slices.Delete(worn, n, n+1)
		} else {
			v.caption(area, slot, ui.Ash)
		}
	}
	return worn
}

// wear takes what was dropped on the hero or a slot.
func (v *inventory) wear(item uint64) {
	if p := v.world.Prop(world.PropID(item)); p != nil && !heroWears(p) {
		v.orders.do(sim.Command{Verb: sim.Wear, Prop: p.ID})
	}
}

func (v *inventory) composeFigure(area image.Rectangle, dressed *outfit.Character) {
	v.Fault(creator.DrawFigure(v.Canvas, area, dressed, v.turns))
	v.Add(ui.Control{Area: area, Name: "figure", Hint: "Click to turn", Drop: v.wear, Activate: func() {
		if v.orders.wantsThing() {
			v.orders.useOn(world.Hero)
		} else {
			v.turns++
		}
	}})
}

// composeStats shows the first few, which are those that gear changes, each on a plaque.
func (v *inventory) composeStats(area image.Rectangle, stats map[string]int) {
	const plaques = 3
	list, height := listStats(stats), (area.Dy()+2)/plaques-2
	for _, s := range list[:min(len(list), plaques)] {
		r := ui.CutTop(&area, height, 2)
		v.Inlay(r, v.Parchment)
		r = r.Inset(ui.PlaqueBorder)
		v.Pen(v.Fonts.Bold(), keywordInk).Centred(r, r.Min.Y+17, s.name)
		v.Pen(v.Fonts.Heading(), ui.Ink).Centred(r, r.Min.Y+38, s.figure)
	}
}
