package content

import (
	"image"

	"github.com/sapper-engine/sapper/engine/paint"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/framebuf"
)

// feature is what stands on a cell.
type feature uint8

const (
	clearing feature = iota
	flowerBed
	tree // this and those after it block the way
	undergrowth
	masonry
	lake
)

func featureAt(c world.Cell) feature {
	ground, luck := cornersOf(c), paint.Hash(c.X, c.Y, 42)
	switch {
	case walled(c.X, c.Y):
		return masonry
	case ground.share(water, 64, 64) > 64:
		return lake
	case ground.some()&^moss != 0:
		return clearing
	case (c.X+c.Y)%2 == 0 && luck < max(woodiness(c.X, c.Y), 14):
		return tree
	case luck > 246:
		return undergrowth
	case luck > 222 && ground.some() == 0:
		return flowerBed
	}
	return clearing
}

// scenery is the art that stands on the ground.
type scenery struct {
	trees, undergrowth []prop
	flowers            []sprite
	walls              map[wallKey]prop
}

type wallKey struct {
	wall
	seed int
}

func placeScenery(b *scene.Builder) {
	c := newClay(image.Rect(-64, -170, 64, 24))
	green, white, yellow := paint.Hex(0x48762E), paint.Hex(0xE8E4D8), paint.Hex(0xE8C840)
	s := scenery{
		trees:       []prop{oak(c, 1, green), oak(c, 2, green.Lit(220)), oak(c, 3, paint.Hex(0x7C7A28)), pine(c, 4), pine(c, 5), pine(c, 6)},
		undergrowth: []prop{bush(c, 7, white), bush(c, 8, paint.Hex(0xC83838)), boulder(c, 9), boulder(c, 10)},
		flowers:     []sprite{flowers(c, 11, white), flowers(c, 12, yellow), flowers(c, 13, paint.Hex(0x9078D8))},
		walls:       map[wallKey]prop{},
	}
	for cell := range cellsInView {
		s.place(b, cell)
	}
}

func (s *scenery) place(b *scene.Builder, c world.Cell) {
	centre, choice := view.Project(c.Centre()), paint.Hash(c.X, c.Y, 43)
	astray := centre.Add(image.Pt(paint.Hash(c.X, c.Y, 44)%21-10, paint.Hash(c.X, c.Y, 45)%9-4))
	switch featureAt(c) {
	case flowerBed:
		b.Static(s.flowers[choice%len(s.flowers)].at(astray, scene.Ground+1))
	case tree:
		s.trees[choice%len(s.trees)].place(b, astray)
	case undergrowth:
		s.undergrowth[choice%len(s.undergrowth)].place(b, astray)
	case masonry:
		key := wallKey{wall{walled(c.X-1, c.Y), walled(c.X+1, c.Y), walled(c.X, c.Y-1), walled(c.X, c.Y+1)}, choice % 3}
		if _, made := s.walls[key]; !made {
			s.walls[key] = key.prop(key.seed)
		}
		s.walls[key].place(b, centre)
	}
}

func newGrid() *world.Grid {
	grid := world.NewGrid(side, side)
	for y := range side {
		for x := range side {
			if c := (world.Cell{X: x, Y: y}); inland(c) < 4 || featureAt(c) >= tree {
				grid.Block(c)
			}
		}
	}
	return grid
}

func chartColour(c world.Cell) framebuf.Color {
	colour := 0x5E7C36
	switch ground, standing := cornersOf(c), featureAt(c); {
	case inland(c) < 0:
		colour = 0x1C3016
	case standing == lake:
		colour = 0x2C667C
	case standing == masonry:
		colour = 0xD8D0C0
	case standing >= tree:
		colour = 0x335024
	case ground.all()&cobbles != 0:
		colour = 0x8C867A
	case ground.share(dirt, 64, 64) > 128:
		colour = 0x94784E
	case ground.all()&moss != 0:
		colour = 0x3E5A2A
	}
	return paint.Hex(colour).Pixel()
}
