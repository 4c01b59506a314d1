package levelbuild

import (
	"path"

	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// scenery is how a clip stands, wherever it is used.
type scenery struct {
	footprint
	Light string // the kind that it gives
}

// placeScenery takes an object whose class is SHEET/CLIP.
func (b *builder) placeScenery(o *object) {
	sheet, clip := path.Dir(o.class), path.Base(o.class)
	s := b.loader.kinds.Scenery[sheet][clip]
	if s.Size == [2]int{} {
		s.Size = [2]int{(o.box.Dx() + cellSize/2) / cellSize, (o.box.Dy() + cellSize/2) / cellSize}
	}
	s.Flat, s.Open, s.Deck, s.Distort = o.flag("flat", s.Flat), o.flag("open", s.Open), o.flag("deck", s.Deck), o.flag("distort", s.Distort)
	s.Lift.units, s.Surface.units, s.Light = o.length("lift", s.Lift.units), o.length("surface", s.Surface.units), o.word("light", s.Light)
	if name := o.word("layer", ""); name != "" {
		o.report(s.Layer.UnmarshalText([]byte(name)))
	}
	if o.report(s.check(), b.loader.kinds.checkLight(s.Light)); !o.finish() {
		return
	}
	corner := o.corner(s.footprint)
	cells := s.cells(corner)
	front := b.walls.frontAt(cells, path.Ext(clip))
	onOpaque := anyCell(cells.Intersect(b.cells.bounds), func(at world.Cell) bool { return b.flags[b.cells.index(at)]&sight.BlocksSight != 0 })
	b.statics.add(model{footprint: s.footprint, sheet: sheet, clip: clip, hung: front != 0}, corner, sight.Prop{Cells: cells, Front: front, Face: onOpaque})
	b.cells.claim(cells, s.occupant(map[bool]occupant{false: building, true: natural}[path.Dir(sheet) == "nature"]))
	b.surfaces.raise(cells, world.Unit(s.Surface.units))
	b.lights.add(b.loader.kinds, s.Light, s.centre(corner), front)
}
