package ui

import "image"

const (
	keyHeight = 18
	// The least height of a shortcut with its words beside the key and under it, and the most that it is given besides.
	besidePitch, underPitch, mostSlack = 21, 37, 16
	besideIndent                       = 32
)

// Shortcut is an entry in the list of keys that the map viewer has in its side panel.
type Shortcut struct {
	Key, Does string
}

// pitch is besidePitch for a short word and a letter.
func (s Shortcut) pitch(font *Font, width int) int {
	if len([]rune(s.Key)) == 1 && besideIndent+font.Width(s.Does) < width {
		return besidePitch
	}
	return underPitch
}

// SetShortcuts lists as many as fit in the side panel.
func (p *Panels) SetShortcuts(shortcuts []Shortcut) {
	p.ComposeSide(func(c Canvas, room image.Rectangle) []Control {
		drawShortcuts(c, room, shortcuts)
		return nil
	})
}

func drawShortcuts(c Canvas, r image.Rectangle, shortcuts []Shortcut) {
	inner, spare, count := r.Inset(PlaqueBorder), r.Dy()-2*margin, 0
	for ; count < len(shortcuts) && shortcuts[count].pitch(c.Fonts.Small(), inner.Dx()) <= spare; count++ {
		spare -= shortcuts[count].pitch(c.Fonts.Small(), inner.Dx())
	}
	if count == 0 {
		return
	}
	slack := min(spare/count, mostSlack)
	if slack == mostSlack {
		r.Max.Y -= spare - slack*count
	}
	c.Inlay(r, c.Wood)
	pen, top := c.Pen(c.Fonts.Small(), Chalk), r.Min.Y+margin+2+slack/2
	for _, s := range shortcuts[:count] {
		pitch := s.pitch(c.Fonts.Small(), inner.Dx())
		if pitch == besidePitch {
			const gap = 5
			c.Key(Box(inner.Min.X+gap, top, besideIndent-2*gap, keyHeight), s.Key)
			pen.Middle(Box(inner.Min.X+besideIndent, top, pen.Font.Width(s.Does), keyHeight), s.Does)
		} else {
			width := min(c.Fonts.Bold().Width(s.Key), inner.Dx()-14)
			c.Key(Box(inner.Min.X+(inner.Dx()-width)/2-7, top, width+14, keyHeight), s.Key)
			pen.Label(inner, top+30, s.Does)
		}
		top += pitch + slack
	}
}
