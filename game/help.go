package game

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
	{"What next?", "{journal} opens the journal, which says what there is to do. Click the small map for a large one. {log} shows past messages."},
	{"Saving", "{quicksave} saves and {quickload} loads. The game also saves by itself: in each new place, every five minutes, and when you quit. Esc opens the menu."},
}

func (s *Game) showHelp() {
	pages, shown := []string{"How to play", "Keys and buttons"}, 0
	sc := &screen{help: true, back: s.pop, turn: func(int) { shown = 1 - shown }}
	sc.compose = func(p *page) {
		inner := p.window(largeWindow, "Help")
		p.tabs(cutTop(&inner, buttonHeight-2, 6), pages, shown, func(page int) { shown = page })
		footer := cutBottom(&inner, buttonHeight, 6)
		p.buttons(cutRight(&footer, buttonWidth, gap), action{label: "Back", do: s.pop})
		p.Inlay(p.dst, inner, p.Parchment)
		if inner = inner.Inset(pageMargin); shown == 0 {
			s.composeLessons(p, inner)
			p.text(footer, ui.Small(), ui.Chalk, "Keys and buttons can be changed under Settings.")
		} else {
			s.composeKeys(p, inner)
			p.text(cutTop(&footer, smallPitch, 0), ui.Small(), ui.Chalk, "Esc or B cancels. Esc or Start pauses. F10 changes the scaling, and F11 fills the screen.")
			p.text(footer, ui.Small(), ui.Chalk, "The left stick walks. The right stick points: then A clicks or drags, and X is a right click.")
		}
	}
	s.push(sc)
}

// composeLessons draws each control as its key.
func (s *Game) composeLessons(p *page, r image.Rectangle) {
	const titleWidth, pitch, lessonGap = 116, 19, 10
	ink, left := p.Pen(ui.Body(), ui.Ink), r.Min.X+titleWidth
	at := image.Pt(left, r.Min.Y+pitch-3)
	for _, l := range lessons {
		p.Pen(ui.Bold(), ui.Sepia).Text(p.dst, image.Pt(r.Min.X, at.Y), l.title)
		for word := range strings.FieldsSeq(l.text) {
			key, rest := s.keyIn(word)
			capWidth := 0
			if key != "" {
				capWidth = max(ui.Bold().Width(key)+12, pitch)
			}
			if at.X+capWidth+ink.Font.Width(rest) > r.Max.X {
				at = image.Pt(left, at.Y+pitch)
			}
			if key != "" {
				p.Key(p.dst, image.Rect(0, -13, capWidth, 5).Add(at), key)
			}
			at = ink.Text(p.dst, at.Add(image.Pt(capWidth, 0)), rest+" ")
		}
		at = image.Pt(left, at.Y+pitch+lessonGap)
	}
}

// keyIn returns the label of the control that a word of a lesson starts with, if it does, and the rest of the word.
func (s *Game) keyIn(word string) (key, rest string) {
	name, rest, marked := strings.Cut(strings.TrimPrefix(word, "{"), "}")
	if c, known := settings.ParseControl(name); marked && known {
		return cmp.Or(s.keyName(c), s.boundTo(c, padColumn), "no key"), rest
	}
	return "", word
}

func (s *Game) composeKeys(p *page, r image.Rectangle) {
	ink := p.Pen(ui.Bold(), ui.Ink)
	p.table(r, p.Pen(ui.Body(), ui.Ink), p.Pen(ui.Bold(), ui.Sepia), []string{"Key", "Pad"}, []int{110, 44}, func(c settings.Control, column int, area image.Rectangle) {
		label := s.boundTo(c, padColumn)
		if first, second := s.boundTo(c, 0), s.boundTo(c, 1); column == 0 && first != "" && second != "" {
			label = first + " or " + second
		} else if column == 0 {
			label = first + second
		}
		ink.Centred(p.dst, area, baseOf(area), cmp.Or(label, "–"))
	})
}
