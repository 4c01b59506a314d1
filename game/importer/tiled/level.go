package tiled

import (
	"cmp"
	"errors"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/format/tiled"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/internal/foreign"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/internal/procgen"
)

const (
	heroSpeed = 30
	// headroom is how far the camera may go above the map, in pixels, to show a character on its top row.
	headroom = 48
)

// emptyLevel makes a level of a scene, with nobody in it.
func (m *Map) emptyLevel(s *scene.Scene, grid *world.Grid) *level.Level {
	v := &level.View{Scene: s, Limit: s.Bounds}
	v.Limit.Min.Y -= headroom
	title := cmp.Or(m.tiles.Properties.Get("title"), &tiled.Property{}).Value
	return foreign.NewLevel(foreign.Title(title, m.name), grid, m.tiles.TileGrid(1).Mapping.Projection, v)
}

// Still returns the map as tmxrasterizer draws it, at time 0 and with nobody in
// it. The scene's Bounds are that picture's. tilesOnly leaves out the tile objects.
func (m *Map) Still(tilesOnly bool) (*level.Level, error) {
	s, err := m.tiles.Flat(true, tilesOnly)
	if err != nil {
		return nil, m.explain(err)
	}
	return m.emptyLevel(s, world.NewGrid(1, 1)), nil
}

// Level returns the map to walk in, with the built-in hero.
func (m *Map) Level() (*level.Level, error) {
	l, err := m.level()
	return l, m.explain(err)
}

func (m *Map) level() (*level.Level, error) {
	f, err := m.tiles.PlainGrid()
	if err != nil {
		return nil, err
	}
	painter, err := m.tiles.Painter(f)
	if err != nil {
		return nil, err
	}
	grid, canStand, err := m.tiles.Collision(f)
	if err != nil {
		return nil, err
	}
	m.allSolid = !canStand
	at := f.Pos(m.tiles.StartPixel()).Div(int(world.CellSize))
	start, found := grid.NearestFree(world.Cell{X: min(max(at.X, 0), f.Cells.Max.X-1), Y: min(max(at.Y, 0), f.Cells.Max.Y-1)})
	if !found {
		return nil, errors.New("there is nowhere to stand: the map is smaller than a character")
	}
	s, err := painter.Scene(nil, nil)
	if err != nil {
		return nil, err
	}
	l := m.emptyLevel(s, grid)
	l.Chart = level.NewChart(grid, func(c world.Cell) framebuf.Color {
		return minimapColour(s, f.Mapping.Project(c.Centre()), grid.Blocked(c))
	})
	if m.outfits[view.Iso], err = outfit.Open(content.FS(), outfit.Iso); err != nil {
		return nil, err
	}
	l.Pictures = m.outfits[view.Iso].Pictures
	if f.Mapping.Projection == view.Top {
		if m.outfits[view.Top], err = outfit.Open(content.FS(), outfit.Top); err != nil {
			return nil, err
		}
		m.outfits[view.Top].Pictures = l.Pictures
	}
	_, err = m.addCharacter(l, "hero", start)
	return l, err
}

// minimapColour shows the ground at a pixel, dimmed where one cannot walk.
func minimapColour(s *scene.Scene, at image.Point, blocked bool) framebuf.Color {
	block := s.BlocksIn(image.Rectangle{at, at.Add(image.Pt(1, 1))}).Min
	tile := s.Tiles[s.Block(block).Base]
	if tile == nil {
		return 0
	}
	at = at.Sub(s.BlockCorner(block))
	r, g, b := tile.Frames[0].Pixel(at.X, at.Y).RGB()
	colour := procgen.Color{R: int(r), G: int(g), B: int(b)}
	if blocked {
		return colour.Lit(96).Pixel()
	}
	return colour.Lit(192).Mix(procgen.Hex(0xC8BC98), 32).Pixel()
}

// addCharacter adds one of the built-in characters. The first is the player.
func (m *Map) addCharacter(l *level.Level, outfit string, at world.Cell) (world.ActorID, error) {
	p := l.FirstView()
	c, err := m.outfits[p].Load(outfit)
	if err != nil {
		return 0, err
	}
	id := l.Add(world.Actor{Pos: at.Centre(), Facing: world.South, Speed: heroSpeed}, c.Doll)
	if id == level.Hero {
		l.Views[p].Player = c
		l.Player, err = m.outfits[view.Iso].Load(outfit) // the equipment screen shows the hero from the side
	}
	return id, err
}

// AddWalkers puts layered characters beside the hero of a level that Level returned.
func (m *Map) AddWalkers(l *level.Level, count int) ([]world.ActorID, error) {
	library := m.outfits[view.Iso]
	outfits := slices.DeleteFunc(slices.Clone(library.Characters()), func(name string) bool {
		c, err := library.Load(name)
		return err != nil || !c.Template().Layered()
	})
	return foreign.AddWalkers(count, l.Reachable(), func(_ int, at world.Cell) (world.ActorID, error) {
		return m.addCharacter(l, outfits[l.World.Random(len(outfits))], at)
	})
}
