package light

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/internal/procgen"
	"github.com/sapper-engine/sapper/rleasm"
)

const (
	cellSide  = rleasm.LightCell // pixels
	cellBytes = 4
	// darkSky is the brightest red or green of an ambient under which lamps have their full strength.
	darkSky    = 80
	usualLamps = 128
)

// Lamp is a Falloff in its place.
type Lamp struct {
	Falloff *Falloff
	At      image.Point // the map pixel of its middle
}

// Grid is the light over a viewport. Its cells are fixed to the map, so they do
// not swim as the camera moves. They are worked out only where a picture is darkened.
type Grid struct {
	ambient     procgen.Color
	lamps, last []placedLamp
	cells       image.RGBA // scratch space
}

// placedLamp is a lamp as it shines now.
type placedLamp struct {
	levels *image.RGBA
	centre image.Point // in cells
}

func (p placedLamp) bounds() image.Rectangle {
	cells := p.levels.Rect.Add(p.centre)
	return image.Rectangle{Min: cells.Min.Mul(cellSide), Max: cells.Max.Mul(cellSide)}
}

// NewGrid returns a grid for a viewport of the given size.
func NewGrid(viewport image.Point) *Grid {
	size := viewport.Div(cellSide).Add(image.Pt(2, 2))
	return &Grid{
		cells: *image.NewRGBA(image.Rectangle{Max: size}),
		lamps: make([]placedLamp, 0, usualLamps), last: make([]placedLamp, 0, usualLamps),
	}
}

// Update takes the lamps that reach the view, and damages the map pixels whose light has changed.
// The tick chooses how they flicker.
func (g *Grid) Update(ambient procgen.Color, tick int, lamps []Lamp, damage *framebuf.Damage) {
	g.last, g.lamps = g.lamps, g.last[:0]
	for _, lamp := range lamps {
		centre := floorTo(lamp.At.Add(image.Pt(cellSide/2, cellSide/2)), cellSide).Div(cellSide)
		g.lamps = append(g.lamps, placedLamp{lamp.Falloff.variant(lamp.At, tick), centre})
	}
	if ambient != g.ambient {
		g.ambient = ambient
		damage.AddAll()
	}
	// Lamps add up in any order, so each new one need only cancel an equal old one.
	for _, placed := range g.lamps {
		if i := slices.Index(g.last, placed); i >= 0 {
			g.last = slices.Delete(g.last, i, i+1)
		} else {
			damage.Add(placed.bounds())
		}
	}
	for _, gone := range g.last {
		damage.Add(gone.bounds())
	}
}

// Darken multiplies clip by the light. It is in map pixels, and no larger than the viewport. It allocates nothing.
func (g *Grid) Darken(b *blitter.Blitter, clip *framebuf.Surface) {
	if clip.Rect.Empty() {
		return
	}
	g.cells.Rect = image.Rectangle{
		Min: floorTo(clip.Rect.Min, cellSide).Div(cellSide),
		Max: floorTo(clip.Rect.Max.Add(image.Pt(cellSide-1, cellSide-1)), cellSide).Div(cellSide),
	}
	g.cells.Stride = cellBytes * g.cells.Rect.Dx()
	pix, level := g.cells.Pix[:g.cells.Stride*g.cells.Rect.Dy()], g.ambient.Alpha(0)
	pix[0], pix[1], pix[2], pix[3] = level.R, level.G, level.B, 0
	for done := cellBytes; done < len(pix); done *= 2 {
		copy(pix[done:], pix[:done])
	}
	strength := gain(g.ambient)
	for _, placed := range g.lamps {
		b.Brighten(&g.cells, placed.levels, placed.centre, strength)
	}
	b.Light(clip, &g.cells)
}

// gain is the strength of lamps in 256ths. It shrinks with the room that the
// ambient leaves, or a flame's red would stop at white while its green went on.
func gain(ambient procgen.Color) uint {
	room := 255 - min(max(ambient.R, ambient.G, darkSky), 255)
	return uint(room * 256 / (255 - darkSky))
}

func floorTo(p image.Point, step int) image.Point {
	return image.Pt(p.X-procgen.Mod(p.X, step), p.Y-procgen.Mod(p.Y, step))
}
