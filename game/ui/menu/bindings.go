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

// controlTable lays the controls out in two halves, under the names of some columns.
// It calls cell for each column of each.
func (m *Menus) controlTable(r image.Rectangle, labelPen, headPen ui.Pen, columns []string, widths []int, cell func(c settings.Control, column int, area image.Rectangle)) {
	offered := m.Settings.Offered()
	perHalf := (len(offered) + 1) / 2
	pitch, halfWidth := min((r.Dy()-ui.SmallPitch)/perHalf, ui.ButtonHeight+2), (r.Dx()-2*ui.Gap)/2
	cells := func(row image.Rectangle) []image.Rectangle {
		areas := make([]image.Rectangle, len(widths))
		for column, width := range slices.Backward(widths) {
			areas[column] = ui.CutRight(&row, width, 2)
		}
		return areas
	}
	var half image.Rectangle
	for i, c := range offered {
		if i%perHalf == 0 {
			half = ui.CutLeft(&r, halfWidth, 2*ui.Gap)
			for column, area := range cells(ui.CutTop(&half, ui.SmallPitch, 0)) {
				headPen.Centred(area, ui.Baseline(area).Y-1, columns[column])
			}
		}
		row := ui.CutTop(&half, pitch-2, 2)
		areas := cells(row)
		labelPen.Within(ui.Baseline(row), c.Label(), areas[0].Min.X-row.Min.X)
		for column, area := range areas {
			cell(c, column, area)
		}
	}
}

// boundTo labels one of a control's keys, or its button. It is blank for none.
func (m *Menus) boundTo(c settings.Control, column int) string {
	return m.label(m.Settings.Bindings[c][column])
}

// label is what the player's own keyboard or gamepad prints on a key or a button.
func (m *Menus) label(k input.Key) string {
	return m.Page.Translate(cmp.Or(m.Page.Device.Label(k), settings.KeyLabel(k, m.KeyName)))
}

func (m *Menus) bindingRows(p *ui.Page, r image.Rectangle) {
	columns, widths := []string{"Keyboard", "Or", "Pad"}, []int{64, 64, 46}
	m.controlTable(r, p.Pen(p.Fonts.Small(), ui.Chalk), p.Pen(p.Fonts.Small(), ui.Gold), columns, widths, func(c settings.Control, column int, area image.Rectangle) {
		cell := ui.Control{
			Area: area, Name: fmt.Sprint(c, " ", column), Label: m.boundTo(c, column),
			Hint:     p.Translate(c.Label()) + ": " + p.Worded("choose this to change it. Delete or a right click clears it.{gamepad}{A} changes it, and {X} clears it."),
			Activate: func() { m.capture(c, column) }, Delete: func() { m.bind(c, column, 0) },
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
	prompt, refusal := "Press a key, or Esc to leave it.{gamepad}Press a key on a keyboard, or {B} to leave it.", "%s has a fixed job. Press another key."
	if column == settings.Pad {
		prompt, refusal = "Press a gamepad's button, or Esc to leave it.{gamepad}Press a button, or {B} to leave it.", "%s has a fixed job. Press another button."
	}
	m.Push(&ui.Screen{Dialog: true, Back: m.Pop, Intercept: func(in *input.State) bool {
		switch key := pressed(in); {
		case key == 0 || ui.Cancelled(in):
			return false
		case !settings.Fits(column, key):
		case settings.Reserved(key):
			m.Sayf(refusal, m.label(key))
		default:
			m.Pop()
			m.bind(c, column, key)
		}
		return true
	}, Compose: func(p *ui.Page) {
		inner := p.Window(image.Pt(380, ui.TitleHeight+2*ui.ButtonHeight+ui.Gap+ui.Padding), c.Label())
		p.Buttons(ui.CutBottom(&inner, ui.ButtonHeight, ui.Gap), ui.Action{Label: "Cancel", Do: m.Pop})
		p.Pen(p.Fonts.Body(), ui.Chalk).Middle(inner, p.Worded(prompt))
	}})
}

// pressed returns a key or a button that went down, or zero.
func pressed(in *input.State) input.Key {
	for k := input.KeyA; k < input.Keys; k++ {
		if in.Pressed(k) {
			return k
		}
	}
	return 0
}

// bind says what became of a control that had the key.
func (m *Menus) bind(c settings.Control, column int, key input.Key) {
	keys, displaced := &m.Settings.Bindings, m.boundTo(c, column)
	other, taken := keys.Of(key)
	if m.Change(func() { keys.Bind(c, column, key) }); taken && other != c && !m.Settings.Absent.Has(other) {
		m.Sayf("That was taken from “%s”, which gets %s in its place.", other.Label(), cmp.Or(displaced, "nothing"))
	}
}
