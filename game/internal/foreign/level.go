// Package foreign has what the importers share: making a level (level.go), art (art.go) and grids (grid.go).
package foreign

import (
	"cmp"
	"errors"
	"path"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
)

// ErrUnknown says that a file is not of a kind that was asked for.
var ErrUnknown = errors.New("not a file of a known format")

// NewLevel returns a level with one view and nobody in it. Its clock stands still, so night comes only when asked for.
func NewLevel(title string, grid *world.Grid, p view.Projection, v *level.View) *level.Level {
	l := &level.Level{Title: title, World: world.New(grid, 1)}
	l.World.Timeless, l.Views[p] = true, v
	return l
}

// Title returns the one that a map states or, if that is blank, one made from its file's name.
func Title(stated, file string) string {
	return cmp.Or(stated, strings.ReplaceAll(strings.TrimSuffix(path.Base(file), path.Ext(file)), "_", " "))
}

// AddWalkers calls add for each of count characters, with a cell that spreads them over the first of near.
func AddWalkers(count int, near []world.Cell, add func(i int, at world.Cell) (world.ActorID, error)) (walkers []world.ActorID, err error) {
	walkers = make([]world.ActorID, count)
	for i := range walkers {
		if walkers[i], err = add(i, near[(3*i+3)%len(near)]); err != nil {
			return nil, err
		}
	}
	return walkers, nil
}

// Messages returns the text of each error.
func Messages(errs []error) (lines []string) {
	for _, err := range errs {
		lines = append(lines, err.Error())
	}
	return lines
}
