package plan

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/paint"
	"github.com/sapper-engine/sapper/engine/sight"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
)

// growth is art that comes up by chance, but always in the same cells.
type growth struct {
	stance
	Sheet  string
	Clips  string // separated by spaces
	Step   int    // it keeps to every so many cells
	Chance int    // in a thousand
	Stray  length // how far it may be from the middle of its cell

	object        objectID
	aspects, seed int
}

func (g *growth) prepare(objects *catalogue) error {
	clips := strings.Fields(g.Clips)
	if len(clips) == 0 {
		return errors.New("no clips to choose from")
	}
	g.object, g.aspects, g.seed, g.Step = objects.object(g.Sheet, clips...), len(clips), seedOf(g.Sheet+g.Clips), max(g.Step, 1)
	return g.check()
}

func (g *growth) luck(c world.Cell, n int) int { return paint.Hash(c.X, c.Y, g.seed+n) }

func (g *growth) sprouts(c world.Cell) bool {
	return c.X%g.Step == 0 && c.Y%g.Step == 0 && (g.luck(c, 0)<<8|g.luck(c, 1))*1000>>16 < g.Chance
}

func (g *growth) thingAt(c world.Cell) thing {
	corner := cornerOf(image.Point(c))
	corner.X += world.Unit((g.luck(c, 2) - 128) * g.Stray.units / 128)
	corner.Y += world.Unit((g.luck(c, 3) - 128) * g.Stray.units / 128)
	return thing{stance: g.stance, object: g.object, aspect: g.luck(c, 4) % g.aspects, corner: corner}
}

// scatter strews a growth over cells that nothing has taken.
type scatter struct {
	growth
	In    []area
	On    string // the names of the ground that it grows on, separated by spaces; any if unset
	Shore bool   // only where the ground meets a liquid
}

// reach is how far outside the extent things can stand and still be seen.
var reach = image.Rect(-96, -32, 96, 160)

func (b *builder) strew(s *scatter) error {
	names := strings.Fields(s.On)
	for _, name := range names {
		if !slices.ContainsFunc(b.Ground, func(g ground) bool { return g.name() == name }) {
			return fmt.Errorf("the level has no ground named %q", name)
		}
	}
	if err := cmp.Or(s.prepare(&b.objects), checkAreas(s.In)); err != nil {
		return err
	}
	seen := image.Rectangle{Min: b.extent().Min.Add(reach.Min), Max: b.extent().Max.Add(reach.Max)}
	for y := 0; y < b.Side; y += s.Step {
		for x := 0; x < b.Side; x += s.Step {
			cell := world.Cell{X: x, Y: y}
			if s.sprouts(cell) && view.Project(cell.Centre()).In(seen) && b.suits(s, cell, names) && anyHolds(s.In, cell.Centre(), s.seed) {
				cells := s.cells(cornerOf(image.Point(cell)))
				b.claim(cells, s.stance, grown)
				b.stand(s.thingAt(cell), sight.Prop{Cells: cells})
			}
		}
	}
	return nil
}

func (b *builder) suits(s *scatter, cell world.Cell, names []string) bool {
	if b.occupants[cell.Y*b.Side+cell.X] != vacant || b.anyWall(s.cells(cornerOf(image.Point(cell))).Inset(-1)) {
		return false
	}
	if s.Shore && !b.terrain.Shore(cell) {
		return false
	}
	return len(names) == 0 || slices.Contains(names, b.Ground[b.terrain.Top(cell)].name())
}

func (b *builder) anyWall(cells image.Rectangle) bool {
	for i := range cells.Dx() * cells.Dy() {
		if b.walled[cells.Min.Add(image.Pt(i%cells.Dx(), i/cells.Dx()))] {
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
