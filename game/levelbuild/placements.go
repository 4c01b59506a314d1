package levelbuild

import (
	"cmp"
	"fmt"
	"math"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// readPlacement reads what props and eggs have in common.
func (f *mapFile) readPlacement(o *object) world.Placement {
	p := world.Placement{
		Origin: o.ID, Name: o.name, Script: o.text("script"), Ref: f.readName(o, "ref"), Hidden: o.flag("hidden", false),
		Facing: world.Facing(o.choice("facing", "south", world.FacingNames[:]...)),
		Aspect: uint8(o.number("aspect", 0, 0, math.MaxUint8)),
	}
	d3 := o.number("d3", 0, 0, math.MaxUint16)
	p.D1, p.D2 = uint8(o.number("d1", d3>>8, 0, math.MaxUint8)), uint8(o.number("d2", d3&math.MaxUint8, 0, math.MaxUint8))
	if o.ID <= 0 {
		o.fail("it needs an id above 0, by which saves know it")
	}
	if other := f.named[o.name]; other != nil && o.name != "" {
		o.fail("object %d has the same name", other.ID)
	}
	f.named[o.name] = o
	return p
}

// readName returns a property that names a prop, or that links to one in the editor.
func (f *mapFile) readName(o *object, property string) string {
	p, _ := o.take(property)
	if p.Type != tiled.ObjectProperty {
		return asset.Fold(p.Value)
	}
	for _, other := range f.objects {
		if other.ID == p.Int && other.name != "" {
			return other.name
		}
	}
	if p.Int != 0 {
		o.fail("%s links to object %d, which is missing or has no name", property, p.Int)
	}
	return ""
}

// store takes all the properties that are left.
func (o *object) store() (s world.Store) {
	for _, p := range o.unread {
		v := world.Value{Kind: world.TextValue, Text: p.Value}
		switch p.Type {
		case tiled.StringProperty:
		case tiled.IntProperty:
			v = world.Value{Kind: world.IntValue, Int: int64(p.Int)}
		case tiled.BoolProperty:
			if v = (world.Value{Kind: world.BoolValue}); p.Bool {
				v.Int = 1
			}
		default:
			o.fail("the property %q is a %v, but a prop stores only a string, an int or a bool", p.Name, p.Type)
		}
		if s == nil {
			s = world.Store{}
		}
		s[asset.Fold(p.Name)] = v
	}
	o.unread = nil
	return s
}

// add takes a placement whose other properties have been read, and reports whether it is sound.
func (b *builder) add(o *object, p world.Placement) bool {
	if p.Storage = o.store(); !p.Pos.Cell().In(b.cells.bounds) {
		o.fail("it is off the map")
	}
	if o.report(b.loader.quota.take(b.Map.Map.ID, usageOf(&p))); !o.failed {
		b.placements = append(b.placements, p)
	}
	return !o.failed
}

func (b *builder) placeProp(o *object, kind *world.Object) {
	p := b.file.readPlacement(o)
	s, err := footprintOf(kind, p.Facing)
	o.report(err, b.loader.kinds.checkLight(kind.Look.Light))
	corner := o.corner(s)
	cells := s.cells(corner)
	p.Object, p.Pos = kind, s.centre(corner)
	if p.Inside, err = ParseGoods(o.text("inside"), b.loader.objects); err == nil {
		err = checkRoom(kind, p.Inside)
	}
	if err != nil {
		o.fail("inside: %v", err)
	}
	if kind.Stacks {
		count := o.number("count", max(int(p.D1)<<8|int(p.D2), 1), 1, math.MaxUint16)
		p.D1, p.D2 = uint8(count>>8), uint8(count)
	} else if o.number("count", 1, 1, math.MaxUint16) != 1 {
		o.fail("%s does not stack, so it has no count", kind.ID)
	}
	first := world.Cell(cells.Min)
	w, walled := b.walls[first]
	switch inWall := kind.Door && walled; {
	case kind.Door && !kind.Fixed:
		o.fail("a door must be fixed")
	case kind.Door && !walled && kind.Look.Sheet == "" && b.drawing == nil:
		o.fail("a door with no art of its own must stand on a wall's cell, and %d,%d is not one", first.X, first.Y)
	case inWall && w.door:
		o.fail("there is already a door here")
	case kind.Door && p.Aspect > 1, !kind.Door && int(p.Aspect) >= len(kind.Look.Clips) && p.Aspect > 0 && kind.Look.Sheet != "":
		o.fail("%s has no aspect %d", kind.ID, p.Aspect)
	case inWall:
		w.door, p.Pos = true, first.Centre()
		b.walls[first] = w
	}
	if !b.add(o, p) {
		return
	}
	if b.drawing != nil && o.Tile != nil && kind.Look.Sheet == "" {
		b.drawing.props.add(o, kind)
	}
	b.cells.claim(cells, map[bool]occupant{false: reserved, true: solidProp}[kind.Solid && !kind.Door])
	if kind.Fixed {
		b.surfaces.raise(cells, kind.Surface)
	}
}

// finishProp puts one on whatever surface is under it, and shows it with the scenery if it is fixed.
func (b *builder) finishProp(p *world.Placement) {
	kind, at := p.Object, p.Pos.Cell()
	if !kind.Fixed || !kind.Solid && !kind.Door && kind.Surface == 0 {
		p.Pos.Z = b.surfaces[at]
	}
	if !kind.Fixed {
		return
	}
	b.Fixtures[p.Origin] = int32(len(b.statics.props))
	if kind.Door && b.walls[at].door && kind.Look.Sheet == "" {
		b.walls.addDoor(&b.statics, at)
		return
	}
	m, corner, _ := modelOf(kind, p.Facing, p.Pos) // placeProp has checked the footprint
	prop := sight.Prop{Cells: m.cells(corner)}
	if kind.Door {
		prop.Flags, prop.Door = sight.BlocksSight, true
	} else {
		prop.Front = b.walls.frontAt(prop.Cells, "."+m.sides[:1])
	}
	var tiles aspectTiles
	if b.drawing != nil {
		tiles = b.drawing.props.of(kind, p.Origin)
	}
	b.statics.addFixture(m, kind.Look.Clips, tiles, corner, prop)
	b.lights.add(b.loader.kinds, kind.Look.Light, world.Pos{X: p.Pos.X, Y: p.Pos.Y}, prop.Front)
}

func footprintOf(kind *world.Object, facing world.Facing) (footprint, error) {
	s := footprint{Size: kind.Size, Layer: map[bool]layer{false: low, true: large}[kind.Fixed]}
	if facing == world.East || facing == world.West {
		s.Size = [2]int{s.Size[1], s.Size[0]}
	}
	var err error
	if kind.Look.Layer != "" {
		err = s.Layer.UnmarshalText([]byte(kind.Look.Layer))
	}
	if kind.Fixed && len(kind.Look.Clips) > maxAspects {
		err = fmt.Errorf("a fixed object has at most %d clips", maxAspects)
	}
	if err = cmp.Or(err, s.check()); err != nil {
		return footprint{}, fmt.Errorf("%s: %w", kind.ID, err)
	}
	return s, nil
}

// modelOf returns that of a prop, less its clip, and the corner of its footprint.
// If its sheet lacks the side that it faces, the opposite one will do.
func modelOf(kind *world.Object, facing world.Facing, middle world.Pos) (m model, corner world.Pos, err error) {
	m.sheet, m.sides = kind.Look.Sheet, cmp.Or(map[world.Facing]string{world.North: "n se", world.East: "e ws", world.West: "w es"}[facing], "s ne")
	m.footprint, err = footprintOf(kind, facing)
	m.Lift.units = int(middle.Z)
	half := m.centre(world.Pos{})
	return m, world.Pos{X: middle.X - half.X, Y: middle.Y - half.Y}, err
}
