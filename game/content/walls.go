package content

import (
	"image"

	"github.com/sapper-engine/sapper/engine/paint"
)

// A wall's cell is 32 steps a side; a step is one pixel across and half a pixel down.
const (
	cellSteps  = 32
	wallInset  = 8
	wallHeight = 46
	merlon     = 9
)

// wall is a cell of masonry, by the neighbours it joins. One that joins none is a pillar.
type wall struct{ west, east, north, south bool }

// height is how tall the masonry stands at a step of its cell.
func (w wall) height(x, y int) int {
	inside := func(v int) bool { return v >= wallInset && v < cellSteps-wallInset }
	joined := func(v int, low, high bool) bool {
		return low && v >= 0 && v < wallInset || high && v >= cellSteps-wallInset && v < cellSteps
	}
	straight := w == wall{west: true, east: true} || w == wall{north: true, south: true}
	switch {
	case !straight && min(x, y) >= wallInset-3 && max(x, y) < cellSteps-wallInset+3:
		return wallHeight + 2*merlon
	case inside(x) && inside(y):
		return wallHeight + merlon
	case inside(y) && joined(x, w.west, w.east), inside(x) && joined(y, w.north, w.south):
		return wallHeight
	}
	return 0
}

func (w wall) prop(seed int) prop {
	upright, shade := image.NewNRGBA(image.Rect(-32, -84, 32, 16)), image.NewNRGBA(image.Rect(-32, -16, 64, 32))
	for y := range cellSteps { // from the back to the front
		for x := range cellSteps {
			height, foot := w.height(x, y), image.Pt(x-y, (x+y)/2-16)
			if height == 0 {
				continue
			}
			for z := range height + 1 {
				colour := w.stone(x, y, z, seed).Alpha(255)
				upright.SetNRGBA(foot.X-1, foot.Y-z, colour)
				upright.SetNRGBA(foot.X, foot.Y-z, colour)
			}
			for reach := range height * 2 / 5 {
				at := image.Pt(foot.X+reach, (x+reach+y)/2-16)
				shade.SetNRGBA(at.X, at.Y, shadowColour.Alpha(shadowAlpha))
			}
		}
	}
	return prop{newSprite(upright), newSprite(shade)}
}

// stone colours the masonry at a step and a height. The sun is to the left.
func (w wall) stone(x, y, z, seed int) paint.Color {
	const course, length = 9, 16
	grain := paint.Noise{Seed: seed, Width: 6, Height: 4}.Rough(x-y, (x+y)/2-z) / 5
	base := paint.Hex(0x948C7C)
	if z == w.height(x, y) {
		if z > min(w.height(x, y+1), w.height(x-1, y)) && min(x, y) > 0 && y < cellSteps-1 {
			grain += 40 // a worn edge
		}
		return base.Lit(290 + grain)
	}
	along, light := x, 250
	if w.height(x, y+1) <= z && y < cellSteps-1 || x == cellSteps-1 && w.east {
		light += grain
	} else {
		along, light = y, 132+grain
	}
	along += z / course % 2 * length / 2
	switch {
	case z%course == 0 || along%length == 0:
		light = light * 5 / 8
	case z%course == course-1:
		light += 22
	}
	tone := paint.Hash(along%cellSteps/length, z/course, seed)
	return base.Mix(paint.Hex(0x7C7C7C), tone).Mix(paint.Hex(0x4A5C30), 150-z*14+grain*5).Lit(light)
}
