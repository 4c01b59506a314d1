package ui

import (
	"image"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/input"
)

// Message is a window of text on parchment, with buttons under it. A long text takes several sheets.
type Message struct {
	Title, Text string
	Width       int
	Headroom    int // at the top of the screen, which it leaves free
	Actions     []Action
	Skippable   bool // the actions are on every sheet, and not only on the last
	// Delay is for how many ticks the player must press nothing before a sheet shows its buttons,
	// so that a press which was meant for the last screen does not dismiss this one. It needs Intercept and Moving.
	Delay int

	sheet int
	quiet int // of those ticks
}

// Intercept is for Screen.Intercept.
func (m *Message) Intercept(in *input.State) bool {
	if !m.Moving() {
		return false
	}
	_, clicked := in.Clicked(input.ButtonLeft)
	if m.quiet++; clicked || in.Pressed(input.KeyEnter, input.KeyPadEnter, input.KeySpace, input.PadA) {
		m.quiet = 0
	}
	return !m.Moving()
}

// Moving is for Screen.Moving.
func (m *Message) Moving() bool { return m.quiet < m.Delay }

// Turn is for Screen.Turn.
func (m *Message) Turn(by int) { m.sheet += by }

// Compose is for Screen.Compose.
func (m *Message) Compose(p *Page) {
	const rest = TitleHeight + 2*TextMargin + 2*Gap + ButtonHeight + Padding
	lines := p.Fonts.Body().Wrap(strings.TrimSpace(m.Text), m.Width-2*Padding-2*TextMargin)
	sheets := paginate(lines, (min(p.Dst.Rect.Dy()-m.Headroom, 600)-rest-2*Gap)/LinePitch)
	m.sheet = min(max(m.sheet, 0), len(sheets)-1)
	longest := len(slices.MaxFunc(sheets, func(a, b []string) int { return len(a) - len(b) }))
	title, actions := m.Title, m.Actions
	if len(sheets) > 1 {
		title = p.Sprintf("%s (%d of %d)", title, m.sheet+1, len(sheets))
	}
	if m.sheet < len(sheets)-1 {
		actions = []Action{{Label: "Read on", Do: func() { m.sheet, m.quiet = m.sheet+1, m.Delay/2 }}}
		if m.Skippable {
			actions = append(actions, m.Actions...)
		}
	}
	inner := p.windowAt(Centre(p.Dst.Rect).Add(image.Pt(0, m.Headroom/2)), image.Pt(m.Width, rest+longest*LinePitch), title)
	if row := CutBottom(&inner, ButtonHeight, Gap+4); !m.Moving() {
		p.Buttons(row, actions...)
	}
	p.sheet(inner, sheets[m.sheet])
}

// paginate breaks between paragraphs where it can. There is always one sheet.
func paginate(lines []string, room int) (sheets [][]string) {
	for len(lines) > room {
		end := room
		for end > room/2 && lines[end] != "" {
			end--
		}
		if lines[end] != "" {
			end = room
		}
		sheets, lines = append(sheets, lines[:end]), lines[end:]
		for len(lines) > 1 && lines[0] == "" {
			lines = lines[1:]
		}
	}
	return append(sheets, lines)
}

// Ask opens a dialog, which any answer closes. The last answer has the focus, and
// is also Esc's, so it must be harmless.
func (s *Stack) Ask(title, text string, answers ...Action) {
	m := &Message{Title: title, Text: text, Width: 460, Actions: s.closing(answers)}
	last := m.Actions[len(answers)-1]
	s.Push(&Screen{Compose: m.Compose, Turn: m.Turn, Dialog: true, Back: last.Do, Focus: last.Label})
}

// closing returns actions that first close the top screen.
func (s *Stack) closing(actions []Action) []Action {
	actions = slices.Clone(actions)
	for i, a := range actions {
		actions[i].Do = func() {
			if s.Pop(); a.Do != nil {
				a.Do()
			}
		}
	}
	return actions
}

// showList opens a dialog of up to longestList choices.
func (s *Stack) showList(title, chosen string, actions []Action) {
	s.Push(&Screen{Dialog: true, Audible: s.Top().Audible, Back: s.Pop, Focus: chosen, Compose: func(p *Page) {
		inner := p.Window(image.Pt(260, TitleHeight+len(actions)*EntryPitch+2*Gap+ButtonHeight+Padding), title)
		p.Rule(&inner)
		p.Entries(inner, s.closing(actions)...)
		p.Buttons(CutBottom(&inner, ButtonHeight, 0), Action{Label: "Cancel", Do: s.Pop})
	}})
}
