package tilemap

import (
	"fmt"
	"image"
	"image/color"

	"github.com/sapper-engine/sapper/engine/format/tiled"
	pictures "github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
)

var black = color.NRGBA{A: 255}

// Flat returns the map as tmxrasterizer draws it, with everything in its ground. The scene's Bounds are
// that picture's. still keeps animations to their first frame, and tilesOnly leaves out the tile objects.
func (m *Map) Flat(still, tilesOnly bool) (*scene.Scene, error) {
	if canvas := m.Canvas(); areaOf(canvas) > maxPictureMegapixels<<20 {
		return nil, fmt.Errorf("%w: %dx%d pixels is over the limit of %d megapixels", errTooLarge, canvas.Dx(), canvas.Dy(), maxPictureMegapixels)
	}
	g, err := newPlacer(m, 1, still).planGround(image.Point{}, tilesOnly)
	if err != nil {
		return nil, err
	}
	if err := g.load(); err != nil {
		return nil, err
	}
	return g.finish(g.builder(), black)
}

// planGround lays the layers as ground, and so checks the limits before any pixel is decoded.
func (s *placer) planGround(origin image.Point, tilesOnly bool) (*ground, error) {
	g, err := newGround(s, origin)
	if err != nil {
		return nil, err
	}
	for _, l := range s.Layers {
		if !tilesOnly || l.Kind != tiled.ObjectLayer {
			if err := g.each(l, g.addTile); err != nil {
				return nil, err
			}
		}
	}
	return g, g.checkCost()
}

// Painter makes the scene of a map that is within the limits.
type Painter struct {
	placer *placer
	origin image.Point
}

// Painter checks that the map can be drawn on a grid. It decodes no pixels.
func (m *Map) Painter(f Grid) (*Painter, error) {
	g, err := newPlacer(m, f.Zoom, false).planGround(f.origin, false)
	if err != nil {
		return nil, err
	}
	return &Painter{g.placer, f.origin}, nil
}

// Pixels returns how many the map's different tiles take.
func (p *Painter) Pixels() int64 { return p.placer.pixels }

// Scene returns one to walk in, with statics for what a character can go behind. With a cache, its ground
// is painted there when it is first drawn. If more is not nil, it may add to the scene.
func (p *Painter) Scene(cache *pictures.Cache, more func(*scene.Builder)) (*scene.Scene, error) {
	if err := p.placer.load(); err != nil {
		return nil, err
	}
	g, err := newGround(p.placer, p.origin)
	if err != nil {
		return nil, err
	}
	if g.cache = cache; cache != nil {
		g.trim()
	}
	s, b := scenery{ground: g, inBlock: make([]blockStatics, len(g.tops))}, g.builder()
	if err := s.sort(); err != nil {
		return nil, err
	}
	if err := s.place(b); err != nil {
		return nil, err
	}
	if more != nil {
		more(b)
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
