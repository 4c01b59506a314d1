package render

import "image"

// region is a set of disjoint rectangles.
type region []image.Rectangle

// add grows the region to cover area. Rectangles that overlap are replaced by
// their common bounds, since repainting many slivers costs more than a few spare pixels.
func (r *region) add(area image.Rectangle) {
	if area.Empty() {
		return
	}
	rects := *r
	for i := 0; i < len(rects); i++ {
		if rects[i].Overlaps(area) {
			area = area.Union(rects[i])
			rects[i] = rects[len(rects)-1]
			rects, i = rects[:len(rects)-1], -1
		}
	}
	rects = append(rects, area)
	*r = rects
}

// holds reports whether one of the rectangles contains area.
func (r region) holds(area image.Rectangle) bool {
	for _, rect := range r {
		if area.In(rect) {
			return true
		}
	}
	return false
}
