package scene

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/internal/scratch"
	"github.com/sapper-engine/sapper/rleasm"
)

// thumbnailPixels is how many a Miniature keeps, after which it starts again.
const thumbnailPixels = 128 << 10

// Texel is a pixel of a miniature. Its colour is premultiplied by A.
type Texel struct {
	R, G, B, A uint8
	Marked     uint8 // how much of it is of the statics that Paint was told to mark
}

// Miniature paints one scene small, a part at a time, in the first phase of its art. It shrinks each picture once,
// straight from its source, so it pushes nothing out of a picture cache. It does not keep the scene in memory.
type Miniature struct {
	// Work counts the pixels that have been read or painted, for a caller who spreads the job over time.
	Work int

	shrink     int
	tiles, art []int32    // by id: one more than where its thumbnail starts, or 0
	thumbnails [][4]uint8 // premultiplied
	sums       [][4]uint32
	tile       []uint16
	statics    []int32
}

// NewMiniature returns one that takes its memory from the front of a block, if that has room. The zero Miniature allocates.
func NewMiniature(block *[]uint64) Miniature {
	return Miniature{thumbnails: scratch.Take[[4]uint8](block, thumbnailPixels)}
}

// Reset makes the miniature that of a scene, of which shrink pixels each way make one.
func (m *Miniature) Reset(s *Scene, shrink int) {
	m.shrink, m.thumbnails, m.statics = shrink, slices.Grow(m.thumbnails[:0], thumbnailPixels), slices.Grow(m.statics[:0], 1024)
	m.tiles, m.art, m.tile = blank(m.tiles, len(s.Tiles)), blank(m.art, len(s.Art)), blank(m.tile, s.BlockSize.X*s.BlockSize.Y)
	m.sums = slices.Grow(m.sums[:0], 4096)
}

// blank returns some zeros, in the memory of s if it has room.
func blank[T any](s []T, length int) []T {
	s = slices.Grow(s[:0], length)[:length]
	clear(s)
	return s
}

// Point returns the pixel of the miniature that has a map pixel.
func (m *Miniature) Point(pixel image.Point) image.Point {
	return blockAt(pixel, image.Pt(m.shrink, m.shrink))
}

// Paint fills dst with the rows of a part of the miniature. It asks choose about each static there.
func (m *Miniature) Paint(s *Scene, part image.Rectangle, dst []Texel, choose func(*Static) (shown, marked bool)) {
	clear(dst)
	area := image.Rectangle{Min: part.Min.Mul(m.shrink), Max: part.Max.Mul(m.shrink)}.Inset(-m.shrink)
	blocks := s.BlocksIn(area)
	for y := blocks.Min.Y; y < blocks.Max.Y; y++ {
		for x := blocks.Min.X; x < blocks.Max.X; x++ {
			block, bounds := s.Block(image.Pt(x, y)), s.BlockBounds(image.Pt(x, y))
			if block.Base != 0 {
				m.lay(dst, part, m.tileThumbnail(s, block.Base), bounds, false)
			}
			for q, id := range block.Quadrants {
				if id != 0 {
					m.lay(dst, part, m.artThumbnail(s, id), s.Art[id].Ink().Add(bounds.Min.Add(Quadrant(q).Offset(s.BlockSize))), false)
				}
			}
		}
	}
	m.statics = s.AppendStatics(m.statics[:0], area)
	for _, i := range m.statics {
		static := &s.Statics[i]
		if shown, marked := choose(static); shown {
			m.lay(dst, part, m.artThumbnail(s, static.Art), s.Art[static.Art].Ink().Add(static.Corner), marked)
		}
	}
}

// shrunk returns the size of the thumbnail of a picture.
func (m *Miniature) shrunk(size image.Point) image.Point {
	return size.Add(image.Pt(m.shrink-1, m.shrink-1)).Div(m.shrink)
}

// lay paints the thumbnail of some map pixels. What is beneath keeps all the cover
// that is left to it, so two pieces that meet within a pixel leave no seam.
func (m *Miniature) lay(dst []Texel, part image.Rectangle, thumbnail [][4]uint8, bounds image.Rectangle, marked bool) {
	whole := image.Rectangle{Max: m.shrunk(bounds.Size())}.Add(m.Point(bounds.Min))
	shown := whole.Intersect(part)
	m.Work += shown.Dx() * shown.Dy()
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		row := dst[(y-part.Min.Y)*part.Dx()+shown.Min.X-part.Min.X:]
		for x, over := range thumbnail[(y-whole.Min.Y)*whole.Dx()+shown.Min.X-whole.Min.X:][:shown.Dx()] {
			under, kept, mark := &row[x], uint32(256), uint8(0)
			if left := 255 - over[3]; under.A > left {
				kept = uint32(left) << 8 / uint32(under.A)
			}
			if marked {
				mark = over[3]
			}
			mix := func(over, under uint8) uint8 { return over + uint8(uint32(under)*kept>>8) }
			alpha := uint8(min(int(over[3])+int(under.A), 255))
			*under = Texel{mix(over[0], under.R), mix(over[1], under.G), mix(over[2], under.B), alpha, mix(mark, under.Marked)}
		}
	}
}

// tileThumbnail and artThumbnail return pixels that are valid until the next call of either.
func (m *Miniature) tileThumbnail(s *Scene, id TileID) [][4]uint8 {
	if size := s.BlockSize; m.tiles[id] == 0 {
		if tile := s.Tiles[id]; tile.lazy != nil {
			tile.lazy.source.PaintTile(m.tile, 0)
		} else {
			tile.FrameTo(m.tile, 0)
		}
		width := m.begin(size)
		for y := range size.Y {
			m.addPixels(m.sums[y/m.shrink*width:], 0, m.tile[y*size.X:][:size.X], nil)
		}
		m.tiles[id] = m.finish(size)
	}
	return m.thumbnails[m.tiles[id]-1:]
}

func (m *Miniature) artThumbnail(s *Scene, id ArtID) [][4]uint8 {
	if art := s.Art[id]; m.art[id] == 0 {
		ink := art.Ink()
		width := m.begin(ink.Size())
		if l := art.lazy; l != nil {
			ink = ink.Add(l.part.rectangle().Min)
			picture.Rows(l.source, 0, ink, func(y int, row []uint8) { m.addRGBA(m.sums[(y-ink.Min.Y)/m.shrink*width:], row) })
		} else {
			for strip := range art.Frames[0].Strips() {
				m.addPixels(m.sums[(strip.At.Y-ink.Min.Y)/m.shrink*width:], strip.At.X-ink.Min.X, strip.Pixels, strip.Cover)
			}
		}
		m.art[id] = m.finish(ink.Size())
	}
	return m.thumbnails[m.art[id]-1:]
}

// begin clears the sums for a picture, and returns how many there are to a row.
func (m *Miniature) begin(size image.Point) (width int) {
	small := m.shrunk(size)
	m.sums, m.Work = blank(m.sums, small.X*small.Y), m.Work+size.X*size.Y
	return small.X
}

// addPixels adds a run that starts at x to a row of sums. With no cover it is opaque.
func (m *Miniature) addPixels(sums [][4]uint32, x int, pixels []uint16, cover []uint8) {
	column, filled := x/m.shrink, x%m.shrink
	for i, pixel := range pixels {
		alpha := uint32(255)
		if cover != nil {
			alpha = uint32(cover[i]) * 255 / rleasm.FullCover
		}
		r, g, b := framebuf.Color(pixel).RGB()
		add(&sums[column], r, g, b, alpha)
		if filled++; filled == m.shrink {
			column, filled = column+1, 0
		}
	}
}

// addRGBA is addPixels for a whole row of straight RGBA bytes.
func (m *Miniature) addRGBA(sums [][4]uint32, row []uint8) {
	for column := 0; len(row) > 0; column++ {
		for range min(m.shrink, len(row)/4) {
			add(&sums[column], row[0], row[1], row[2], uint32(row[3]))
			row = row[4:]
		}
	}
}

func add(sum *[4]uint32, r, g, b uint8, alpha uint32) {
	sum[0] += uint32(r) * alpha
	sum[1] += uint32(g) * alpha
	sum[2] += uint32(b) * alpha
	sum[3] += 255 * alpha
}

// finish turns the sums into a thumbnail, and returns one more than where it starts. Its last row and column
// are the mean of the few pixels that they have, so that the pieces of a picture that was cut up join again.
func (m *Miniature) finish(size image.Point) int32 {
	if len(m.thumbnails)+len(m.sums) > cap(m.thumbnails) {
		m.thumbnails = m.thumbnails[:0]
		clear(m.tiles)
		clear(m.art)
	}
	start, width := len(m.thumbnails), m.shrunk(size).X
	for i, sum := range m.sums {
		whole := uint32(255 * min(m.shrink, size.X-i%width*m.shrink) * min(m.shrink, size.Y-i/width*m.shrink))
		m.thumbnails = append(m.thumbnails, [4]uint8{uint8(sum[0] / whole), uint8(sum[1] / whole), uint8(sum[2] / whole), uint8(sum[3] / whole)})
	}
	return int32(start + 1)
}
