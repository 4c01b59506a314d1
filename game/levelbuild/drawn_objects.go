package levelbuild

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/tilemap"
)

// startName is that of a start object that has none of its own.
const startName = "start"

// maxClassesCompared is how many of a map's unknown classes are searched for a likeness to a known one.
const maxClassesCompared = 256

// readDrawnObjects lists the props and eggs of a drawn map. The rest are scenery, shapes that block, lights,
// or meant for some other program.
func (b *builder) readDrawnObjects() {
	f, d := b.file, b.drawing
	d.tiles.Omit = map[*tiled.Object]bool{}
	d.props = newPropTiles(f.Map, b.loader.objects, d.grid.Zoom)
	ids, told := map[int]bool{}, map[string]bool{}
	warn := func(topic string, warning error) {
		if !told[topic] && len(told) < maxErrors {
			told[topic], b.Warnings = true, append(b.Warnings, warning)
		}
	}
	var starts []*object
	slips := map[string]string{} // the suggestion for each unknown class
	for _, l := range f.Layers {
		for i := range l.Objects {
			from := &l.Objects[i]
			class := asset.Fold(from.Class)
			_, egg := eggKinds[class]
			prop, script := b.loader.objects[class] != nil, from.Properties.Get("script")
			switch {
			case from.Shape == tiled.TextShape:
				continue
			case (egg || prop) && script != nil && script.Type == tiled.FileProperty:
				warn(class+" file", from.Errorf("object %d (%s) is left out, because its script is a file; a script is named by a string, as MODULE.NAME", from.ID, class))
			case egg || prop:
				o := f.readObject(l, from)
				if ids[o.ID] && o.ID != 0 {
					o.fail("another object has the same id")
				}
				if ids[o.ID], d.tiles.Omit[from] = true, prop || class == "mark"; !o.failed {
					o.unread = ownProperties(o.unread, warn)
					f.objects = append(f.objects, o)
				}
			case tilemap.IsStart(from):
				d.tiles.Omit[from] = true
				starts = append(starts, f.readStart(l, from))
			case class == "" && propProperty(from) != "":
				warn("no class", from.Errorf("object %d has no class, so its property %q does nothing; give it or its tile the id of an object as its class", from.ID, propProperty(from)))
			case class != "":
				if _, known := slips[class]; !known && len(slips) < maxClassesCompared {
					slips[class] = asset.Suggest(class, slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(eggKinds)), maps.Keys(b.loader.objects))))
				}
				if meantAsProp(from, slips[class] != "") {
					warn(class, from.Errorf("object %d: the class %q is neither an object's id nor a kind of egg, so objects of that class do nothing%s",
						from.ID, from.Class, cmp.Or(slips[class], "; to make it a prop, define it in objects/")))
				}
			}
			b.addObjectLight(l, from)
		}
	}
	b.addStarts(starts, ids)
}

// propProperty returns the name of a property that only Sapper's props and eggs would have, or blank.
func propProperty(o *tiled.Object) string {
	for _, p := range o.Properties {
		if p.Type != tiled.FileProperty && slices.Contains([]string{"inside", "script", "ref", "to", "aspect", "d1", "d2", "d3"}, asset.Fold(p.Name)) {
			return p.Name
		}
	}
	return ""
}

// meantAsProp judges an object of an unknown class, which may be a slip for a known one.
// A class alone shows nothing if it is the tile's, since tilesets have classes of their own.
func meantAsProp(o *tiled.Object, slip bool) bool {
	switch {
	case propProperty(o) != "":
		return true
	case tilemap.IsConvention(o.Class):
		return false
	case o.Tile == nil || o.Class != o.Tile.Class:
		return slip || o.Properties.Get("light") == nil
	}
	return slip || slices.ContainsFunc(o.Properties, func(p tiled.Property) bool {
		return !isSceneryProperty(asset.Fold(p.Name)) && o.Tile.Properties.Get(p.Name) == nil
	})
}

// isSceneryProperty reports whether one says how a tile blocks or shines.
func isSceneryProperty(name string) bool {
	return tilemap.IsConvention(name) || slices.Contains(lightProperties, name)
}

// ownProperties leaves out those of scenery, and those that a store cannot hold.
func ownProperties(all tiled.Properties, warn func(topic string, warning error)) tiled.Properties {
	return slices.DeleteFunc(slices.Clone(all), func(p tiled.Property) bool {
		name := asset.Fold(p.Name)
		switch {
		case isSceneryProperty(name):
			return true
		case p.Type == tiled.StringProperty || p.Type == tiled.IntProperty || p.Type == tiled.BoolProperty || p.Type == tiled.ObjectProperty && (name == "ref" || name == "to"):
			return false
		}
		warn("property "+name, p.Errorf("the property %q is left out, because it is a %v; a prop stores only a string, an int or a bool", p.Name, p.Type))
		return true
	})
}

// readStart makes a mark of an object of any shape. It keeps only the facing, as the rest may be another program's.
func (f *mapFile) readStart(l *tiled.Layer, from *tiled.Object) *object {
	mark := *from
	mark.Class, mark.Name, mark.Rotation, mark.Points, mark.Properties = "mark", cmp.Or(asset.Fold(from.Name), startName), 0, nil, nil
	if p := from.Properties.Get("facing"); p != nil && slices.Contains(world.FacingNames[:], asset.Fold(p.Value)) {
		mark.Properties = tiled.Properties{*p}
	}
	if mark.Size == (tiled.Point{}) { // and not the corner of a cell, as a plan would have it
		mark.Shape = tiled.PointShape
	}
	return f.readObject(l, &mark)
}

// addStarts leaves out any that is off the map, or whose name or id is taken.
func (b *builder) addStarts(starts []*object, ids map[int]bool) {
	names := map[string]bool{}
	for _, o := range b.file.objects {
		names[o.name] = true
	}
	for _, o := range starts {
		if !o.failed && !names[o.name] && !ids[o.ID] && (footprint{}).centre(o.corner(footprint{})).Cell().In(b.cells.bounds) {
			names[o.name], ids[o.ID] = true, true
			b.file.objects, b.Starts = append(b.file.objects, o), append(b.Starts, o.ID)
		}
	}
}

// place gives an object of a drawn map its box. That of a tile ends where the tile stands.
func (d *drawing) place(o *object, units func(tiled.Point) image.Point) {
	if o.Tile == nil {
		at := units(o.At).Add(d.grid.Pos(image.Pt(o.layer.Offset.X.Round(), o.layer.Offset.Y.Round())))
		o.box = image.Rectangle{Min: at, Max: at.Add(units(o.Size))}.Canon()
		return
	}
	foot := d.grid.Pos(d.tiles.Foot(o.layer, o.Object))
	if o.standsIn = &d.grid.Mapping.Projection; *o.standsIn == view.Iso {
		o.box = image.Rectangle{Min: foot.Sub(image.Pt(cellSize, cellSize)), Max: foot}
		return
	}
	size := image.Rectangle{Max: units(o.Size)}.Canon().Size()
	o.box = image.Rectangle{Max: size}.Add(foot.Sub(image.Pt(size.X/2, size.Y)))
}

// toFoot leads from the middle of a footprint to where a tile stands on it: straight down the screen, to its lowest point.
func (s footprint) toFoot(p view.Projection) image.Point {
	size := s.size().Mul(cellSize)
	if p == view.Iso {
		return image.Pt(1, 1).Mul((size.X + size.Y) / 4)
	}
	return image.Pt(0, size.Y/2)
}
