package ui

import "image"

const (
	keyHeight = 18
	// The least height of a shortcut with its words beside the key and under it, and the most that it is given besides.
	besidePitch, underPitch, mostSlack = 21, 37, 16
	besideIndent                       = 32
)

// Shortcut is an entry in the side panel's list of keys.
type Shortcut struct {
	Key, Does string
	About     string // for a tooltip
}

// pitch is besidePitch for a short word and a letter, and for anything in a dense list.
func (s Shortcut) pitch(font *Font, width int, dense bool) int {
	if dense || len([]rune(s.Key)) == 1 && besideIndent+font.Width(s.Does) < width {
		return besidePitch
	}
	return underPitch
}

// SetShortcuts lists as many as fit in the side panel.
func (p *Panels) SetShortcuts(shortcuts []Shortcut) {
	p.shortcuts = shortcuts
	p.composeSide()
}

// ShortcutAt returns the index of the shortcut that is listed at a point of the screen.
func (p *Panels) ShortcutAt(at image.Point) (int, bool) {
	if c := p.side.ControlAt(at, nil); c != nil && c.Item > 0 {
		return int(c.Item - 1), true
	}
	return -1, false
}

func (p *Panels) composeShortcuts(r image.Rectangle) {
	c, inner, spare, count := &p.side, r.Inset(PlaqueBorder), r.Dy()-2*margin, 0
	for ; count < len(p.shortcuts) && p.shortcuts[count].pitch(c.Fonts.Small(), inner.Dx(), p.dense) <= spare; count++ {
		spare -= p.shortcuts[count].pitch(c.Fonts.Small(), inner.Dx(), p.dense)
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
	for i, s := range p.shortcuts[:count] {
		pitch, row := s.pitch(c.Fonts.Small(), inner.Dx(), p.dense), Box(inner.Min.X+1, top, inner.Dx()-1, keyHeight)
		switch {
		case p.dense: // one row, so that a key with a long name crowds out no other
			key, ink := CutLeft(&row, besideIndent, 3), c.Pen(c.Fonts.Bold(), Ink)
			if ink.Font.Width(s.Key) > key.Dx()-6 {
				ink.Font = p.side.Fonts.Tiny()
			}
			c.Frame(key, c.ButtonFrame)
			ink.Centred(key.Inset(2), Baseline(key).Y, s.Key)
			pen.Middle(CutLeft(&row, min(row.Dx(), pen.Font.Width(s.Does)), 0), s.Does)
		case pitch == besidePitch:
			const gap = 5
			c.Key(Box(inner.Min.X+gap, top, besideIndent-2*gap, keyHeight), s.Key)
			pen.Middle(Box(inner.Min.X+besideIndent, top, pen.Font.Width(s.Does), keyHeight), s.Does)
		default:
			width := min(p.side.Fonts.Bold().Width(s.Key), inner.Dx()-14)
			c.Key(Box(inner.Min.X+(inner.Dx()-width)/2-7, top, width+14, keyHeight), s.Key)
			pen.Label(inner, top+30, s.Does)
		}
		c.Add(Control{Area: Box(inner.Min.X, top-1, inner.Dx(), pitch), Hint: s.About, Item: uint64(i + 1)})
		top += pitch + slack
	}
}
