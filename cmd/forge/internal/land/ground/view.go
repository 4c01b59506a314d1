// Package ground paints the kinds of ground, as height fields in the renderer's light.
//
// A kind is a sheet with one clip, "pattern". It is opaque, has its corner at the
// anchor, and is cut into base tiles. It repeats; in the isometric view like
// bricks, each course shifted by half its width. A liquid's pattern is a loop, or
// comes with the clip "rings", whose rows are the colours that its palette cycles.
//
// A sheet under ground/edges is a transition that any kind can use:
//
//	edge.SHAPE  one cell, anchored at its centre. SHAPE sums the covered corners:
//	            north-west 1, north-east 2, south-west 4, south-east 8. The pattern
//	            shows by the edge's alpha, multiplied by its colour. The frames are
//	            not a loop but a square of cells, in reading order.
//	bank.SHAPE  drawn over the edge
//
// To add a kind, write its field as those in soil.go are, and list it in kinds.go.
package ground

import (
	"image"
	"image/color"
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

type view struct{ render3d.Camera }

func (v view) isometric() bool { return v.Right.Y != 0 }

func (v view) project(x, y, z float64) (px, py float64) { return v.Project(render3d.V(x, y, z)) }

// pick returns the place at some height that is seen at a pixel.
func (v view) pick(px, py, z float64) (x, y float64) {
	p := v.Ground(px-z*v.Right.Z, py-z*v.Down.Z)
	return p.X, p.Y
}

// sunOn returns the light on a slope, where level ground has 1.
func (v view) sunOn(slopeX, slopeY float64) float64 {
	return max(v.Sun.Z-slopeX*v.Sun.X-slopeY*v.Sun.Y, 0) / math.Sqrt(1+slopeX*slopeX+slopeY*slopeY) / v.Sun.Z
}

// repeat is the smallest picture that tiles as a torus does.
func (v view) repeat(t torus) image.Rectangle {
	if v.isometric() {
		return image.Rect(0, 0, 64*int(t), 16*int(t))
	}
	return image.Rect(0, 0, 32*int(t), 32*int(t))
}

func picture(bounds image.Rectangle, sample func(x, y float64) paint) *image.NRGBA {
	return render3d.Paint(bounds, func(x, y int) color.NRGBA { return average(x, y, sample) })
}

// cell paints one cell about its centre. The sample is given its pixel, with the cell's corner at the origin.
func (v view) cell(sample func(x, y float64) paint) *image.NRGBA {
	cx, cy := v.project(0.5, 0.5, 0)
	return render3d.Paint(image.Rect(-32, -16, 32, 16), func(x, y int) color.NRGBA {
		reach := 16
		if v.isometric() {
			reach = 32 - max(2*y+1, -2*y-1)
		}
		if x < -reach || x >= reach {
			return color.NRGBA{}
		}
		return average(x+int(cx), y+int(cy), sample)
	})
}
