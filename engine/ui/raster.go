package ui

import (
	"image"
	"image/color"
	"slices"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Outlines are filled here rather than by x/image/vector, whose floating point
// rounds differently on CPUs that fuse multiply and add. Frames would then hash
// differently there.

const (
	subpixels  = 64 // outline units in a pixel, as in fixed.Int26_6
	scanStep   = 8  // outline units between scan lines
	curveSteps = 6
)

// outline is a glyph as straight edges, in outline units with y down from the base line.
type outline struct {
	edges  [][2]image.Point
	bounds image.Rectangle
}

// flatten straightens the curves, passing each point through snap. It reuses the outline's memory.
func (o *outline) flatten(segments sfnt.Segments, snap func(fixed.Point26_6) image.Point) {
	*o = outline{edges: o.edges[:0]}
	var pen image.Point
	lineTo := func(to image.Point) {
		o.edges = append(o.edges, [2]image.Point{pen, to})
		o.bounds = o.bounds.Union(image.Rectangle{Min: to, Max: to.Add(image.Pt(1, 1))})
		pen = to
	}
	for _, s := range segments {
		first := snap(s.Args[0])
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			pen = first
		case sfnt.SegmentOpQuadTo:
			from, to := pen, snap(s.Args[1])
			for t := 1; t <= curveSteps; t++ {
				u := curveSteps - t
				lineTo(from.Mul(u * u).Add(first.Mul(2 * u * t)).Add(to.Mul(t * t)).Div(curveSteps * curveSteps))
			}
		case sfnt.SegmentOpCubeTo:
			from, second, to := pen, snap(s.Args[1]), snap(s.Args[2])
			for t := 1; t <= curveSteps; t++ {
				u := curveSteps - t
				sum := from.Mul(u * u * u).Add(first.Mul(3 * u * u * t)).Add(second.Mul(3 * u * t * t)).Add(to.Mul(t * t * t))
				lineTo(sum.Div(curveSteps * curveSteps * curveSteps))
			}
		default:
			lineTo(first)
		}
	}
}

type crossing struct{ x, winding int }

// fill returns white with the outline's coverage as alpha, and the place of its
// top-left corner relative to the pen.
func (o outline) fill() (*image.NRGBA, image.Point) {
	corner := image.Pt(o.bounds.Min.X>>6, o.bounds.Min.Y>>6)
	size := image.Pt(o.bounds.Max.X>>6+1, o.bounds.Max.Y>>6+1).Sub(corner)
	img := image.NewNRGBA(image.Rectangle{Max: size})
	cover := make([]int, size.X)
	var crossings []crossing
	var near outline // the edges that reach into a row
	for y := range size.Y {
		clear(cover)
		top := (corner.Y + y) * subpixels
		near.edges = near.edges[:0]
		for _, e := range o.edges {
			if min(e[0].Y, e[1].Y) < top+subpixels && max(e[0].Y, e[1].Y) > top {
				near.edges = append(near.edges, e)
			}
		}
		for line := scanStep / 2; line < subpixels; line += scanStep {
			crossings = near.appendCrossings(crossings[:0], top+line)
			addSpans(cover, crossings, corner.X*subpixels)
		}
		for x, area := range cover {
			alpha := area * scanStep * 255 / (subpixels * subpixels)
			alpha += alpha * (255 - alpha) / 640 // thin stems would look washed out
			img.SetNRGBA(x, y, color.NRGBA{255, 255, 255, uint8(alpha)})
		}
	}
	return img, corner
}

func (o outline) appendCrossings(crossings []crossing, y int) []crossing {
	for _, e := range o.edges {
		top, bottom, winding := e[0], e[1], 1
		if top.Y > bottom.Y {
			top, bottom, winding = bottom, top, -1
		}
		if top.Y <= y && y < bottom.Y {
			crossings = append(crossings, crossing{top.X + (bottom.X-top.X)*(y-top.Y)/(bottom.Y-top.Y), winding})
		}
	}
	slices.SortFunc(crossings, func(a, b crossing) int { return a.x - b.x })
	return crossings
}

// addSpans adds to each pixel the length of one scan line that is inside the outline.
func addSpans(cover []int, crossings []crossing, left int) {
	winding := 0
	for i, c := range crossings {
		if winding != 0 {
			from, to := crossings[i-1].x-left, c.x-left
			for x := from / subpixels; x*subpixels < to; x++ {
				cover[x] += min(to, (x+1)*subpixels) - max(from, x*subpixels)
			}
		}
		winding += c.winding
	}
}
