package tiled

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strings"
)

// cellFormat is how the cells of a layer are written.
type cellFormat struct {
	base64, csv bool
	compression string // blank for none
}

func (r *layerReader) readCells(e element, l *Layer) {
	holder := e // of the format, and of the cells or chunks
	if !e.doc.json {
		holder = e.child("data")
	}
	encoding := holder.get("encoding")
	format := cellFormat{base64: encoding.choice("csv", "base64") == 1}
	format.csv = !format.base64 && encoding.text() != ""
	if c := holder.get("compression"); format.base64 && c.text() != "" {
		format.compression = compressions[c.choice(compressions...)]
	}
	r.warned = false
	switch chunked := count(holder.list("chunk", "chunks")) > 0; {
	case chunked && hasBareCells(holder):
		holder.failf("layer %q has cells outside its chunks", l.Name)
	case chunked:
		r.readChunks(holder, l, format)
	case hasBareCells(holder):
		l.Bounds.Max = e.size("width", "height", maxCoordinate)
		if checkArea(e, l.Bounds) && r.quota.cells.take(e, area(l.Bounds)) {
			l.Cells = make([]Cell, area(l.Bounds))
			r.decode(holder, l.Name, format, l.Bounds, l.Cells)
		}
	}
	if l.Bounds = l.Bounds.Add(image.Pt(e.get("x").signed(), e.get("y").signed())); r.m.Infinite {
		r.m.Bounds = r.m.Bounds.Union(l.Bounds)
		checkArea(e, r.m.Bounds)
	}
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

func chunkBounds(e element) image.Rectangle {
	at := image.Pt(e.need("x").signed(), e.need("y").signed())
	return image.Rectangle{at, at.Add(e.size("width", "height", maxSide))}
}

func (r *layerReader) readChunks(holder element, l *Layer, format cellFormat) {
	chunks, covered := holder.list("chunk", "chunks"), 0
	for e := range chunks {
		bounds := chunkBounds(e)
		l.Bounds = l.Bounds.Union(bounds)
		if covered += area(bounds); checkArea(e, l.Bounds) && covered > area(l.Bounds) {
			e.failf("layer %q has chunks that overlap", l.Name)
		}
	}
	if !r.quota.cells.take(holder, area(l.Bounds)) {
		return
	}
	l.Cells = make([]Cell, area(l.Bounds))
	for e := range chunks {
		bounds := chunkBounds(e)
		if area(bounds) > cap(r.chunk) && !e.spend(area(bounds)*cellBytes*5/4) {
			return
		}
		r.chunk = slices.Grow(r.chunk[:0], area(bounds))[:area(bounds)]
		r.decode(e, l.Name, format, bounds, r.chunk)
		at := bounds.Min.Sub(l.Bounds.Min)
		for row := range slices.Chunk(r.chunk, bounds.Dx()) {
			copy(l.Cells[at.Y*l.Bounds.Dx()+at.X:], row)
			at.Y++
		}
	}
}

func hasBareCells(holder element) bool {
	if holder.doc.json {
		data := holder.get("data")
		return data.exists() && (data.kind() != array || count(data.members) > 0)
	}
	return holder.child("tile").exists() || strings.TrimSpace(holder.text()) != ""
}

// decode fills the cells of a layer or a chunk.
func (r *layerReader) decode(e element, layer string, format cellFormat, bounds image.Rectangle, cells []Cell) {
	if e.doc.json {
		e = e.need("data")
	}
	found := len(cells)
	switch {
	case e.failed():
	case e.kind() == numbers:
		found = decodeCSV(e, e.raw(), cells)
	case format.base64:
		if err := r.base64.decode(e, format.compression, cells); err != nil {
			e.failf("layer %q: %w", layer, err)
		}
	case e.doc.json:
		if found = count(e.expect(array).members); found > 0 {
			e.mustBe("a list of tile ids")
		}
	case format.csv:
		found = decodeCSV(e, e.text(), cells)
	default:
		found = 0
		for tile := range e.named("tile") {
			if found < len(cells) {
				cells[found] = tile.get("gid").cell()
			}
			found++
		}
	}
	if found != len(cells) {
		e.failf("layer %q has %d cells where %dx%d needs %d", layer, found, bounds.Dx(), bounds.Dy(), len(cells))
	}
	if !e.failed() {
		r.checkCells(e, layer, bounds, cells)
	}
}

// checkCells clears the spare bits of cells, and all of those that are empty, and finds the ids that are no tile's.
func (r *layerReader) checkCells(e element, layer string, bounds image.Rectangle, cells []Cell) {
	spare := Cell(hexagonalBit)
	if r.m.Orientation == Hexagonal {
		spare = 0
	}
	for i, c := range cells {
		gid := c.GID()
		if c > gidMask {
			if cells[i] &^= spare; gid == 0 {
				cells[i] = 0
			}
		}
		known := &r.known[gid%uint32(len(r.known))]
		if *known == gid || gid == 0 {
			continue
		}
		t := r.m.Tile(c)
		if t != nil && t.ID >= 0 {
			*known = gid
			continue
		}
		x, y := bounds.Min.X+i%bounds.Dx(), bounds.Min.Y+i/bounds.Dx()
		if t == nil {
			e.failf("layer %q, cell %d,%d: tile %d is in no tileset", layer, x, y, gid)
			return
		} else if t.Deleted() && !r.warned {
			e.warnf("layer %q, cell %d,%d: tile %d is not in the tileset %q; erase it or paint over it", layer, x, y, gid, t.Set.Name)
			r.warned = true
		}
		r.substitutes[t] = cmp.Or(r.substitutes[t], Cell(gid))
		cells[i] = r.substitutes[t]
	}
}

// decodeCSV stores as many of the numbers in the text of e as fit, and returns
// how many there are.
func decodeCSV(e element, text string, cells []Cell) (found int) {
	for i := skipSpace(text, 0); i < len(text); found++ {
		start, value := i, uint64(0)
		for ; uint(i) < uint(len(text)) && isDigit(text[i]); i++ {
			value = value*10 + uint64(text[i]-'0')
		}
		digits := i - start
		i = skipSpace(text, i)
		if digits == 0 || digits > len("4294967295") || value > math.MaxUint32 || i < len(text) && text[i] != ',' {
			failCSV(e, text, start)
			break
		}
		if found < len(cells) {
			cells[found] = Cell(value)
		}
		i = skipSpace(text, i+1)
	}
	return found
}

func failCSV(e element, text string, start int) {
	if e.kind() == record {
		e = e.child("")
	}
	at := e.source()
	at.Line += strings.Count(text[:start], "\n")
	field, _, _ := strings.Cut(text[start:], ",")
	e.doc.err = cmp.Or(e.doc.err, at.Errorf("expected a tile id and a comma, not %.20q", strings.TrimSpace(field)))
}
