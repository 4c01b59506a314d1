package plan

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/paint"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
)

// scatter strews art over cells that nothing has taken.
type scatter struct {
	stance
	Sheet  string
	Clips  string // separated by spaces
	In     []area
	On     string // the kinds of ground that it grows on, separated by spaces; any if unset
	Shore  bool   // only where the ground meets a liquid
	Step   int    // it keeps to every so many cells
	Chance int    // in a thousand
	Stray  length // how far it may be from the middle of its cell
}

// reach is how far outside the extent things can stand and still be seen.
var reach = image.Rect(-96, -32, 96, 160)

func (b *builder) strew(s *scatter) error {
	clips, kinds, step := strings.Fields(s.Clips), strings.Fields(s.On), max(s.Step, 1)
	if len(clips) == 0 {
		return errors.New("no clips to scatter")
	}
	for _, kind := range kinds {
		if !slices.ContainsFunc(b.Ground, func(g ground) bool { return g.Kind == kind }) {
			return fmt.Errorf("the level has no ground of the kind %q", kind)
		}
	}
	if err := checkAreas(s.In); err != nil {
		return err
	}
	seed := seedOf(s.Sheet + s.Clips)
	seen := image.Rectangle{Min: b.extent().Min.Add(reach.Min), Max: b.extent().Max.Add(reach.Max)}
	for y := 0; y < b.Side; y += step {
		for x := 0; x < b.Side; x += step {
			cell, luck := world.Cell{X: x, Y: y}, func(n int) int { return paint.Hash(x, y, seed+n) }
			if (luck(0)<<8|luck(1))*1000>>16 >= s.Chance || !view.Project(cell.Centre()).In(seen) {
				continue
			}
			corner := world.Pos{X: world.Unit(x * cellSize), Y: world.Unit(y * cellSize)}
			if !b.suits(s, cell, kinds) || !anyHolds(s.In, cell.Centre(), seed) {
				continue
			}
			b.claim(s.cells(corner), s.stance, grown)
			corner.X += world.Unit((luck(2) - 128) * s.Stray.units / 128)
			corner.Y += world.Unit((luck(3) - 128) * s.Stray.units / 128)
			b.stand(s.Sheet, clips[luck(4)%len(clips)], corner, s.stance)
		}
	}
	return nil
}

func (b *builder) suits(s *scatter, cell world.Cell, kinds []string) bool {
	if b.occupants[cell.Y*b.Side+cell.X] != vacant {
		return false
	}
	if s.Shore && !b.terrain.Shore(cell) {
		return false
	}
	return len(kinds) == 0 || slices.Contains(kinds, b.Ground[b.terrain.Top(cell)].Kind)
}

// seedOf ties luck to a name, so that editing one table leaves the others as they were.
func seedOf(name string) (seed int) {
	for _, c := range []byte(name) {
		seed = (seed*31 + int(c)) % 65521
	}
	return seed
}
