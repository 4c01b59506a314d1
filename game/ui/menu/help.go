package menu

import (
	"cmp"
	"image"
	"strings"

	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/settings"
)

// lesson is a part of the help. In its text, {name} stands for the key of a control.
type lesson struct{ title, text string }

var lessons = [...]lesson{
	{"Walking", "Click the ground, or hold the button down. {up} {left} {down} {right} walk too."},
	{"Things and people", "Click to take, use, search or talk. A right click offers all that can be done. {use} deals with whatever is nearest, and holding {names} names all that is in view."},
	{"Talking", "Click a word to ask about it, or type any word of your own. People keep their hours: {wait} waits for one to pass."},
	{"Your pack", "{inventory} opens it. Click a thing to wear or use it. Drag it to a person to give it, into a container, or onto the ground."},
	{"Fighting", "Click an enemy, or press {attack} for the nearest. {spell1} to {spell8} use your spells and skills."},
	{"What next?", "{journal} opens the journal, which says what there is to do. {map} opens the map, and {log} shows past messages."},
	{"Saving", "{quicksave} saves and {quickload} loads. The game also saves by itself: in each new place, every five minutes, and when you quit. Esc opens the menu."},
}

// ShowHelp opens the lessons and the list of keys.
func (m *Menus) ShowHelp() {
	pages, shown := []string{"How to play", "Keys and buttons"}, 0
	m.Push(&ui.Screen{Name: helpName, Back: m.Pop, Turn: func(int) { shown = 1 - shown }, Compose: func(p *ui.Page) {
		inner, small := p.Window(ui.LargeWindow, "Help"), p.Pen(p.Fonts.Small(), ui.Chalk)
		p.Tabs(ui.CutTop(&inner, ui.ButtonHeight-2, 6), pages, shown, func(page int) { shown = page })
		footer := ui.CutBottom(&inner, ui.ButtonHeight, 6)
		p.Buttons(ui.CutRight(&footer, ui.ButtonWidth, ui.Gap), m.back())
		p.Inlay(inner, p.Parchment)
		if inner = inner.Inset(ui.TextMargin); shown == 0 {
			m.composeLessons(p, inner)
			small.Left(footer, "Keys and buttons can be changed under Settings.")
		} else {
			m.composeKeys(p, inner)
			small.Left(ui.CutTop(&footer, ui.SmallPitch, 0), "Esc or B cancels. Esc or Start pauses. F10 changes the scaling, and F11 fills the screen.")
			small.Left(footer, "The left stick walks. The right stick points: then A clicks or drags, and X is a right click.")
		}
	}})
}

// composeLessons draws each control as its key.
func (m *Menus) composeLessons(p *ui.Page, r image.Rectangle) {
	const titleWidth, pitch, lessonGap = 116, 19, 10
	ink, left := p.Pen(p.Fonts.Body(), ui.Ink), r.Min.X+titleWidth
	at := image.Pt(left, r.Min.Y+pitch-3)
	for _, l := range lessons {
		p.Pen(p.Fonts.Bold(), ui.Sepia).Text(image.Pt(r.Min.X, at.Y), l.title)
		for word := range strings.FieldsSeq(l.text) {
			key, rest := m.keyIn(word)
			capWidth := 0
			if key != "" {
				capWidth = max(p.Fonts.Bold().Width(key)+12, pitch)
			}
			if at.X+capWidth+ink.Font.Width(rest) > r.Max.X {
				at = image.Pt(left, at.Y+pitch)
			}
			if key != "" {
				p.Key(image.Rect(0, -13, capWidth, 5).Add(at), key)
			}
			at = ink.Text(at.Add(image.Pt(capWidth, 0)), rest+" ")
		}
		at = image.Pt(left, at.Y+pitch+lessonGap)
	}
}

// keyIn returns the label of the control that a word of a lesson starts with, if it does, and the rest of the word.
func (m *Menus) keyIn(word string) (key, rest string) {
	name, rest, marked := strings.Cut(strings.TrimPrefix(word, "{"), "}")
	if c, known := settings.ParseControl(name); marked && known {
		return cmp.Or(m.boundTo(c, 0), m.boundTo(c, 1), m.boundTo(c, settings.Pad), "no key"), rest
	}
	return "", word
}

func (m *Menus) composeKeys(p *ui.Page, r image.Rectangle) {
	m.controlTable(r, p.Pen(p.Fonts.Body(), ui.Ink), p.Pen(p.Fonts.Bold(), ui.Sepia), []string{"Key", "Pad"}, []int{110, 44}, func(c settings.Control, column int, area image.Rectangle) {
		label := m.boundTo(c, settings.Pad)
		if first, second := m.boundTo(c, 0), m.boundTo(c, 1); column == 0 && first != "" && second != "" {
			label = first + " or " + second
		} else if column == 0 {
			label = first + second
		}
		if journal := m.boundTo(settings.Journal, settings.Pad); c == settings.Map && column == 1 && label == "" && journal != "" {
			label, area = journal+" ×2", area.Inset(-6)
		}
		p.Pen(p.Fonts.Bold(), ui.Ink).Centred(area, ui.Baseline(area).Y, cmp.Or(label, "–"))
	})
}
