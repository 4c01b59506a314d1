package plan

import (
	"cmp"
	"fmt"
	"strings"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sight"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/game/content/internal/terrain"
)

// ground lies over the kinds before it. The first is everywhere.
type ground struct {
	Kind      string // a sheet in the group ground
	Name      string // of its tiles; the kind if unset
	Edge      string // a sheet in ground/edges
	In        []area
	Flags     groundFlags
	Light     string
	Distort   bool
	Composite bool
	Faux      *growth
}

func (g ground) name() string { return cmp.Or(g.Name, g.Kind) }

type groundFlags struct{ sight.Flags }

func (f *groundFlags) UnmarshalText(text []byte) error {
	for name := range strings.FieldsSeq(string(text)) {
		flag := map[string]sight.Flags{"solid": sight.BlocksMovement, "opaque": sight.BlocksSight, "window": sight.Window}[name]
		if f.Flags |= flag; flag == 0 {
			return fmt.Errorf("flag %q is not one of solid, opaque, window", name)
		}
	}
	return nil
}

// readKinds loads the art of the ground, each sheet once.
func (b *builder) readKinds(p view.Projection) ([]*terrain.Kind, error) {
	sheets := map[string]func() (*asset.Sheet, error){}
	for _, g := range b.Ground {
		for _, name := range []string{g.Kind, "edges/" + g.Edge} {
			sheets[name] = sync.OnceValues(func() (*asset.Sheet, error) { return asset.ReadSheet(b.fsys, artFolder(p)+"ground/"+name) })
		}
	}
	kinds := make([]*terrain.Kind, len(b.Ground))
	return kinds, inParallel(len(kinds), func(i int) (err error) {
		g, transition := b.Ground[i], &asset.Sheet{}
		if i > 0 || g.Edge != "" { // the lowest kind never ends
			if transition, err = sheets["edges/"+g.Edge](); err != nil {
				return b.doc.Errorf(fmt.Sprintf("ground.%d.edge", i), "%v", err)
			}
		}
		sheet, err := sheets[g.Kind]()
		if err == nil {
			kinds[i], err = terrain.NewKind(sheet, transition, terrain.Options{Projection: p, Distort: g.Distort, Composite: g.Composite})
		}
		if err != nil {
			return b.doc.Errorf(fmt.Sprintf("ground.%d.kind", i), "%v", err)
		}
		return nil
	})
}

func (b *builder) paintGround() (err error) {
	if b.kinds, err = b.readKinds(view.Iso); err != nil {
		return err
	}
	b.terrain = terrain.NewMap(b.Side, b.kinds)
	for i, g := range b.Ground {
		if err := checkAreas(g.In); err != nil {
			return b.doc.Errorf(fmt.Sprintf("ground.%d.in", i), "%v", err)
		}
		if err := b.checkLight(g.Light); err != nil {
			return b.doc.Errorf(fmt.Sprintf("ground.%d.light", i), "%v", err)
		}
		if g.Faux != nil {
			if err := g.Faux.prepare(&b.objects); err != nil {
				return b.doc.Errorf(fmt.Sprintf("ground.%d.faux", i), "%v", err)
			}
		}
		seed := seedOf(g.name())
		b.terrain.Paint(i, func(p world.Pos) bool { return anyHolds(g.In, p, seed) })
	}
	b.lightGround()
	return nil
}

// groundAt returns the tile that gives a cell its name and flags.
func (b *builder) groundAt(c world.Cell) *ground { return &b.Ground[b.terrain.Main(c)] }

// flagGround returns the flags of each cell's tile, and claims the solid ones.
func (b *builder) flagGround() []sight.Flags {
	flags := make([]sight.Flags, b.Side*b.Side)
	for i := range flags {
		cell := world.Cell{X: i % b.Side, Y: i / b.Side}
		g := b.groundAt(cell)
		if flags[i] = g.Flags.Flags; g.Faux != nil && g.Faux.sprouts(cell) {
			flags[i] |= sight.Faux
		}
		if flags[i]&sight.BlocksMovement != 0 {
			b.occupants[i] = grown
		}
	}
	return flags
}
