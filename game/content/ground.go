package content

import (
	"image"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/engine/paint"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/framebuf"
)

const waterPhaseTime = 210 * time.Millisecond

// cover is what lies over the grass at a corner of a cell.
type cover uint8

const (
	moss cover = 1 << iota
	dirt
	cobbles
	water
)

// corners is the cover at a cell's top, right, left and bottom.
type corners [4]cover

func cornersOf(c world.Cell) corners {
	return corners{coverAt(c.X, c.Y), coverAt(c.X+1, c.Y), coverAt(c.X, c.Y+1), coverAt(c.X+1, c.Y+1)}
}

func (c corners) some() cover { return c[0] | c[1] | c[2] | c[3] }

func (c corners) all() cover { return c[0] & c[1] & c[2] & c[3] }

// share is how much of a kind lies at u and v, in 128ths of the cell; 256 is all.
func (c corners) share(kind cover, u, v int) int {
	sum := 0
	for i, weight := range [4]int{(128 - u) * (128 - v), u * (128 - v), (128 - u) * v, u * v} {
		if c[i]&kind != 0 {
			sum += weight
		}
	}
	return sum / 64
}

// ground lays Siege's two layers: base tiles of grass or water, and over them
// diamonds for other kinds of ground and for the transitions.
type ground struct {
	grass, moss, dirt, cobbles *texture
	fraying                    *[periodY][periodX]int
	bases                      map[baseKey]*scene.Tile
	diamonds                   map[diamondKey]sprite
}

type baseKey struct {
	corner image.Point // within the period
	wet    bool
}

type diamondKey struct {
	top image.Point // within the period
	corners
}

func layGround(b *scene.Builder) {
	g := ground{
		grass: newTexture(grassAt), moss: newTexture(mossAt), dirt: newTexture(dirtAt), cobbles: newTexture(cobblesAt),
		fraying: tabulate(noise(24, 16, 8).Rough),
		bases:   map[baseKey]*scene.Tile{}, diamonds: map[diamondKey]sprite{},
	}
	wet := map[image.Point]bool{}
	for cell := range cellsInView {
		if cornersOf(cell).some()&water != 0 {
			first, second := blocksUnder(cell)
			wet[first], wet[second] = true, true
		}
	}
	for y := extent.Min.Y; y < extent.Max.Y; y += scene.IsometricBlock.Y {
		for x := extent.Min.X; x < extent.Max.X; x += scene.IsometricBlock.X {
			block := blockOf(image.Pt(x, y))
			b.Base(block, g.base(baseKey{inPeriod(image.Pt(x, y)), wet[block]}))
		}
	}
	for cell := range cellsInView {
		c, centre := cornersOf(cell), view.Project(cell.Centre())
		if first, second := blocksUnder(cell); c.all()&water == 0 && (c.some() != 0 || wet[first] || wet[second]) {
			b.Diamond(g.diamond(diamondKey{inPeriod(centre.Sub(image.Pt(0, 16))), c}).at(centre, scene.Ground))
		}
	}
}

func inPeriod(p image.Point) image.Point { return image.Pt(p.X&(periodX-1), p.Y&(periodY-1)) }

func blockOf(pixel image.Point) image.Point { return image.Pt(pixel.X>>6, pixel.Y>>5) }

// blocksUnder returns the two blocks that share a cell's diamond.
func blocksUnder(c world.Cell) (first, second image.Point) {
	centre := view.Project(c.Centre())
	return blockOf(centre), blockOf(centre.Sub(image.Pt(1, 1)))
}

func (g *ground) base(key baseKey) *scene.Tile {
	if tile := g.bases[key]; tile != nil {
		return tile
	}
	if !key.wet {
		g.bases[key] = scene.StillTile(block(key.corner, g.grass.at))
		return g.bases[key]
	}
	frames := make([]*framebuf.Surface, len(strideWave))
	for phase := range frames {
		frames[phase] = block(key.corner, func(p image.Point) paint.Color { return waterAt(p.X, p.Y, phase) })
	}
	g.bases[key] = must(scene.AnimatedTile(frames, slices.Repeat([]time.Duration{waterPhaseTime}, len(frames))))
	return g.bases[key]
}

func block(corner image.Point, colourAt func(image.Point) paint.Color) *framebuf.Surface {
	pixels := framebuf.New(scene.IsometricBlock.X, scene.IsometricBlock.Y)
	for y := range pixels.Rect.Dy() {
		for x := range pixels.Row(y) {
			pixels.Row(y)[x] = uint16(colourAt(corner.Add(image.Pt(x, y))).Pixel())
		}
	}
	return pixels
}

func (g *ground) diamond(key diamondKey) sprite {
	if s, found := g.diamonds[key]; found {
		return s
	}
	img := image.NewNRGBA(image.Rect(-32, -16, 32, 16))
	for y := range 32 {
		for x := -32; x < 32; x++ {
			if u, v := 4*y+2*x+3, 4*y-2*x+1; min(u, v) >= 0 && max(u, v) < 128 {
				colour, alpha := g.blend(key.corners, u, v, key.top.Add(image.Pt(x, y)))
				img.SetNRGBA(x, y-16, colour.Alpha(alpha))
			}
		}
	}
	g.diamonds[key] = newSprite(img)
	return g.diamonds[key]
}

// blend stacks the kinds of ground at one pixel. Water is left transparent, for the base tile.
func (g *ground) blend(c corners, u, v int, pixel image.Point) (colour paint.Color, alpha int) {
	pixel = inPeriod(pixel)
	colour, ragged := g.grass.at(pixel), g.fraying[pixel.Y][pixel.X]
	share := func(kind cover) int { // fraying fades out where a kind is whole or absent, as in the next cell
		plain := c.share(kind, u, v)
		return plain + ragged*min(plain, 256-plain)/128
	}
	colour = colour.Mix(g.moss.at(pixel), share(moss))
	colour = colour.Mix(g.dirt.at(pixel), (share(dirt)-70)*3)
	colour = colour.Mix(g.cobbles.at(pixel), (share(cobbles)-110)*10)

	const waterline = 100
	depth := share(water)
	if depth < waterline {
		return colour.Mix(g.dirt.at(pixel).Lit(330-depth), (depth-8)*6), 255
	}
	shallows := paint.Hex(0xC4DCD4).Mix(paint.Hex(0x5C9488), (depth-waterline)*14)
	return shallows, (256 - depth) * 4 / 3
}
