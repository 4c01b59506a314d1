// Package gloom is Delver's lighting: a grid of light levels, finer than the
// tiles, by which one pass darkens the finished picture.
package gloom

import (
	"encoding/binary"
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

	cells image.RGBA // each row ends in a spare cell, so that it can be written in pairs
	// kept is the cells without the moving lamps. It lasts until the flicker, the ambient or the window changes.
	kept    []byte
	keptFor Moment
}

// NewGrid returns a grid for a viewport of the given size. fixedIn gives the
// lamps that never move, or at least those that reach some map pixels.
func NewGrid(viewport image.Point, fixedIn func(area image.Rectangle) []Lamp) *Grid {
	size := viewport.Add(image.Pt(window, window)).Div(cellSide).Add(image.Pt(1, 1))
	cells := image.NewRGBA(image.Rect(0, 0, size.X+1, size.Y))
	cells.Rect.Max = size
	return &Grid{viewport: viewport, fixedIn: fixedIn, cells: *cells, kept: make([]byte, 0, len(cells.Pix))}
}

// Darken multiplies the viewport, at the top left of dst, by the light. It allocates nothing.
func (g *Grid) Darken(b *blitter.Blitter, dst *framebuf.Surface, now Moment, moving []Lamp) {
	coarse := Moment{floorTo(now.Camera, window), now.Ambient, now.Tick / flickerFor * flickerFor}
	if len(g.kept) > 0 && coarse == g.keptFor {
		copy(g.cells.Pix, g.kept)
	} else {
		g.rebuild(coarse)
	}
	for _, lamp := range moving {
		g.add(lamp, now)
	}
	part := dst.Sub(image.Rectangle{Max: g.viewport}.Add(dst.Rect.Min))
	onMap := part.Moved(now.Camera)
	b.Light(&onMap, &g.cells)
}

func (g *Grid) rebuild(m Moment) {
	g.cells.Rect = g.cells.Rect.Add(m.Camera.Div(cellSide).Sub(g.cells.Rect.Min))
	pix, level := g.cells.Pix, m.Ambient.Alpha(0)
	pix[0], pix[1], pix[2], pix[3] = level.R, level.G, level.B, 0
	for done := cellBytes; done < len(pix); done *= 2 {
		copy(pix[done:], pix[:done])
	}
	for _, lamp := range g.fixedIn(image.Rectangle{Min: m.Camera, Max: g.cells.Rect.Max.Mul(cellSide)}) {
		g.add(lamp, m)
	}
	g.kept, g.keptFor = append(g.kept[:0], pix...), m
}

// gain is the strength of lamps in 256ths. It shrinks with the room that the
// ambient leaves, or a flame's red would stop at white while its green went on.
func gain(ambient paint.Color) uint64 {
	room := 255 - min(max(ambient.R, ambient.G, darkSky), 255)
	return uint64(room * 256 / (255 - darkSky))
}

func (g *Grid) add(lamp Lamp, m Moment) {
	glow, centre := lamp.Glow, floorTo(lamp.At.Add(image.Pt(cellSide/2, cellSide/2)), cellSide).Div(cellSide)
	reach := glow.bounds.Add(centre).Intersect(g.cells.Rect)
	if reach.Empty() {
		return
	}
	rows, strength := glow.variant(lamp.At, m.Tick), gain(m.Ambient)
	for y := reach.Min.Y; y < reach.Max.Y; y++ {
		row := rows[y-centre.Y-glow.bounds.Min.Y]
		start := centre.X - len(row)/cellBytes/2
		left, right := max(start, reach.Min.X), min(start+len(row)/cellBytes, reach.Max.X)
		// An odd count takes in the grid's spare cell, or drops the dark one that ends the glow's row.
		if (right-left)%2 != 0 && right < start+len(row)/cellBytes {
			right++
		}
		if left < right {
			brighten(g.cells.Pix[g.cells.PixOffset(left, y):], row[(left-start)*cellBytes:(right-start)*cellBytes], strength)
		}
	}
}

// brighten adds strength 256ths of src, eight bytes at a time, stopping each at 255.
func brighten(dst, src []byte, strength uint64) {
	const high, even = 0x8080808080808080, 0x00FF00FF00FF00FF
	dst = dst[:len(src)]
	for i := 0; i <= len(src)-8; i += 8 {
		a, b := binary.LittleEndian.Uint64(dst[i:i+8]), binary.LittleEndian.Uint64(src[i:i+8])
		b = b&even*strength>>8&even | b>>8&even*strength&^even
		low, either := a&^high+b&^high, (a|b)&high
		over := (a&b | low) & either
		binary.LittleEndian.PutUint64(dst[i:i+8], low|either|(over-over>>7))
	}
}

func floorTo(p image.Point, step int) image.Point {
	return image.Pt(p.X-paint.Mod(p.X, step), p.Y-paint.Mod(p.Y, step))
}
