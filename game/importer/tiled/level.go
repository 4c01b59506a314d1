package tiled

import (
	"errors"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/internal/procgen"
)

const (
	seed      = 1
	heroSpeed = 30
	// headroom is how far the camera may go above the map, in pixels, to show a character on its top row.
	headroom = 48
)

// stage makes a level of a scene, with nobody in it.
func (m *Map) stage(s *scene.Scene, grid *world.Grid) *level.Level {
	l, v := &level.Level{Title: m.title(), World: world.New(grid, seed)}, &level.View{Scene: s, Limit: s.Bounds}
	l.World.Timeless = true // the maps have no lights, so night comes only when asked for
	if v.Limit.Min.Y -= headroom; m.lattice.topDown() {
		l.Views[view.Top] = v
	} else {
		l.Views[view.Iso] = v
	}
	return l
}

// Level returns the map to walk in, with the built-in hero.
func (m *Map) Level() (*level.Level, error) {
	l, err := m.level()
	return l, m.explain(err)
}

func (m *Map) level() (*level.Level, error) {
	f, err := newFooting(m.lattice)
	if err != nil {
		return nil, err
	}
	plan, err := m.plan(f.zoom, f.origin, false, allLayers)
	if err != nil {
		return nil, err
	}
	grid, heeded, err := collide(m.lattice, f)
	if err != nil {
		return nil, err
	}
	m.allSolid = !heeded
	at := f.pos(m.lattice.startOf()).Div(int(world.CellSize))
	start, found := grid.NearestFree(world.Cell{X: min(max(at.X, 0), f.cells.Max.X-1), Y: min(max(at.Y, 0), f.cells.Max.Y-1)})
	if !found {
		return nil, errors.New("there is nowhere to stand: the map is smaller than a character")
	}
	s, err := sortedScene(plan.stamper, f.origin)
	if err != nil {
		return nil, err
	}
	l := m.stage(s, grid)
	l.Chart = level.NewChart(grid, func(c world.Cell) framebuf.Color {
		return chartColour(s, f.projection.Project(c.Centre()), grid.Blocked(c))
	})
	if err := m.openWardrobes(); err != nil {
		return nil, err
	}
	l.Pictures = m.clothes[view.Iso].Pictures
	if top := m.clothes[view.Top]; top != nil {
		top.Pictures = l.Pictures
	}
	_, err = m.enter(l, "hero", start)
	return l, err
}

// chartColour shows the ground at a pixel, dimmed where one cannot walk.
func chartColour(s *scene.Scene, at image.Point, blocked bool) framebuf.Color {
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

func (m *Map) openWardrobes() (err error) {
	if m.clothes[view.Iso], err = outfit.Open(content.FS(), outfit.Iso); err == nil && m.lattice.topDown() {
		m.clothes[view.Top], err = outfit.Open(content.FS(), outfit.Top)
	}
	return err
}

// enter adds one of the built-in characters. The first is the player.
func (m *Map) enter(l *level.Level, outfit string, at world.Cell) (world.ActorID, error) {
	p := l.FirstView()
	c, err := m.clothes[p].Load(outfit)
	if err != nil {
		return 0, err
	}
	id := l.Add(world.Actor{Pos: at.Centre(), Facing: world.South, Speed: heroSpeed}, c.Doll)
	if id == level.Hero {
		l.Views[p].Player = c
		l.Player, err = m.clothes[view.Iso].Load(outfit) // the equipment screen shows the hero from the side
	}
	return id, err
}

// AddWalkers puts layered characters beside the hero of a level that Level returned.
func (m *Map) AddWalkers(l *level.Level, count int) ([]world.ActorID, error) {
	clothes := m.clothes[view.Iso]
	outfits := slices.DeleteFunc(slices.Clone(clothes.Characters()), func(name string) bool {
		c, err := clothes.Load(name)
		return err != nil || !c.Template().Layered()
	})
	near, walkers := l.Reachable(), make([]world.ActorID, count)
	for i := range walkers {
		var err error
		if walkers[i], err = m.enter(l, outfits[l.World.Random(len(outfits))], near[(3*i+3)%len(near)]); err != nil {
			return nil, err
		}
	}
	return walkers, nil
}
