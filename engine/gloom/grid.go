// Package gloom is Delver's lighting: a grid of light levels, finer than the
// tiles, by which one pass darkens the finished picture.
package gloom

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/paint"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

const (
	cellSide  = rleasm.LightCell // pixels
	cellBytes = 4
	// window is the step, in pixels, in which the grid follows the camera.
	window = 32
	// darkSky is the brightest red or green of an ambient under which lamps have their full strength.
	darkSky = 80
)

// Lamp is a glow in its place.
type Lamp struct {
	Glow *Glow
	At   image.Point // the map pixel of its middle
}

// Moment is what the light depends on, besides the lamps.
type Moment struct {
	Camera  image.Point // the map pixel at the viewport's top-left corner
	Ambient paint.Color
	Tick    int // chooses how lamps flicker
}

// Grid is the light over a viewport. Its cells are fixed to the map, so they do
// not swim as the camera moves.
type Grid struct {
	viewport image.Point
	fixedIn  func(area image.Rectangle) []Lamp

	cells image.RGBA
	// kept is the cells without the moving lamps. It lasts until the flicker, the ambient or the window changes.
	kept    []byte
	keptFor Moment
}

// NewGrid returns a grid for a viewport of the given size. fixedIn gives the
// lamps that never move, or at least those that reach some map pixels.
func NewGrid(viewport image.Point, fixedIn func(area image.Rectangle) []Lamp) *Grid {
	size := viewport.Add(image.Pt(window, window)).Div(cellSide).Add(image.Pt(1, 1))
	cells := image.NewRGBA(image.Rect(0, 0, size.X, size.Y))
	return &Grid{viewport: viewport, fixedIn: fixedIn, cells: *cells, kept: make([]byte, 0, len(cells.Pix))}
}

// Darken multiplies the viewport, at the top left of dst, by the light. It allocates nothing.
func (g *Grid) Darken(b *blitter.Blitter, dst *framebuf.Surface, now Moment, moving []Lamp) {
	coarse := Moment{floorTo(now.Camera, window), now.Ambient, now.Tick / flickerFor * flickerFor}
	if len(g.kept) > 0 && coarse == g.keptFor {
		copy(g.cells.Pix, g.kept)
	} else {
		g.rebuild(b, coarse)
	}
	for _, lamp := range moving {
		g.add(b, lamp, now)
	}
	part := dst.Sub(image.Rectangle{Max: g.viewport}.Add(dst.Rect.Min))
	onMap := part.Moved(now.Camera)
	b.Light(&onMap, &g.cells)
}

func (g *Grid) rebuild(b *blitter.Blitter, m Moment) {
	g.cells.Rect = g.cells.Rect.Add(m.Camera.Div(cellSide).Sub(g.cells.Rect.Min))
	pix, level := g.cells.Pix, m.Ambient.Alpha(0)
	pix[0], pix[1], pix[2], pix[3] = level.R, level.G, level.B, 0
	for done := cellBytes; done < len(pix); done *= 2 {
		copy(pix[done:], pix[:done])
	}
	for _, lamp := range g.fixedIn(image.Rectangle{Min: m.Camera, Max: g.cells.Rect.Max.Mul(cellSide)}) {
		g.add(b, lamp, m)
	}
	g.kept, g.keptFor = append(g.kept[:0], pix...), m
}

// gain is the strength of lamps in 256ths. It shrinks with the room that the
// ambient leaves, or a flame's red would stop at white while its green went on.
func gain(ambient paint.Color) uint {
	room := 255 - min(max(ambient.R, ambient.G, darkSky), 255)
	return uint(room * 256 / (255 - darkSky))
}

func (g *Grid) add(b *blitter.Blitter, lamp Lamp, m Moment) {
	centre := floorTo(lamp.At.Add(image.Pt(cellSide/2, cellSide/2)), cellSide).Div(cellSide)
	b.Brighten(&g.cells, lamp.Glow.variant(lamp.At, m.Tick), centre, gain(m.Ambient))
}

func floorTo(p image.Point, step int) image.Point {
	return image.Pt(p.X-paint.Mod(p.X, step), p.Y-paint.Mod(p.Y, step))
}
