package ui

import (
	"errors"
	"image"
	"io"
	"math"
	"slices"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/sapper-engine/sapper/rleasm"
)

const (
	// maxGlyphs is how many a face keeps. That is more than a screen shows, so it then starts afresh.
	maxGlyphs = 1024

	// Limits on one glyph, far above those of real fonts.
	maxSegments   = 4096
	maxGlyphEms   = 8 // from the pen
	maxGlyphReads = 4096
)

// typeface is a font file.
type typeface struct {
	font *sfnt.Font
	// grid is the size at which the squares of a pixel font are single pixels. It is 0 for any other font.
	grid fixed.Int26_6
	// tallest is the height of a pixel font's letters at that size.
	tallest int

	mu      sync.Mutex // guards the rest, and the glyphs of its faces
	buffer  sfnt.Buffer
	file    meteredFile
	outline outline // of the latest glyph; mu guards it
}

// meteredFile stops a glyph whose parts refer to each other almost without end.
type meteredFile struct {
	io.ReaderAt
	reads int // that are left
}

func (m *meteredFile) ReadAt(p []byte, offset int64) (int, error) {
	if m.reads--; m.reads < 0 {
		return 0, errors.New("a glyph has too many parts")
	}
	return m.ReaderAt.ReadAt(p, offset)
}

func goTypeface(ttf []byte) *typeface { return &typeface{font: must(sfnt.Parse(ttf))} }

// load returns a character's outline, which lasts until the next call. If the font lacks
// the character, it is that of the font's box; if that cannot be read, there is none.
func (t *typeface) load(r rune, size fixed.Int26_6) (segments sfnt.Segments, advance fixed.Int26_6, has bool) {
	defer func() { _ = recover() }() // sfnt may panic on a damaged font
	t.file.reads = maxGlyphReads
	index, err := t.font.GlyphIndex(&t.buffer, r)
	if err != nil {
		return nil, 0, false
	}
	width, err := t.font.GlyphAdvance(&t.buffer, index, size, font.HintingNone)
	if err != nil {
		return nil, 0, false
	}
	outline, err := t.font.LoadGlyph(&t.buffer, index, size, nil)
	far := func(p fixed.Point26_6) bool { return max(p.X, -p.X, p.Y, -p.Y) > maxGlyphEms*size }
	if err != nil || len(outline) > maxSegments || far(fixed.Point26_6{X: width}) ||
		slices.ContainsFunc(outline, func(s sfnt.Segment) bool { return slices.ContainsFunc(s.Args[:], far) }) {
		return nil, 0, false
	}
	return outline, width, index != 0
}

// samples are letters that are round or slanted in any font but a pixel font.
const samples = "SRagx0ЖяΩあの水가"

// findGrid returns 0 unless all the edges of the samples are upright or level, and whole pixels long at some size.
func (t *typeface) findGrid() fixed.Int26_6 {
	const sampleSize, least, most, tolerance = 64, 4, 32, 0.1
	var lengths []int // of the edges
	for _, r := range samples {
		segments, _, has := t.load(r, fixed.I(sampleSize))
		for i := 1; has && i < len(segments); i++ {
			switch step := segments[i].Args[0].Sub(segments[i-1].Args[0]); {
			case segments[i].Op == sfnt.SegmentOpMoveTo:
			case segments[i].Op != sfnt.SegmentOpLineTo || step.X != 0 && step.Y != 0:
				return 0
			default:
				lengths = append(lengths, int(max(step.X+step.Y, -step.X-step.Y)))
			}
		}
	}
	// offGrid is in thousandths of a pixel, and in integers so that every CPU finds the same grid.
	offGrid := func(size int) (worst int) {
		for _, length := range lengths {
			part := length * size / subpixels * 1000 / (sampleSize * subpixels) % 1000
			worst = max(worst, min(part, 1000-part))
		}
		return worst
	}
	for size := least * subpixels; size <= most*subpixels && len(lengths) > 0; size++ {
		if off := offGrid(size); off <= 1000*tolerance && off <= offGrid(size+1) {
			return fixed.Int26_6(size)
		}
	}
	return 0
}

// face turns a typeface's outlines into glyphs of one size.
type face struct {
	*typeface
	size    fixed.Int26_6
	zoom    int         // of a pixel font, whose size is its grid
	room    rleasm.Room // of the glyphs
	xHeight int         // in outline units
	made    map[rune]madeGlyph
}

type madeGlyph struct {
	glyph
	has bool
}

// at returns a face of a size. That of a pixel font is a whole multiple of its grid, unless even
// one would make its lines run into each other: then it is scaled down like any other font.
func (t *typeface) at(size int, room rleasm.Room) *face {
	f := &face{typeface: t, size: fixed.I(size), room: room, made: map[rune]madeGlyph{}}
	const leading = 3 // between lines of the interface
	if t.grid > 0 && t.tallest <= size+leading {
		f.size, f.zoom = t.grid, max(1, int(fixed.I(size+1)/t.grid))
	}
	metrics, _ := t.font.Metrics(nil, f.size, font.HintingNone) // which reads nothing
	f.xHeight = int(max(metrics.XHeight, -metrics.XHeight))
	return f
}

// snapHeight stretches a glyph so that lower-case letters end on a pixel's edge, which keeps them crisp.
func (f *face) snapHeight(p fixed.Point26_6) image.Point {
	return image.Pt(int(p.X), int(p.Y)*((f.xHeight+subpixels/2)&^(subpixels-1))/f.xHeight)
}

// snapper returns what places the points of a character's outline.
func (f *face) snapper(r rune, segments sfnt.Segments) func(fixed.Point26_6) image.Point {
	switch {
	case f.zoom > 0 && len(segments) > 0:
		first := segments[0].Args[0] // a glyph may stand between two pixels
		return func(p fixed.Point26_6) image.Point {
			return image.Pt(first.X.Round()+(p.X-first.X).Round(), first.Y.Round()+(p.Y-first.Y).Round()).Mul(f.zoom * subpixels)
		}
	case r < firstCJK && f.xHeight >= subpixels:
		return f.snapHeight
	}
	return func(p fixed.Point26_6) image.Point { return image.Pt(int(p.X), int(p.Y)) }
}

// glyph makes each when it is first needed, and reports whether the font has the character.
func (f *face) glyph(r rune) (glyph, bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if g, found := f.made[r]; found {
		return g.glyph, g.has
	}
	if len(f.made) == maxGlyphs {
		clear(f.made)
	}
	segments, advance, has := f.load(r, f.size)
	f.outline.flatten(segments, f.snapper(r, segments))
	coverage, offset := f.outline.fill()
	sprite := rleasm.EncodeRows(coverage.Rect.Size(), func(y int) []uint8 { return coverage.Pix[y*coverage.Stride:][:coverage.Stride] }, f.room)
	g := madeGlyph{glyph{sprite, offset, advance.Round() * max(1, f.zoom)}, has && r >= ' '}
	f.made[r] = g
	return g.glyph, g.has
}

// parseTypeface reads only the file's tables of contents, and keeps the file for the rest. Of a collection it takes the first font.
func parseTypeface(file io.ReaderAt) (_ *typeface, err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("its tables are damaged")
		}
	}()
	t := &typeface{file: meteredFile{file, math.MaxInt}}
	collection, err := sfnt.ParseCollectionReaderAt(&t.file)
	if err != nil {
		return nil, err
	}
	if t.font, err = collection.Font(0); err != nil {
		return nil, err
	}
	t.grid = t.findGrid()
	for _, r := range samples {
		if segments, _, has := t.load(r, t.grid); has {
			bounds := segments.Bounds()
			t.tallest = max(t.tallest, (bounds.Max.Y - bounds.Min.Y).Round())
		}
	}
	return t, nil
}
