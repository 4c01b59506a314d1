package levelbuild

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// margin keeps walkers far enough inside the extent to be seen whole.
var margin = image.Rectangle{Min: image.Pt(32, 80), Max: image.Pt(-32, -16)}

// headroom is what the default extent leaves above the map, for whatever stands at its top.
const headroom = 128

// builder makes a Map of a file. It reads each object, and hands it to the part that keeps its kind.
type builder struct {
	*Map
	file       *mapFile
	flags      []sight.Flags // of the ground, by cell
	walls      wallMap
	surfaces   surfaces
	statics    staticList
	placements []world.Placement
}

func (l *Loader) build(id, name string, source *tiled.Map) (*Map, error) {
	m := &Map{Fixtures: map[int]int32{}, Scale: 1, name: name, loader: l}
	m.Map = &world.Map{ID: id, Opaque: m.cells.isOpaque}
	drawn, doubt := l.kinds.isDrawn(source)
	if doubt != nil {
		m.Warnings = []error{doubt}
	}
	build := l.buildPlan
	if drawn {
		build = l.buildDrawn
	}
	if err := build(m, source); err != nil {
		return nil, err
	}
	return m, nil
}

// admit refuses a map of either kind that lacks a file or is too large, and otherwise counts its cells.
func (l *Loader) admit(id string, source *tiled.Map, bounds image.Rectangle) error {
	switch {
	case source.Outside != nil || source.LostTemplate != nil:
		return cmp.Or(source.Outside, source.LostTemplate)
	case bounds.Empty() || max(bounds.Dx(), bounds.Dy()) > maxSide:
		return source.Errorf("a level is 1 to %d cells a side", maxSide)
	}
	l.quota.begin(id)
	if err := l.quota.take(id, usage{cells: int64(bounds.Dx() * bounds.Dy())}); err != nil {
		return source.Errorf("%v", err)
	}
	return nil
}

// skyAmbient is the ambient of a level that is lit by the clock.
const skyAmbient = "sky"

// readProperties takes those that both kinds of map have, and returns the rest.
func (m *Map) readProperties(file *mapFile, usualAmbient string) *properties {
	f := &properties{errs: &file.errs, source: file.Source, title: "the map", unread: file.Properties}
	m.Map.Title, m.Map.Indoors = cmp.Or(f.text("title"), m.Map.ID), f.flag("indoors", false)
	f.flag("drawn", false)
	if text := cmp.Or(f.word("ambient", ""), usualAmbient); text != skyAmbient {
		var fixed colour
		if err := fixed.UnmarshalText([]byte(withoutAlpha(text))); err != nil {
			f.fail("ambient: %v, nor %s", err, skyAmbient)
		}
		m.Ambient = &fixed.Color
	}
	return f
}

func (l *Loader) buildPlan(m *Map, source *tiled.Map) (err error) {
	bounds := source.Bounds
	switch tile := source.TileSize; {
	case l.kinds.doc == nil:
		return source.Errorf("the map is a plan, so the game needs a %s: write one, or borrow terrain in game.toml", kindsFile)
	case source.Orientation != tiled.Orthogonal || source.Infinite || tile.X != tile.Y:
		return source.Errorf("a plan must be a finite, orthogonal map of square tiles")
	}
	if err := l.admit(m.Map.ID, source, bounds); err != nil {
		return err
	}
	file := &mapFile{Map: source, named: map[string]*object{}}
	f := m.readProperties(file, skyAmbient)
	base := f.word("ground", void)
	m.extent, err = parseExtent(f.text("extent"), bounds.Size())
	noGround := l.kinds.checkGrounds([]string{base})
	if f.report(noGround, err); noGround != nil {
		base = void
	}
	f.finish()
	file.readObjects()
	if m.ground, err = newGroundMap(l.kinds, file, base); err != nil {
		return errors.Join(append(file.errs, err)...)
	}
	m.cells, m.Map.Terrain = newCellMap(bounds), planTerrain{m}
	b := builder{Map: m, file: file, walls: wallMap{}, surfaces: surfaces{}}
	b.readLayers()
	b.placeObjects()
	if len(file.errs) > 0 {
		return errors.Join(file.errs...)
	}
	// Clones have no spare room.
	m.Map.Grid, m.Map.Props, m.looks, m.sightProps = m.walkable(), slices.Clone(b.placements), slices.Clone(b.statics.looks), slices.Clone(b.statics.props)
	m.Sight = sight.NewMap(bounds.Dx(), bounds.Dy(), b.flags, m.sightProps)
	return nil
}

// parseExtent takes the size of the map, in cells. With no text it gives the most that there is to show.
func parseExtent(text string, size image.Point) (r image.Rectangle, err error) {
	whole := image.Rect(-32*size.Y-margin.Min.X, -headroom, 32*size.X-margin.Max.X, 16*(size.X+size.Y)-margin.Max.Y)
	if text == "" {
		return whole, nil
	}
	words := strings.Fields(strings.ReplaceAll(text, ",", " "))
	if _, err := fmt.Sscanf(strings.Join(words, " ")+";", "%d %d %d %d;", &r.Min.X, &r.Min.Y, &r.Max.X, &r.Max.Y); err != nil || r.Empty() || !r.In(whole) {
		return whole, fmt.Errorf("the extent must be the left, top, right and bottom of some isometric pixels within %v, not %q", whole, text)
	}
	return r, nil
}

// readLayers takes the ground and the walls, each layer over those before it.
func (b *builder) readLayers() {
	objects, kinds := b.file.objects, b.loader.kinds
	for _, l := range b.file.Layers {
		if l.Kind == tiled.TileLayer {
			if l.Offset != (tiled.Point{}) {
				b.file.errs.add(l.Errorf("the tile layer %q has an offset", l.Name))
			}
			b.ground.paintTiles(b.file, l)
			b.walls.readTiles(kinds, &b.cells, b.file, l)
		}
		for ; len(objects) > 0 && objects[0].layer == l; objects = objects[1:] {
			switch o := objects[0]; o.class {
			case "ground":
				in, seed := b.file.readArea(o), seedOf(o.name)
				if o.report(kinds.checkGrounds([]string{o.name})); o.finish() {
					b.ground.Paint(b.ground.kindOf(o.name), in.cells(), func(p world.Pos) bool { return in.holds(p, seed) })
				}
			case "walls":
				b.walls.readPlan(kinds, &b.cells, o)
			}
		}
	}
	b.lights.addGround(kinds, b.ground, b.cells.bounds)
	b.groundLights, b.flags = len(b.lights), b.ground.flags(b.cells.bounds)
	for i, flags := range b.flags {
		if flags&(sight.BlocksSight|sight.Window) != 0 {
			b.cells.opaque[i] = stopsSight
		}
	}
}

func (b *builder) inDoubt(o *object) bool {
	names := o.class
	for _, list := range []string{"inside", "brood"} {
		if p := o.Properties.Get(list); p != nil {
			names += " " + p.Value
		}
	}
	return b.loader.InDoubt != nil && Mentions(names, b.loader.InDoubt)
}

// Mentions reports whether any word of a list of goods or monsters passes a test.
func Mentions(list string, test func(word string) bool) bool {
	return slices.ContainsFunc(strings.FieldsFunc(asset.Fold(list), func(c rune) bool { return strings.ContainsRune(" ,()", c) }), test)
}

// placeObjects has a case for each class of object.
func (b *builder) placeObjects() {
	var scatters []*object
	for _, o := range b.file.objects {
		if len(b.file.errs) == maxErrors {
			return
		}
		egg, isEgg := eggKinds[o.class]
		switch kind := b.loader.objects[o.class]; {
		case o.class == "ground" || o.class == "walls" || b.inDoubt(o):
		case o.class == "scatter":
			scatters = append(scatters, o)
		case isEgg:
			b.placeEgg(o, egg)
		case kind != nil:
			b.placeProp(o, kind)
		case strings.Contains(o.class, "/"):
			b.placeScenery(o)
		default:
			o.fail("the class %q is not an object's id, SHEET/CLIP, ground, walls, scatter, mark, monsters, sound, trigger, room or way", o.class)
		}
	}
	b.walls.addTo(&b.statics, &b.cells)
	// Editors may reorder objects, so only their ids decide the order of the props.
	slices.SortFunc(b.placements, func(p, q world.Placement) int { return p.Origin - q.Origin })
	for i := range b.placements {
		if p := &b.placements[i]; p.Object != nil {
			b.finishProp(p)
		}
	}
	for _, o := range scatters {
		b.scatter(o)
	}
}
