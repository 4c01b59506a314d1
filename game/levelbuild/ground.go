package levelbuild

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/levelbuild/internal/terrain"
)

// ground is a kind of ground. Where two meet, the later in the list draws its edge over the other.
type ground struct {
	Name      string
	Sheet     string // in the group ground; the name if unset
	Edge      string // a sheet in ground/edges
	Liquid    bool   // as its art must be, which is not read until it is shown
	Flags     groundFlags
	Light     string
	Glows     bool // baked light leaves it alone, as it does any ground with a light
	Distort   bool
	Composite bool
	Faux      *growth

	key string // in the file
}

// void is the name of the lowest kind of ground, which is none.
const void = "void"

type groundFlags struct{ sight.Flags }

func (f *groundFlags) UnmarshalText(text []byte) error {
	for name := range strings.FieldsSeq(asset.Fold(string(text))) {
		flag := map[string]sight.Flags{"solid": sight.BlocksMovement, "opaque": sight.BlocksSight, "window": sight.Window}[name]
		if f.Flags |= flag; flag == 0 {
			return fmt.Errorf("flag %q is not one of solid, opaque, window", name)
		}
	}
	return nil
}

// readGroundArt loads each sheet once.
func (b *builder) readGroundArt(p view.Projection) ([]*terrain.Kind, error) {
	sheets := map[string]func() (*asset.Compiled, error){}
	for _, g := range b.grounds {
		for _, name := range []string{g.Sheet, "edges/" + g.Edge} {
			sheets[name] = sync.OnceValues(func() (*asset.Compiled, error) { return b.atlas.sheets.Open(artFolder(p) + "ground/" + name) })
		}
	}
	art := make([]*terrain.Kind, len(b.grounds))
	return art, inParallel(len(art), func(i int) (err error) {
		g, transition := b.grounds[i], &asset.Compiled{}
		if g.Name == void {
			art[i] = terrain.Void(p)
			return nil
		}
		if i > 0 { // the lowest kind never ends
			if transition, err = sheets["edges/"+g.Edge](); err != nil {
				return b.doc.Errorf(g.key+".edge", "%v", err)
			}
		}
		sheet, err := sheets[g.Sheet]()
		if err == nil {
			art[i], err = terrain.NewKind(sheet, transition, terrain.Options{Projection: p, Distort: g.Distort, Composite: g.Composite, Glows: g.Glows || g.Light != ""})
		}
		if err != nil {
			return b.doc.Errorf(g.key+".sheet", "%v", err)
		}
		if art[i].Liquid() != g.Liquid {
			return b.doc.Errorf(g.key+".liquid", "%s must have liquid = %t, to match its art", g.Name, art[i].Liquid())
		}
		return nil
	})
}

func (b *builder) groundColours() ([]framebuf.Color, error) {
	colours := make([]framebuf.Color, len(b.grounds))
	for i, g := range b.grounds {
		if g.Name == void {
			continue
		}
		sheet, err := b.atlas.sheets.Open(artFolder(view.Iso) + "ground/" + g.Sheet)
		if err == nil {
			colours[i], err = terrain.Colour(sheet)
		}
		if err != nil {
			return nil, b.doc.Errorf(g.key+".sheet", "%v", err)
		}
	}
	return colours, nil
}

// chooseGrounds lists the kinds that the map uses, and covers it with one.
func (b *builder) chooseGrounds(base string) error {
	used := map[string]bool{base: true}
	for _, l := range b.file.Layers {
		for at := range terrain.Points(l.Bounds.Intersect(b.bounds)) {
			class, _ := b.classAt(l, at)
			used[class] = true
		}
	}
	for _, o := range b.objects {
		used[o.name] = used[o.name] || o.class == "ground"
	}
	var liquid []bool
	for i := range b.Ground {
		if g := &b.Ground[i]; used[g.Name] {
			b.grounds, liquid = append(b.grounds, g), append(liquid, g.Liquid)
		}
	}
	if len(b.grounds) > terrain.MaxKinds {
		return b.file.Errorf("a map has at most %d kinds of ground, and this has %d", terrain.MaxKinds, len(b.grounds))
	}
	b.terrain = terrain.NewMap(b.bounds.Max, liquid)
	b.terrain.Paint(b.kindOf(base), b.bounds.Inset(-1), func(world.Pos) bool { return true })
	return nil
}

// kindOf returns the number of a ground in this map, or -1.
func (b *builder) kindOf(name string) int {
	return slices.IndexFunc(b.grounds, func(g *ground) bool { return g.Name == name })
}

// paintTiles goes from the lowest kind up, so that each reaches under the edges of the next.
func (b *builder) paintTiles(l *tiled.Layer) {
	cells := make([][]image.Point, len(b.grounds))
	for at := range terrain.Points(b.bounds) {
		if class, set := b.classAt(l, at); set && b.kindOf(class) >= 0 {
			cells[b.kindOf(class)] = append(cells[b.kindOf(class)], at)
		}
	}
	for kind := range cells {
		for _, at := range cells[kind] {
			b.terrain.SetTile(kind, world.Cell(at))
		}
	}
}

func (b *builder) paintShape(o *object) {
	in, seed := b.readArea(o), seedOf(o.name)
	if o.report(b.checkGrounds([]string{o.name})); o.finish() {
		b.terrain.Paint(b.kindOf(o.name), in.cells(), func(p world.Pos) bool { return in.holds(p, seed) })
	}
}

// groundAt returns the tile that gives a cell its name and flags.
func (b *builder) groundAt(c world.Cell) *ground { return b.grounds[b.terrain.Main(c)] }

// flagGround records the flags of each cell's tile, and claims the solid ones.
func (b *builder) flagGround() {
	for at := range terrain.Points(b.bounds) {
		cell := world.Cell(at)
		g, i := b.groundAt(cell), b.index(cell)
		if b.flags[i] = g.Flags.Flags; g.Faux != nil && g.Faux.sprouts(cell) {
			b.flags[i] |= sight.Faux
		}
		if b.opaque[i] = b.flags[i]&(sight.BlocksSight|sight.Window) != 0; b.flags[i]&sight.BlocksMovement != 0 {
			b.occupants[i] = grown
		}
	}
}
