package levelbuild

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/levelbuild/internal/terrain"
)

// occupant is what has taken a cell. The later ones win.
type occupant uint8

const (
	vacant occupant = iota
	strewn
	furnished // by a solid prop, which is the world's to block
	decked
	grown // this and built block the way
	built
)

// margin keeps walkers far enough inside the extent to be seen whole.
var margin = image.Rectangle{Min: image.Pt(32, 80), Max: image.Pt(-32, -16)}

// headroom is what the default extent leaves above the map, for whatever stands at its top.
const headroom = 128

// maxErrors is how many of a map's mistakes are reported.
const maxErrors = 20

type builder struct {
	*kinds
	atlas   *Loader
	id      string
	fsys    fs.FS
	file    *tiled.Map
	objects []*object
	named   map[string]*object
	errs    []error
	effort  int64 // spent on shapes

	bounds    image.Rectangle // in cells
	extent    image.Rectangle // the isometric pixels that the camera keeps to
	grounds   []*ground       // those in use, from the lowest up
	terrain   *terrain.Map
	occupants []occupant    // by cell
	flags     []sight.Flags // of the ground, by cell
	opaque    []bool        // by cell, without the doors
	walls     map[image.Point]wall
	surfaces  map[image.Point]world.Unit

	catalogue  catalogue
	props      []sight.Prop
	things     thingList
	sources    []source
	placements []world.Placement
	fixtures   map[int]int32
}

func (b *builder) report(err error) {
	if len(b.errs) < maxErrors {
		b.errs = append(b.errs, err)
	}
}

func (b *builder) index(c world.Cell) int { return c.Y*b.bounds.Max.X + c.X }

func (b *builder) build(id string) (*world.Map, error) {
	b.bounds = b.file.Bounds
	switch tile := b.file.TileSize; {
	case b.file.Orientation != tiled.Orthogonal || b.file.Infinite || tile.X != tile.Y:
		return nil, b.file.Errorf("a level must be a finite, orthogonal map of square tiles")
	case b.file.Outside != nil || b.file.LostTemplate != nil:
		return nil, cmp.Or(b.file.Outside, b.file.LostTemplate)
	case b.bounds.Empty() || max(b.bounds.Dx(), b.bounds.Dy()) > maxSide:
		return nil, b.file.Errorf("a level is 1 to %d cells a side", maxSide)
	}
	b.id = id
	b.atlas.quota.begin(id)
	if err := b.atlas.quota.take(id, usage{cells: int64(b.bounds.Dx() * b.bounds.Dy())}); err != nil {
		return nil, b.file.Errorf("%v", err)
	}
	f := fields{b: b, source: b.file.Source, title: "the map", unread: b.file.Properties}
	m := &world.Map{ID: id, Title: cmp.Or(f.text("title"), id), Indoors: f.flag("indoors", false), Opaque: b.opaqueAt, Ground: b.groundName}
	base := f.word("ground", void)
	if f.report(b.checkGrounds([]string{base}), b.setExtent(f.text("extent"))); !f.finish() {
		return nil, errors.Join(b.errs...)
	}
	b.readObjects()
	if err := b.chooseGrounds(base); err != nil {
		return nil, err
	}
	cells := b.bounds.Dx() * b.bounds.Dy()
	b.occupants, b.flags, b.opaque = make([]occupant, cells), make([]sight.Flags, cells), make([]bool, cells)
	b.walls, b.surfaces, b.named = map[image.Point]wall{}, map[image.Point]world.Unit{}, map[string]*object{}
	b.layLayers()
	b.furnish()
	m.Grid = b.grid()
	b.file, b.objects, b.named, b.walls, b.surfaces = nil, nil, nil, nil, nil // the Place keeps the builder, but needs none of these
	b.things.finish()
	b.props, b.placements, b.catalogue.known = slices.Clone(b.props), slices.Clone(b.placements), nil
	m.Props = b.placements
	return m, errors.Join(b.errs...)
}

func (b *builder) setExtent(text string) error {
	size := b.bounds.Size()
	b.extent = image.Rect(-32*size.Y-margin.Min.X, -headroom, 32*size.X-margin.Max.X, 16*(size.X+size.Y)-margin.Max.Y)
	if text == "" {
		return nil
	}
	var r image.Rectangle
	words := strings.Fields(strings.ReplaceAll(text, ",", " "))
	if _, err := fmt.Sscanf(strings.Join(words, " ")+";", "%d %d %d %d;", &r.Min.X, &r.Min.Y, &r.Max.X, &r.Max.Y); err != nil || r.Empty() || !r.In(b.extent) {
		return fmt.Errorf("the extent must be the left, top, right and bottom of some isometric pixels within %v, not %q", b.extent, text)
	}
	b.extent = r
	return nil
}

// layLayers takes the ground and the walls, each layer over those before it.
func (b *builder) layLayers() {
	objects := b.objects
	for _, l := range b.file.Layers {
		if l.Kind == tiled.TileLayer {
			if l.Offset != (tiled.Point{}) {
				b.report(l.Errorf("the tile layer %q has an offset", l.Name))
			}
			b.paintTiles(l)
			b.readTiles(l)
		}
		for ; len(objects) > 0 && objects[0].layer == l; objects = objects[1:] {
			switch o := objects[0]; o.class {
			case "ground":
				b.paintShape(o)
			case "walls":
				b.readPlan(o)
			}
		}
	}
	b.lightGround()
	b.flagGround()
}

func (b *builder) furnish() {
	var scatters []*object
	for _, o := range b.objects {
		if len(b.errs) == maxErrors {
			return
		}
		egg, isEgg := eggKinds[o.class]
		switch kind := b.atlas.objects[o.class]; {
		case o.class == "ground" || o.class == "walls":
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
	b.raiseWalls()
	// Editors may reorder objects, so only their ids decide the order of the props.
	slices.SortFunc(b.placements, func(p, q world.Placement) int { return p.Origin - q.Origin })
	for i := range b.placements {
		if p := &b.placements[i]; p.Object != nil {
			b.settle(p)
		}
	}
	for _, o := range scatters {
		b.strew(o)
	}
}

func (b *builder) grid() *world.Grid {
	grid := world.NewGrid(b.bounds.Dx(), b.bounds.Dy())
	walkable := image.Rectangle{Min: b.extent.Min.Add(margin.Min), Max: b.extent.Max.Add(margin.Max)}
	for at := range terrain.Points(b.bounds) {
		cell := world.Cell(at)
		if by := b.occupants[b.index(cell)]; by >= grown || by != decked && b.groundAt(cell).Liquid || !view.Project(cell.Centre()).In(walkable) {
			grid.Block(cell)
		}
	}
	return grid
}

func (b *builder) opaqueAt(c world.Cell) bool {
	return image.Point(c).In(b.bounds) && b.opaque[b.index(c)]
}

func (b *builder) groundName(c world.Cell) string {
	if !image.Point(c).In(b.bounds) {
		return void
	}
	return b.groundAt(c).Name
}
