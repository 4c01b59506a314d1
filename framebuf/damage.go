package framebuf

import "image"

const (
	// mostRects bounds the work of Add. One more is joined to another, whatever that wastes.
	mostRects = 96
	// rectCost is what it costs to deal with one more rectangle, in pixels.
	rectCost = 4096
	// overlapCost is that of a pixel in two rectangles. It likely has sprites on it, which are then clipped and drawn twice.
	overlapCost = 5
	// column is the multiple that left and right edges are rounded out to, so that rows are whole vectors.
	column = 16
)

// Damage is the part of a picture that must be drawn or shown again, as a short
// list of rectangles. They cover all that was added, and often a little more.
// They may overlap. It allocates nothing, and the zero Damage has empty bounds.
// A nil Damage may be given to a stage whose caller will paint everything: it has Add, AddAll and All.
type Damage struct {
	bounds image.Rectangle
	count  int
	rects  [mostRects]image.Rectangle
}

// Reset empties the damage. What is added later is clipped to bounds.
func (d *Damage) Reset(bounds image.Rectangle) { d.bounds, d.count = bounds, 0 }

// Bounds returns those given to Reset.
func (d *Damage) Bounds() image.Rectangle { return d.bounds }

// Rects returns the rectangles, which are valid until the damage changes.
func (d *Damage) Rects() []image.Rectangle { return d.rects[:d.count] }

// Add damages r. It joins two rectangles where one round both is less work.
func (d *Damage) Add(r image.Rectangle) {
	if d == nil {
		return
	}
	if r = r.Intersect(d.bounds); r.Empty() {
		return
	}
	r.Min.X, r.Max.X = max(r.Min.X&^(column-1), d.bounds.Min.X), min((r.Max.X+column-1)&^(column-1), d.bounds.Max.X)
	for i := 0; i < d.count; i++ {
		old := d.rects[i]
		both := image.Rectangle{
			Min: image.Pt(min(r.Min.X, old.Min.X), min(r.Min.Y, old.Min.Y)),
			Max: image.Pt(max(r.Max.X, old.Max.X), max(r.Max.Y, old.Max.Y)),
		}
		if both == old {
			return
		}
		if area(both) <= area(r)+area(old)+rectCost+overlapCost*area(r.Intersect(old)) || d.count == mostRects {
			d.count--
			d.rects[i], r, i = d.rects[d.count], both, -1
		}
	}
	d.rects[d.count] = r
	d.count++
}

// AddAll damages everything within the bounds.
func (d *Damage) AddAll() {
	if d != nil {
		d.count = 0
		d.Add(d.bounds)
	}
}

// All reports whether one rectangle covers the bounds, so that nothing more need be added.
func (d *Damage) All() bool { return d == nil || d.count == 1 && d.rects[0] == d.bounds }

// Move shifts the damage and its bounds.
func (d *Damage) Move(delta image.Point) {
	d.bounds = d.bounds.Add(delta)
	for i := range d.count {
		d.rects[i] = d.rects[i].Add(delta)
	}
}

// Pixels adds up the rectangles' areas.
func (d *Damage) Pixels() (pixels int) {
	for _, r := range d.Rects() {
		pixels += int(area(r))
	}
	return pixels
}

// Uncovered returns the top, bottom, left and right edges of view that lie outside last, which
// must overlap it. Any may be empty, and they share their corners.
func Uncovered(view, last image.Rectangle) [4]image.Rectangle {
	kept := view.Intersect(last)
	return [...]image.Rectangle{
		{Min: view.Min, Max: image.Pt(view.Max.X, kept.Min.Y)},
		{Min: image.Pt(view.Min.X, kept.Max.Y), Max: view.Max},
		{Min: view.Min, Max: image.Pt(kept.Min.X, view.Max.Y)},
		{Min: image.Pt(kept.Max.X, view.Min.Y), Max: view.Max},
	}
}

func area(r image.Rectangle) int64 { return int64(r.Dx()) * int64(r.Dy()) }
