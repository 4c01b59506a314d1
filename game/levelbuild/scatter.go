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
	"github.com/sapper-engine/sapper/game/levelbuild/internal/terrain"
	"github.com/sapper-engine/sapper/internal/procgen"
)

// growth is art that comes up by chance, but always in the same cells.
type growth struct {
	stance
	Sheet  string
	Clips  string // separated by spaces
	Step   int    // it keeps to every so many cells
	Chance int    // in a thousand
	Stray  length // how far it may be from the middle of its cell

	clips []string
	seed  int
}

func (g *growth) prepare() error {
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

func (g *growth) luck(c world.Cell, n int) int { return procgen.Hash(c.X, c.Y, g.seed+n) }

func (g *growth) sprouts(c world.Cell) bool {
	return c.X%g.Step == 0 && c.Y%g.Step == 0 && (g.luck(c, 0)<<8|g.luck(c, 1))*certain>>16 < g.Chance
}

func (g *growth) thingAt(c world.Cell, objects *catalogue) thing {
	corner := cornerOf(image.Point(c))
	corner.X += world.Unit((g.luck(c, 2) - 128) * g.Stray.units / 128)
	corner.Y += world.Unit((g.luck(c, 3) - 128) * g.Stray.units / 128)
	return thing{stance: g.stance, object: objects.object(g.Sheet, g.clips...), aspect: g.luck(c, 4) % len(g.clips), corner: corner}
}

// scatter strews a growth over cells that nothing has taken.
type scatter struct {
	growth
	On    string // the names of the ground that it grows on, separated by spaces; any if unset
	Shore bool   // only where the ground meets a liquid
}

// reach is how far outside the extent things can stand and still be seen.
var reach = image.Rect(-96, -32, 96, 160)

func (b *builder) strew(o *object) {
	s, known := b.Scatter[o.name]
	if !known {
		o.fail("%s has no scatter named %q", kindsFile, o.name)
		return
	}
	s.Chance, s.On = o.number("chance", s.Chance, 0, certain), o.word("on", s.On)
	names, in := strings.Fields(s.On), b.readArea(o)
	if o.report(b.checkGrounds(names)); !o.finish() {
		return
	}
	seen := image.Rectangle{Min: b.extent.Min.Add(reach.Min), Max: b.extent.Max.Add(reach.Max)}
	for at := range terrain.Points(in.cells().Intersect(b.bounds)) {
		if cell := world.Cell(at); s.sprouts(cell) && view.Project(cell.Centre()).In(seen) && b.suits(&s, cell, names) && in.holds(cell.Centre(), s.seed) {
			cells := s.cells(cornerOf(at))
			b.claim(cells, s.occupant(grown))
			b.stand(s.thingAt(cell, &b.catalogue), sight.Prop{Cells: cells})
		}
	}
}

func (b *builder) suits(s *scatter, cell world.Cell, names []string) bool {
	if b.occupants[b.index(cell)] != vacant || b.anyWall(s.cells(cornerOf(image.Point(cell))).Inset(-1)) {
		return false
	}
	if s.Shore && !b.terrain.Shore(cell) {
		return false
	}
	return len(names) == 0 || slices.Contains(names, b.grounds[b.terrain.Top(cell)].Name)
}

func (b *builder) anyWall(cells image.Rectangle) bool {
	for at := range terrain.Points(cells) {
		if b.walls[at].hides() {
			return true
		}
	}
	return false
}

// seedOf ties luck to a name, so that editing one table leaves the others as they were.
func seedOf(name string) (seed int) {
	for _, c := range []byte(name) {
		seed = (seed*31 + int(c)) % 65521
	}
	return seed
}
