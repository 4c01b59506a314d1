package levelbuild

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/internal/procgen"
)

// randomArt is art that comes up by chance, but always in the same cells.
type randomArt struct {
	footprint
	Sheet  string
	Clips  string // separated by spaces
	Step   int    // it keeps to every so many cells
	Chance int    // in a thousand
	Stray  length // how far it may be from the middle of its cell

	clips []string
	seed  int
}

func (g *randomArt) prepare() error {
	if g.clips = strings.Fields(asset.Fold(g.Clips)); len(g.clips) == 0 || g.Sheet == "" {
		return errors.New("no sheet, or no clips to choose from")
	}
	if g.Chance < 0 || g.Chance > certain {
		return fmt.Errorf("a chance is from 0 to %d", certain)
	}
	g.Sheet = asset.Fold(g.Sheet)
	g.seed, g.Step = seedOf(g.Sheet+strings.Join(g.clips, " ")), max(g.Step, 1)
	return g.check()
}

const certain = 1000

func (g *randomArt) random(c world.Cell, n int) int { return procgen.Hash(c.X, c.Y, g.seed+n) }

func (g *randomArt) appearsAt(c world.Cell) bool {
	return c.X%g.Step == 0 && c.Y%g.Step == 0 && (g.random(c, 0)<<8|g.random(c, 1))*certain>>16 < g.Chance
}

func (g *randomArt) modelAt(c world.Cell) (m model, corner world.Pos) {
	corner = cornerOf(c)
	corner.X += world.Unit((g.random(c, 2) - 128) * g.Stray.units / 128)
	corner.Y += world.Unit((g.random(c, 3) - 128) * g.Stray.units / 128)
	return model{footprint: g.footprint, sheet: g.Sheet, clip: g.clips[g.random(c, 4)%len(g.clips)]}, corner
}

// scatter puts random art on cells that nothing has taken.
type scatter struct {
	randomArt
	On    string // the names of the ground that it grows on, separated by spaces; any if unset
	Shore bool   // only where the ground meets a liquid
}

// reach is how far outside the extent things can stand and still be seen.
var reach = image.Rect(-96, -32, 96, 160)

func (b *builder) scatter(o *object) {
	s, known := b.loader.kinds.Scatter[o.name]
	if !known {
		o.fail("%s has no scatter named %q", kindsFile, o.name)
		return
	}
	s.Chance, s.On = o.number("chance", s.Chance, 0, certain), o.word("on", s.On)
	names, in := strings.Fields(s.On), b.file.readArea(o)
	if o.report(b.loader.kinds.checkGrounds(names)); !o.finish() {
		return
	}
	seen := view.Around(b.extent, reach)
	for cell := range world.CellsOf(in.cells().Intersect(b.cells.bounds)) {
		switch cells := s.cells(cornerOf(cell)); {
		case !s.appearsAt(cell) || !view.Project(cell.Centre()).In(seen) || b.cells.occupant(cell, b.ground.at(cell)) != vacant:
		case anyCell(cells.Inset(-1), func(at world.Cell) bool { return b.walls[at].hides() }):
		case s.Shore && !b.ground.Shore(cell):
		case len(names) > 0 && !slices.Contains(names, b.ground.kinds[b.ground.Top(cell)].Name):
		case in.holds(cell.Centre(), s.seed):
			m, corner := s.modelAt(cell)
			b.cells.claim(cells, s.occupant(natural))
			b.statics.add(m, corner, sight.Prop{Cells: cells})
		}
	}
}

// seedOf ties random numbers to a name, so that editing one table leaves the others as they were.
func seedOf(name string) (seed int) {
	for _, c := range []byte(name) {
		seed = (seed*31 + int(c)) % 65521
	}
	return seed
}
