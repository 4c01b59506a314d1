package menu

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/settings"
)

// padColumn follows the two columns of keys.
const padColumn = 2

// controlTable lays the controls out in two halves, under the names of some columns.
// It calls cell for each column of each.
func controlTable(r image.Rectangle, labelPen, headPen ui.Pen, columns []string, widths []int, cell func(c settings.Control, column int, area image.Rectangle)) {
	const perHalf = (settings.Controls + 1) / 2
	pitch, halfWidth := (r.Dy()-ui.SmallPitch)/int(perHalf), (r.Dx()-2*ui.Gap)/2
	cells := func(row image.Rectangle) []image.Rectangle {
		areas := make([]image.Rectangle, len(widths))
		for column, width := range slices.Backward(widths) {
			areas[column] = ui.CutRight(&row, width, 2)
		}
		return areas
	}
	var half image.Rectangle
	for c := range settings.Controls {
		if c%perHalf == 0 {
			half = ui.CutLeft(&r, halfWidth, 2*ui.Gap)
			for column, area := range cells(ui.CutTop(&half, ui.SmallPitch, 0)) {
				headPen.Centred(area, ui.Baseline(area).Y-1, columns[column])
			}
		}
		row := ui.CutTop(&half, pitch-2, 2)
		labelPen.Text(ui.Baseline(row), c.Label())
		for column, area := range cells(row) {
			cell(c, column, area)
		}
	}
}

// boundTo labels one of a control's keys, or its button. It is blank for none.
func (m *Menus) boundTo(c settings.Control, column int) string {
	if column == padColumn {
		return m.Settings.Bindings[c].Button.String()
	}
	return settings.KeyLabel(m.Settings.Bindings[c].Keys[column], m.KeyName)
}

func (m *Menus) bindingRows(p *ui.Page, r image.Rectangle) {
	columns, widths := []string{"Key", "Or", "Pad"}, []int{66, 66, 42}
	controlTable(r, p.Pen(ui.Small(), ui.Chalk), p.Pen(ui.Small(), ui.Gold), columns, widths, func(c settings.Control, column int, area image.Rectangle) {
		cell := ui.Control{
			Area: area, Name: fmt.Sprint(c, " ", column), Label: m.boundTo(c, column),
			Hint:     c.Label() + ": choose this to change it. Delete, a right click or X clears it.",
			Activate: func() { m.capture(c, column) }, Delete: func() { m.bind(c, column, 0, settings.NoButton) },
		}
		if cell.Label != "" {
			p.Button(cell)
		} else if p.Well(area); p.Add(cell) {
			p.Highlight(area)
		}
	})
}

// capture waits for the key or the button to bind.
func (m *Menus) capture(c settings.Control, column int) {
	prompt := "Press a key, or Esc to leave it."
	if column == padColumn {
		prompt = "Press a gamepad's button, or Esc or B to leave it."
	}
	m.Push(&ui.Screen{Dialog: true, Back: m.Pop, Intercept: func(in *input.State) bool {
		switch key, button := pressed(in); {
		case key == input.KeyEscape || button == settings.PadB:
			return false
		case column != padColumn && settings.Reserved(key):
			m.Say(settings.KeyLabel(key, nil) + " has a fixed job. Press another key.")
		case column == padColumn && button.Reserved():
			m.Say(button.String() + " has a fixed job. Press another button.")
		case column != padColumn && key != 0, column == padColumn && button != settings.NoButton:
			m.Pop()
			m.bind(c, column, key, button)
		default:
			return key != 0 || button != settings.NoButton
		}
		return true
	}, Compose: func(p *ui.Page) {
		inner := p.Window(image.Pt(380, ui.TitleHeight+2*ui.ButtonHeight+ui.Gap+ui.Padding), c.Label())
		p.Buttons(ui.CutBottom(&inner, ui.ButtonHeight, ui.Gap), ui.Action{Label: "Cancel", Do: m.Pop})
		p.Pen(ui.Body(), ui.Chalk).Middle(inner, prompt)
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
func (m *Menus) bind(c settings.Control, column int, key input.Key, button settings.Button) {
	keys, displaced := &m.Settings.Bindings, m.boundTo(c, column)
	other, taken := keys.OfKey(key)
	if column == padColumn {
		other, taken = keys.OfButton(button)
		m.Change(func() { keys.BindButton(c, button) })
	} else {
		m.Change(func() { keys.BindKey(c, column, key) })
	}
	if taken && other != c {
		m.Say(fmt.Sprintf("That was taken from “%s”, which gets %s in its place.", other.Label(), cmp.Or(displaced, "nothing")))
	}
}
