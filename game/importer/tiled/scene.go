package tiled

import (
	"fmt"
	"image"
	"image/color"

	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/level"
)

var black = color.NRGBA{A: 255}

// Still returns the map as tmxrasterizer draws it, at time 0 and with nobody in
// it. The scene's Bounds are that picture's. tilesOnly leaves out the tile objects.
func (m *Map) Still(tilesOnly bool) (*level.Level, error) {
	if canvas := m.geometry.canvas(); areaOf(canvas) > maxPictureMegapixels<<20 {
		return nil, m.explain(fmt.Errorf("%w: %dx%d pixels is over the limit of %d megapixels", errTooLarge, canvas.Dx(), canvas.Dy(), maxPictureMegapixels))
	}
	s, err := m.flatScene(true, tilesOnly)
	if err != nil {
		return nil, m.explain(err)
	}
	return m.emptyLevel(s, world.NewGrid(1, 1)), nil
}

// planGround lays the layers as ground, and so checks the limits before any pixel is decoded.
func (m *Map) planGround(zoom int, origin image.Point, still, tilesOnly bool) (*ground, error) {
	g, err := newGround(newPlacer(m.fsys, m.geometry, zoom, still), origin)
	if err != nil {
		return nil, err
	}
	for _, l := range m.geometry.Layers {
		if !tilesOnly || l.Kind != tiled.ObjectLayer {
			if err := g.each(l, g.addTile); err != nil {
				return nil, err
			}
		}
	}
	return g, g.checkCost()
}

// flatScene has everything in its ground.
func (m *Map) flatScene(still, tilesOnly bool) (*scene.Scene, error) {
	g, err := m.planGround(1, image.Point{}, still, tilesOnly)
	if err != nil {
		return nil, err
	}
	if err := g.load(); err != nil {
		return nil, err
	}
	return g.finish(g.builder(), black)
}

// sortedScene has statics for what a character can go behind. The placer has been through planGround.
func sortedScene(p *placer, origin image.Point) (*scene.Scene, error) {
	if err := p.load(); err != nil {
		return nil, err
	}
	g, err := newGround(p, origin)
	if err != nil {
		return nil, err
	}
	s, b := scenery{ground: g, inBlock: make([]blockStatics, len(g.tops))}, g.builder()
	if err := s.sort(); err != nil {
		return nil, err
	}
	if err := s.place(b); err != nil {
		return nil, err
	}
	background := g.Background
	background.A = 255
	return g.finish(b, background)
}

func (g *ground) builder() *scene.Builder { return scene.NewBuilder(g.size.Mul(g.zoom)) }

func (g *ground) finish(b *scene.Builder, background color.NRGBA) (*scene.Scene, error) {
	if err := g.build(b, background); err != nil {
		return nil, err
	}
	s, err := b.Build()
	if err == nil {
		s.Bounds = magnified(g.canvas.Sub(g.origin), g.zoom)
	}
	return s, err
}
