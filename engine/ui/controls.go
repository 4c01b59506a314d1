package ui

import (
	"image"

	"github.com/sapper-engine/sapper/framebuf"
)

const (
	keyHeight = 18
	// The least height of a control with its words beside the key and under it, and the most that it is given besides.
	besidePitch, underPitch, mostSlack = 21, 37, 16
	besideIndent                       = 32
)

// Control is an entry in the side panel's list of keys.
type Control struct {
	Key, Does string
	About     string // for a tooltip
}

// pitch is besidePitch for a short word and a letter, and for anything in a dense list.
func (c Control) pitch(width int, dense bool) int {
	if dense || len([]rune(c.Key)) == 1 && besideIndent+Small().Width(c.Does) < width {
		return besidePitch
	}
	return underPitch
}

// listControls shows as many controls as fit in r, and returns the area of each.
func (c *Canvas) listControls(dst *framebuf.Surface, r image.Rectangle, layout Layout) (areas []image.Rectangle) {
	inner, spare, controls := r.Inset(PlaqueBorder), r.Dy()-2*margin, layout.Controls
	for i, control := range controls {
		pitch := control.pitch(inner.Dx(), layout.Dense)
		if pitch > spare {
			controls = controls[:i]
			break
		}
		spare -= pitch
	}
	if len(controls) == 0 {
		return nil
	}
	slack := min(spare/len(controls), mostSlack)
	if slack == mostSlack {
		r.Max.Y -= spare - slack*len(controls)
	}
	c.Inlay(dst, r, c.Wood)
	pen, top := c.Pen(Small(), Chalk), r.Min.Y+margin+2+slack/2
	for _, control := range controls {
		pitch := control.pitch(inner.Dx(), layout.Dense)
		switch {
		case layout.Dense:
			c.denseControl(dst, image.Rect(inner.Min.X+1, top, inner.Max.X, top+keyHeight), control)
		case pitch == besidePitch:
			const gap = 5
			c.Key(dst, image.Rect(inner.Min.X+gap, top, inner.Min.X+besideIndent-gap, top+keyHeight), control.Key)
			left := inner.Min.X + besideIndent
			pen.Label(dst, image.Rect(left, top, left+pen.Font.Width(control.Does), top+keyHeight), top+13, control.Does)
		default:
			width := min(Bold().Width(control.Key), inner.Dx()-14)
			left := inner.Min.X + (inner.Dx()-width)/2
			c.Key(dst, image.Rect(left-7, top, left+width+7, top+keyHeight), control.Key)
			pen.Label(dst, inner, top+30, control.Does)
		}
		areas = append(areas, image.Rect(inner.Min.X, top-1, inner.Max.X, top+pitch-1))
		top += pitch + slack
	}
	return areas
}

// denseControl keeps to one row, so that a key with a long name crowds out no other.
func (c *Canvas) denseControl(dst *framebuf.Surface, row image.Rectangle, control Control) {
	key, pen := row, c.Pen(Bold(), Ink)
	key.Max.X = key.Min.X + besideIndent
	if pen.Font.Width(control.Key) > key.Dx()-6 {
		pen.Font = Tiny()
	}
	c.Frame(dst, key, c.Button)
	pen.Centred(dst, key.Inset(2), row.Min.Y+13, control.Key)
	row.Min.X = key.Max.X + 3
	row.Max.X = min(row.Max.X, row.Min.X+Small().Width(control.Does))
	c.Pen(Small(), Chalk).Label(dst, row, row.Min.Y+13, control.Does)
}

// SetControls lists others.
func (p *Panels) SetControls(controls []Control) {
	p.layout.Controls = controls
	p.composeSide()
}
