package plan

import (
	"fmt"
	"image"
	"io/fs"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sight"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/content/internal/terrain"
	"github.com/sapper-engine/sapper/game/level"
)

// Place is the part of a level that never changes. It is read-only.
type Place struct {
	Title  string
	Grid   *world.Grid
	Chart  *framebuf.Surface
	Sight  *sight.Map
	People []Person // the hero first

	extent  image.Rectangle
	sources []source
	scenes  [view.Projections]func() (*scene.Scene, error)
}

// occupant is what has taken a cell. The later ones win.
type occupant uint8

const (
	vacant occupant = iota
	strewn
	decked
	grown // this and built block the way
	built
)

// margin keeps walkers far enough inside the extent to be seen whole.
var margin = image.Rectangle{Min: image.Pt(32, 80), Max: image.Pt(-32, -16)}

type builder struct {
	file
	doc       *asset.Document
	fsys      fs.FS
	objects   catalogue
	kinds     []*terrain.Kind
	terrain   *terrain.Map
	occupants []occupant    // by cell
	flags     []sight.Flags // of the ground, by cell
	walled    map[image.Point]bool
	props     []sight.Prop
	things    []thing
	sources   []source
	people    []Person
}

// Load reads a level file and the art of its ground.
func Load(fsys fs.FS, name string) (*Place, error) {
	b := builder{fsys: fsys, objects: catalogue{known: map[tile]objectID{}}, walled: map[image.Point]bool{}}
	var err error
	if b.doc, err = asset.ReadDocument(fsys, name, &b.file); err != nil {
		return nil, err
	}
	for _, step := range []func() error{b.check, b.checkLights, b.paintGround, b.furnish} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	p := &Place{Title: b.Title, Grid: b.grid(), People: b.people, extent: b.extent(), sources: b.sources}
	p.Sight = sight.NewMap(b.Side, b.Side, b.flags, b.props)
	p.Chart = level.NewChart(p.Grid, b.chartColours())
	for in := range view.Projection(view.Projections) {
		p.scenes[in] = sync.OnceValues(func() (*scene.Scene, error) { return b.scene(in, p.Sight) })
	}
	return p, nil
}

func (b *builder) check() error {
	switch {
	case b.Side < 1 || b.Side > maxSide:
		return b.doc.Errorf("side", "the side must be 1 to %d cells", maxSide)
	case b.extent().Empty() || !b.extent().In(image.Rect(-32*b.Side, 0, 32*b.Side, 32*b.Side)):
		return b.doc.Errorf("extent", "the extent must lie on the grid")
	case len(b.Ground) < 1 || len(b.Ground) > terrain.MaxKinds:
		return b.doc.Errorf("ground", "there must be 1 to %d kinds of ground", terrain.MaxKinds)
	}
	return nil
}

func (b *builder) furnish() error {
	b.occupants = make([]occupant, b.Side*b.Side)
	b.flags = b.flagGround()
	for i, w := range b.Walls {
		if err := b.placeWalls(w); err != nil {
			return b.doc.Errorf(fmt.Sprintf("walls.%d.plan", i), "%v", err)
		}
	}
	if err := b.placeProps(); err != nil {
		return err
	}
	if err := b.placePeople(); err != nil {
		return err
	}
	for i := range b.Scatter {
		if err := b.strew(&b.Scatter[i]); err != nil {
			return b.doc.Errorf(fmt.Sprint("scatter.", i), "%v", err)
		}
	}
	return nil
}

func (b *builder) grid() *world.Grid {
	grid := world.NewGrid(b.Side, b.Side)
	walkable := image.Rectangle{Min: b.extent().Min.Add(margin.Min), Max: b.extent().Max.Add(margin.Max)}
	for i, by := range b.occupants {
		cell := world.Cell{X: i % b.Side, Y: i / b.Side}
		if by >= grown || by != decked && b.kinds[b.terrain.Main(cell)].Liquid() || !view.Project(cell.Centre()).In(walkable) {
			grid.Block(cell)
		}
	}
	return grid
}

func (b *builder) chartColours() func(world.Cell) framebuf.Color {
	occupants := map[occupant]framebuf.Color{
		decked: framebuf.RGB(0x9C, 0x80, 0x58), grown: framebuf.RGB(0x2C, 0x42, 0x22), built: framebuf.RGB(0xD0, 0xBC, 0x98),
	}
	grounds := make([]framebuf.Color, len(b.kinds))
	for i, k := range b.kinds {
		grounds[i] = k.Colour()
	}
	return func(c world.Cell) framebuf.Color {
		if !view.Project(c.Centre()).In(b.extent()) {
			return 0
		}
		if colour, shown := occupants[b.occupants[c.Y*b.Side+c.X]]; shown {
			return colour
		}
		return grounds[b.terrain.Main(c)]
	}
}
