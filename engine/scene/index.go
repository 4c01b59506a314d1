package scene

import (
	"image"
	"slices"
	"sort"
)

// rowIndex finds statics by band, then base-line row, then x. The statics are
// sorted the same way, so a search meets them in painting order.
type rowIndex []bandRows

type bandRows struct {
	band Band
	// reach covers the bounds of every static in the band, relative to its key's x and base line.
	reach image.Rectangle
	rows  []row
}

// row is the run of statics that share a band and a base line.
type row struct {
	base       int
	start, end int32
	reach      image.Rectangle
}

func newRowIndex(statics []Static) rowIndex {
	var index rowIndex
	count := 0
	for i := range statics {
		if i == 0 || statics[i].Key.Band != statics[i-1].Key.Band || statics[i].Key.Base != statics[i-1].Key.Base {
			count++
		}
	}
	free := make([]row, count)
	for i, static := range statics {
		if len(index) == 0 || index[len(index)-1].band != static.Key.Band {
			index = append(index, bandRows{band: static.Key.Band, rows: free[:0]})
		}
		band, base := &index[len(index)-1], int(static.Key.Base)
		if len(band.rows) == 0 || band.rows[len(band.rows)-1].base != base {
			band.rows, free = append(band.rows, row{base: base, start: int32(i)}), free[1:]
		}
		last := &band.rows[len(band.rows)-1]
		reach := static.Bounds.Sub(image.Pt(int(static.Key.X), base))
		last.end, last.reach, band.reach = int32(i+1), last.reach.Union(reach), band.reach.Union(reach)
	}
	return index
}

func (index rowIndex) appendOverlapping(dst []int32, statics []Static, area image.Rectangle) []int32 {
	for _, band := range index {
		first := sort.Search(len(band.rows), func(i int) bool { return band.rows[i].base+band.reach.Max.Y > area.Min.Y })
		for _, r := range band.rows[first:] {
			if r.base+band.reach.Min.Y >= area.Max.Y {
				break
			}
			dst = r.appendOverlapping(dst, statics, area)
		}
	}
	return dst
}

func (r row) appendOverlapping(dst []int32, statics []Static, area image.Rectangle) []int32 {
	start, end := int(r.start), int(r.end)
	first := start + sort.Search(end-start, func(i int) bool {
		return int(statics[start+i].Key.X)+r.reach.Max.X > area.Min.X
	})
	for i := first; i < end && int(statics[i].Key.X)+r.reach.Min.X < area.Max.X; i++ {
		if statics[i].Bounds.Overlaps(area) {
			dst = append(dst, int32(i))
		}
	}
	return dst
}

// Finder finds the statics at places that are near each other, such as those of a
// pointer from tick to tick. The zero Finder is ready.
type Finder struct {
	scene   *Scene
	area    image.Rectangle
	indexes []int32 // of the statics in area
	found   []*Static
}

// In returns the statics that overlap an area, from the front to the back. They are valid until its next call.
func (f *Finder) In(s *Scene, area image.Rectangle) []*Static {
	const margin, usual = 32, 256
	if s != f.scene || !area.In(f.area) {
		clear(f.found[:cap(f.found)]) // or it could keep the last scene in memory
		f.scene, f.area = s, area.Inset(-margin)
		f.indexes = s.AppendStatics(slices.Grow(f.indexes[:0], usual), f.area)
	}
	f.found = slices.Grow(f.found[:0], cap(f.indexes))
	for _, i := range slices.Backward(f.indexes) {
		if static := &s.Statics[i]; static.Bounds.Overlaps(area) {
			f.found = append(f.found, static)
		}
	}
	return f.found
}
