package levelbuild

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/levelbuild/internal/terrain"
	"github.com/sapper-engine/sapper/internal/parallel"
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
	Faux      *randomArt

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

// groundMap is the ground of a level.
type groundMap struct {
	*terrain.Map
	kinds []*ground         // those in use, from the lowest up
	edits world.GroundEdits // that have been laid
}

// newGroundMap lists the kinds that a file uses, and covers its map with one.
func newGroundMap(k *kinds, file *mapFile, base string) (m groundMap, err error) {
	used := map[string]bool{base: true}
	for _, l := range file.Layers {
		for at := range world.CellsOf(l.Bounds.Intersect(file.Bounds)) {
			class, _ := file.classAt(l, at)
			used[class] = true
		}
	}
	for _, o := range file.objects {
		used[o.name] = used[o.name] || o.class == "ground"
	}
	var liquid []bool
	m.kinds, liquid = k.groundsNamed(used)
	if len(m.kinds) > terrain.MaxKinds {
		return m, file.Errorf("a map has at most %d kinds of ground, and this has %d", terrain.MaxKinds, len(m.kinds))
	}
	m.Map = terrain.NewMap(file.Bounds.Max, liquid)
	m.Paint(m.kindOf(base), file.Bounds.Inset(-1), func(world.Pos) bool { return true })
	return m, nil
}

// groundsNamed returns some kinds from the lowest up, and whether each is a liquid.
func (k *kinds) groundsNamed(names map[string]bool) (kinds []*ground, liquid []bool) {
	for i := range k.Ground {
		if g := &k.Ground[i]; names[g.Name] {
			kinds, liquid = append(kinds, g), append(liquid, g.Liquid)
		}
	}
	return kinds, liquid
}

// kindOf returns the number of a ground in this map, or -1.
func (m groundMap) kindOf(name string) int {
	return slices.IndexFunc(m.kinds, func(g *ground) bool { return g.Name == name })
}

// at returns the kind that gives a cell its name and flags.
func (m groundMap) at(c world.Cell) *ground { return m.kinds[m.Main(c)] }

// paintTiles goes from the lowest kind up, so that each reaches under the edges of the next.
func (m groundMap) paintTiles(file *mapFile, l *tiled.Layer) {
	cells := make([][]world.Cell, len(m.kinds))
	for at := range world.CellsOf(file.Bounds) {
		if class, set := file.classAt(l, at); set && m.kindOf(class) >= 0 {
			cells[m.kindOf(class)] = append(cells[m.kindOf(class)], at)
		}
	}
	for kind := range cells {
		for _, at := range cells[kind] {
			m.SetTile(kind, at)
		}
	}
}

// flags returns those of each cell.
func (m groundMap) flags(bounds image.Rectangle) []sight.Flags {
	flags := make([]sight.Flags, 0, bounds.Dx()*bounds.Dy())
	for cell := range world.CellsOf(bounds) {
		g := m.at(cell)
		own := g.Flags.Flags
		if g.Faux != nil && g.Faux.appearsAt(cell) {
			own |= sight.Faux
		}
		flags = append(flags, own)
	}
	return flags
}

// lay adds the ground under some cells to a scene, loading each sheet once. In the isometric view it keeps to the extent.
func (m groundMap) lay(out *scene.Builder, l *Loader, p view.Projection, cells, extent image.Rectangle, cache *picture.Cache) error {
	sheets := map[string]func() (*asset.Compiled, error){}
	for _, g := range m.kinds {
		for _, name := range []string{g.Sheet, "edges/" + g.Edge} {
			sheets[name] = sync.OnceValues(func() (*asset.Compiled, error) { return l.sheets.Open(artFolder(p) + "ground/" + name) })
		}
	}
	art, doc := make([]*terrain.Kind, len(m.kinds)), l.kinds.doc
	errs := parallel.Do(len(art), func(i int) (err error) {
		g, transition := m.kinds[i], &asset.Compiled{}
		if g.Name == void {
			art[i] = terrain.Void(p)
			return nil
		}
		if i > 0 { // the lowest kind never ends
			if transition, err = sheets["edges/"+g.Edge](); err != nil {
				return doc.Errorf(g.key+".edge", "%v", err)
			}
		}
		sheet, err := sheets[g.Sheet]()
		if err == nil {
			art[i], err = terrain.NewKind(sheet, transition, terrain.Options{Projection: p, Distort: g.Distort, Composite: g.Composite, Glows: g.Glows || g.Light != ""})
		}
		if err != nil {
			return doc.Errorf(g.key+".sheet", "%v", err)
		}
		if art[i].Liquid() != g.Liquid {
			return doc.Errorf(g.key+".liquid", "%s must have liquid = %t, to match its art", g.Name, art[i].Liquid())
		}
		return nil
	})
	if err := errors.Join(errs...); err != nil {
		return err
	} else if p == view.Iso {
		m.Lay(out, art, extent.Intersect(pixelsOf(cells, p)), cache)
	} else {
		m.LaySquares(out, art, cells, cache)
	}
	return nil
}

// colours returns that of each kind on a chart. The void is black.
func (m groundMap) colours(l *Loader) ([]framebuf.Color, error) {
	colours := make([]framebuf.Color, len(m.kinds))
	for i, g := range m.kinds {
		if g.Name == void {
			continue
		}
		sheet, err := l.sheets.Open(artFolder(view.Iso) + "ground/" + g.Sheet)
		if errors.Is(err, fs.ErrNotExist) { // the game may be top-down only
			sheet, err = l.sheets.Open(artFolder(view.Top) + "ground/" + g.Sheet)
		}
		if err == nil {
			colours[i], err = terrain.Colour(sheet)
		}
		if err != nil {
			return nil, l.kinds.doc.Errorf(g.key+".sheet", "%v", err)
		}
	}
	return colours, nil
}
