package game

import (
	"cmp"
	"fmt"
	"image"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/settings"
)

// padColumn follows the two columns of keys.
const padColumn = 2

// table lays the controls out in two halves, under the names of some columns.
// It calls cell for each column of each.
func (p *page) table(r image.Rectangle, labelPen, headPen ui.Pen, columns []string, widths []int, cell func(c settings.Control, column int, area image.Rectangle)) {
	const perHalf = (int(settings.Controls) + 1) / 2
	pitch, halfWidth := (r.Dy()-smallPitch)/perHalf, (r.Dx()-2*gap)/2
	for half := range 2 {
		rows := cutLeft(&r, halfWidth, 2*gap)
		cells := func(row image.Rectangle, each func(column int, area image.Rectangle)) {
			row.Min.X = row.Max.X + 2
			for _, width := range widths {
				row.Min.X -= width + 2
			}
			for column, width := range widths {
				each(column, cutLeft(&row, width, 2))
			}
		}
		cells(cutTop(&rows, smallPitch, 0), func(column int, area image.Rectangle) {
			headPen.Centred(p.dst, area, baseOf(area)-1, columns[column])
		})
		for c := settings.Control(half * perHalf); c < min(settings.Control((half+1)*perHalf), settings.Controls); c++ {
			row := cutTop(&rows, pitch-2, 2)
			labelPen.Text(p.dst, image.Pt(row.Min.X, baseOf(row)), c.Label())
			cells(row, func(column int, area image.Rectangle) { cell(c, column, area) })
		}
	}
}

// boundTo labels one of a control's keys, or its button. It is blank for none.
func (s *Game) boundTo(c settings.Control, column int) string {
	if column == padColumn {
		return s.settings.Bindings[c].Button.String()
	}
	return settings.KeyLabel(s.settings.Bindings[c].Keys[column], s.config.Window.KeyName)
}

func (s *Game) bindingRows(p *page, r image.Rectangle) {
	columns, widths := []string{"Key", "Or", "Pad"}, []int{66, 66, 42}
	p.table(r, p.Pen(ui.Small(), ui.Chalk), p.Pen(ui.Small(), ui.Gold), columns, widths, func(c settings.Control, column int, area image.Rectangle) {
		label := s.boundTo(c, column)
		w := widget{
			name: fmt.Sprint(c, " ", column), area: area, hint: c.Label() + ": choose this to change it. Delete, a right click or X clears it.",
			activate: func() { s.capture(c, column) }, erase: func() { s.bind(c, column, 0, settings.NoButton) },
		}
		if label != "" {
			p.button(w, label)
		} else if p.well(area); p.add(w) {
			p.glow(area)
		}
	})
}

// capture waits for the key or the button to bind.
func (s *Game) capture(c settings.Control, column int) {
	prompt := "Press a key, or Esc to leave it."
	if column == padColumn {
		prompt = "Press a gamepad's button, or Esc or B to leave it."
	}
	s.push(&screen{dialog: true, back: s.pop, intercept: func(in *input.State) bool {
		key, button := pressed(in)
		switch {
		case key == input.KeyEscape || button == settings.PadB:
			return false
		case column != padColumn && settings.Reserved(key):
			s.say(settings.KeyLabel(key, nil) + " has a fixed job. Press another key.")
		case column == padColumn && button.Reserved():
			s.say(button.String() + " has a fixed job. Press another button.")
		case column != padColumn && key != 0, column == padColumn && button != settings.NoButton:
			s.pop()
			s.bind(c, column, key, button)
		default:
			return key != 0 || button != settings.NoButton
		}
		return true
	}, compose: func(p *page) {
		inner := p.window(image.Pt(380, titleHeight+2*buttonHeight+gap+padding), c.Label())
		p.buttons(cutBottom(&inner, buttonHeight, gap), action{label: "Cancel", do: s.pop})
		p.Pen(ui.Body(), ui.Chalk).Label(p.dst, inner, baseOf(inner), prompt)
	}})
}

// pressed returns a key and a button that went down, or zero for none.
func pressed(in *input.State) (key input.Key, button settings.Button) {
	for k := input.KeyA; k < settings.Keys && key == 0; k++ {
		if in.Pressed(k) {
			key = k
		}
	}
	for b := range settings.Buttons {
		if b.Pressed(in) {
			button = b
		}
	}
	return key, button
}

// bind takes the key or the button, as suits the column, and says what became of a control that had it.
func (s *Game) bind(c settings.Control, column int, key input.Key, button settings.Button) {
	keys, displaced := &s.settings.Bindings, s.boundTo(c, column)
	other, taken := keys.OfKey(key)
	if column == padColumn {
		other, taken = keys.OfButton(button)
		s.change(func(*settings.Settings) { keys.BindButton(c, button) })
	} else {
		s.change(func(*settings.Settings) { keys.BindKey(c, column, key) })
	}
	if taken && other != c {
		s.say(fmt.Sprintf("That was taken from “%s”, which gets %s in its place.", other.Label(), cmp.Or(displaced, "nothing")))
	}
}
