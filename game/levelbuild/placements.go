package levelbuild

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// readPlacement reads what props and eggs have in common.
func (b *builder) readPlacement(o *object) world.Placement {
	p := world.Placement{
		Origin: o.ID, Name: o.name, Script: o.text("script"), Ref: b.readName(o, "ref"), Hidden: o.flag("hidden", false),
		Facing: world.Facing(o.choice("facing", int(world.South), world.FacingNames[:]...)),
		Aspect: uint8(o.number("aspect", 0, 0, math.MaxUint8)),
	}
	d3 := o.number("d3", 0, 0, math.MaxUint16)
	p.D1, p.D2 = uint8(o.number("d1", d3>>8, 0, math.MaxUint8)), uint8(o.number("d2", d3&math.MaxUint8, 0, math.MaxUint8))
	if o.ID <= 0 {
		o.fail("it needs an id above 0, by which saves know it")
	}
	if other := b.named[o.name]; other != nil && o.name != "" {
		o.fail("object %d has the same name", other.ID)
	}
	b.named[o.name] = o
	return p
}

// readName returns a property that names a prop, or that links to one in the editor.
func (b *builder) readName(o *object, property string) string {
	p, _ := o.take(property)
	if p.Type != tiled.ObjectProperty {
		return asset.Fold(p.Value)
	}
	for _, other := range b.objects {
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
	if p.Storage = o.store(); !image.Point(p.Pos.Cell()).In(b.bounds) {
		o.fail("it is off the map")
	}
	if o.report(b.atlas.quota.take(b.id, usageOf(&p))); !o.failed {
		b.placements = append(b.placements, p)
	}
	return !o.failed
}

func (b *builder) placeProp(o *object, kind *world.Object) {
	p := b.readPlacement(o)
	s, err := stanceOf(kind, p.Facing)
	o.report(err, b.checkLight(kind.Look.Light))
	corner := o.corner(s)
	cells := s.cells(corner)
	p.Object, p.Pos = kind, s.centre(corner)
	if p.Inside, err = ParseGoods(o.text("inside"), b.atlas.objects); err == nil {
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
	w, walled := b.walls[cells.Min]
	switch inWall := kind.Door && walled; {
	case kind.Door && !kind.Fixed:
		o.fail("a door must be fixed")
	case kind.Door && !walled && kind.Look.Sheet == "":
		o.fail("a door with no art of its own must stand on a wall's cell, and %d,%d is not one", cells.Min.X, cells.Min.Y)
	case inWall && w.door:
		o.fail("there is already a door here")
	case kind.Door && p.Aspect > 1, !kind.Door && int(p.Aspect) >= len(kind.Look.Clips) && p.Aspect > 0 && kind.Look.Sheet != "":
		o.fail("%s has no aspect %d", kind.ID, p.Aspect)
	case inWall:
		w.door, p.Pos = true, world.Cell(cells.Min).Centre()
		b.walls[cells.Min] = w
	}
	if !b.add(o, p) {
		return
	}
	b.claim(cells, map[bool]occupant{false: strewn, true: furnished}[kind.Solid && !kind.Door])
	if kind.Fixed {
		b.raise(cells, kind.Surface)
	}
}

// settle puts a prop on whatever surface is under it, and shows it with the scenery if it is fixed.
func (b *builder) settle(p *world.Placement) {
	kind, at := p.Object, image.Point(p.Pos.Cell())
	if !kind.Fixed || !kind.Solid && !kind.Door && kind.Surface == 0 {
		p.Pos.Z = b.surfaces[at]
	}
	if !kind.Fixed {
		return
	}
	b.fixtures[p.Origin] = int32(len(b.props))
	if kind.Door && b.walls[at].door && kind.Look.Sheet == "" {
		b.hangDoor(at)
		return
	}
	t, _ := thingOf(kind, p.Facing, p.Pos, &b.catalogue) // placeProp has checked the stance
	t.fixture = true
	prop := sight.Prop{Cells: t.cells(t.corner)}
	if kind.Door {
		prop.Flags, prop.Door = sight.BlocksSight, true
	} else {
		prop.Front = b.frontOnWall("."+t.sides[:1], prop.Cells.Min)
	}
	for t.aspect = range len(kind.Look.Clips) {
		t.hung, t.when = prop.Front != 0, scene.Condition{Switch: int32(len(b.props)), States: statesOf(t.aspect)}
		if t.aspect == len(kind.Look.Clips)-1 {
			t.when.States |= math.MaxUint32 << (sight.Hidden + t.aspect + 1)
		}
		b.things.add(t)
	}
	b.props = append(b.props, prop)
	b.shine(kind.Look.Light, world.Pos{X: p.Pos.X, Y: p.Pos.Y}, prop.Front)
}

// maxAspects is how many looks of a fixed prop a switch can choose between.
const maxAspects = 16

// statesOf returns the state of a fixture's switch that shows an aspect, as a set.
func statesOf(aspect int) uint32 {
	if aspect == 0 {
		return 1 << sight.Whole
	}
	return 1 << (sight.Hidden + aspect)
}

func stanceOf(kind *world.Object, facing world.Facing) (stance, error) {
	s := stance{Size: kind.Size, Layer: map[bool]layer{false: low, true: large}[kind.Fixed]}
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
		return stance{}, fmt.Errorf("%s: %w", kind.ID, err)
	}
	return s, nil
}

// thingOf returns the first aspect of a prop. If its sheet lacks the side that it faces, the opposite one will do.
func thingOf(kind *world.Object, facing world.Facing, middle world.Pos, objects *catalogue) (thing, error) {
	s, err := stanceOf(kind, facing)
	s.Lift.units = int(middle.Z)
	half := s.centre(world.Pos{})
	sides := map[world.Facing]string{world.North: "n se", world.East: "e ws", world.West: "w es"}[facing]
	return thing{
		stance: s, object: objects.object(kind.Look.Sheet, kind.Look.Clips...), sides: cmp.Or(sides, "s ne"),
		corner: world.Pos{X: middle.X - half.X, Y: middle.Y - half.Y},
	}, err
}
