package importer

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/internal/foreign"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/worldview"
)

// openGameLevel opens a Tiled map as the level that it is of the content folder dir.
func openGameLevel(dir, file string) (Map, error) {
	sc, err := content.Opener().OpenDir(dir)
	if err != nil {
		return nil, err
	}
	id := asset.Fold(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)))
	for i, m := range sc.Content.Defs.Maps {
		if m.ID == id {
			return gameLevel{sc, world.LevelID(i)}, nil
		}
	}
	return nil, fmt.Errorf("%s: add %q to the levels in %s to see it", file, id, filepath.Join(dir, "game.toml"))
}

// gameAbove returns the content folder of which a file is a level.
func gameAbove(file string) (dir string, found bool) {
	absolute, err := filepath.Abs(file)
	if err != nil || asset.Fold(filepath.Base(filepath.Dir(absolute))) != "levels" {
		return "", false
	}
	dir = filepath.Join(filepath.Dir(file), "..")
	return dir, content.IsGame(dir)
}

// gameLevel is a level of a game as it begins, with no script running.
type gameLevel struct {
	sc *scenario.Scenario
	id world.LevelID
}

func (c gameLevel) Name() string { return c.sc.Content.Defs.Maps[c.id].ID }

func (gameLevel) Origin() image.Point { return image.Point{} }

func (c gameLevel) Warnings() []string { return foreign.Messages(c.sc.LevelWarnings(c.Name())) }

func (c gameLevel) Level() (*level.Level, error) {
	w, err := world.Create(c.sc.Content.Defs, 1)
	if err != nil {
		return nil, err
	}
	w.Clock, w.Timeless = world.Afternoon, true
	if w.Actors[level.Hero].Level != c.id {
		if err := w.Place(w.PropOf(level.Hero), world.Spot{Level: c.id, Pos: c.entrance()}); err != nil {
			return nil, fmt.Errorf("%s: %w", c.Name(), err)
		}
	}
	t, err := worldview.NewPresenter(c.sc, w, nil)
	if err != nil {
		return nil, err
	}
	l, err := t.Level()
	if err != nil {
		return nil, err
	}
	l.Chart, err = c.sc.Levels[c.id].Chart()
	return l, err
}

// entrance returns the first mark that a way of another level leads to, or else a start object, the first mark, or the middle.
func (c gameLevel) entrance() world.Pos {
	maps := c.sc.Content.Defs.Maps
	here := maps[c.id]
	arrivals := map[string]bool{}
	for _, m := range maps {
		for _, p := range m.Props {
			if m != here && p.Egg != nil && p.Egg.To != "" {
				arrivals[p.Egg.To] = true
			}
		}
	}
	i := slices.IndexFunc(here.Props, func(p world.Placement) bool { return arrivals[p.Name] })
	if i < 0 {
		i = slices.IndexFunc(here.Props, func(p world.Placement) bool { return slices.Contains(c.sc.Levels[c.id].Starts, p.Origin) })
	}
	if i < 0 {
		i = slices.IndexFunc(here.Props, func(p world.Placement) bool { return p.Egg != nil && p.Egg.Kind == world.MarkEgg })
	}
	if i >= 0 {
		return here.Props[i].Pos
	}
	width, height := here.Grid.Size()
	return world.Cell{X: width / 2, Y: height / 2}.Centre()
}

// AddWalkers adds none, as the level has its own people.
func (gameLevel) AddWalkers(*level.Level, int) ([]world.ActorID, error) { return nil, nil }

func (c gameLevel) Still(tilesOnly bool) (*level.Level, error) {
	if !tilesOnly {
		return c.Level()
	}
	w := world.Furnish(c.sc.Content.Defs, 1)
	w.Clock = world.Afternoon
	return worldview.EmptyLevel(c.sc, w, c.id)
}
