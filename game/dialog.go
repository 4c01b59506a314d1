package game

import (
	"fmt"
	"image"
	"slices"
)

const longestList = 12

// letter is a window of text on parchment, with buttons under it. A long text takes several sheets.
type letter struct {
	title, text string
	width       int
	headroom    int // at the top of the screen, which it leaves free
	actions     []action
	sheet       int
}

func (l *letter) screen() *screen {
	return &screen{compose: l.compose, turn: func(by int) { l.sheet += by }}
}

func (l *letter) compose(p *page) {
	const rest = titleHeight + 2*pageMargin + 2*gap + buttonHeight + padding
	sheets := paginate(wrap(l.text, l.width-2*padding-2*pageMargin), (min(p.dst.Rect.Dy()-l.headroom, 600)-rest-2*gap)/linePitch)
	l.sheet = min(max(l.sheet, 0), len(sheets)-1)
	longest := len(slices.MaxFunc(sheets, func(a, b []string) int { return len(a) - len(b) }))
	title, actions := l.title, l.actions
	if len(sheets) > 1 {
		title += fmt.Sprintf(" (%d of %d)", l.sheet+1, len(sheets))
	}
	if l.sheet < len(sheets)-1 {
		actions = []action{{label: "Read on", do: func() { l.sheet++ }}}
	}
	inner := p.windowAt(centre(p.dst.Rect).Add(image.Pt(0, l.headroom/2)), image.Pt(l.width, rest+longest*linePitch), title)
	p.buttons(cutBottom(&inner, buttonHeight, gap+4), actions...)
	p.parchment(inner, sheets[l.sheet])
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

// ask opens a dialog, which any answer closes. The last answer has the focus, and
// is also Esc's, so it must be harmless.
func (s *Game) ask(title, text string, answers ...action) {
	const width = 460
	answers = s.closing(answers)
	last := answers[len(answers)-1]
	sc := (&letter{title: title, text: text, width: width, actions: answers}).screen()
	sc.dialog, sc.back, sc.focus = true, last.do, last.label
	s.push(sc)
}

// closing returns actions that first close the top screen.
func (s *Game) closing(actions []action) []action {
	actions = slices.Clone(actions)
	for i, a := range actions {
		actions[i].do = func() {
			if s.pop(); a.do != nil {
				a.do()
			}
		}
	}
	return actions
}

// refuse tells of a failure, which a line in the log might not get across.
func (s *Game) refuse(title, text string, cause error) {
	s.config.Warn(cause)
	s.ask(title, text+"\n\n"+cause.Error(), action{label: "Carry on"})
}

// showList opens a dialog of up to longestList choices.
func (s *Game) showList(title, chosen string, actions []action) {
	const width, pitch = 260, 26
	actions = s.closing(actions)
	audible := s.top().audible
	s.push(&screen{dialog: true, audible: audible, back: s.pop, focus: chosen, compose: func(p *page) {
		inner := p.window(image.Pt(width, titleHeight+len(actions)*pitch+2*gap+buttonHeight+padding), title)
		p.rule(&inner)
		p.entries(inner, pitch, actions...)
		p.buttons(cutBottom(&inner, buttonHeight, 0), action{label: "Cancel", do: s.pop})
	}})
}
