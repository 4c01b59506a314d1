package shell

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
	{"Walking", "Click the ground, or hold the button down. {up}, {left}, {down} and {right} walk too."},
	{"Things and people", "Click to take, use, search or talk. A right click offers all that can be done. {use} deals with whatever is nearest, and holding {names} names all that is in view."},
	{"Talking", "Click a word to ask about it, or type any word of your own. People keep their hours: {wait} waits for one to pass."},
	{"Your pack", "{inventory} opens it. Click a thing to wear or use it. Drag it to a person to give it, into a container, or onto the ground."},
	{"Fighting", "Click an enemy, or press {attack} for the nearest. {spell1} to {spell8} use your spells and skills."},
	{"What next?", "{journal} opens the journal, which says what there is to do. Click the small map for a large one. {log} shows past messages."},
	{"Saving", "{quicksave} saves and {quickload} loads. The game also saves by itself: in each new place, every five minutes, and when you quit. Esc opens the menu."},
}

// withKeys puts the player's own keys in a lesson.
func (s *Shell) withKeys(text string) string {
	for c := range settings.Controls {
		text = strings.ReplaceAll(text, "{"+c.String()+"}", cmp.Or(s.keyName(c), "(no key)"))
	}
	return text
}

func (s *Shell) showHelp() {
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

func (s *Shell) composeLessons(p *page, r image.Rectangle) {
	const titleWidth, pitch = 116, 16
	cutTop(&r, 2, 0)
	for _, l := range lessons {
		lines := wrap(s.withKeys(l.text), r.Dx()-titleWidth)
		row := cutTop(&r, len(lines)*pitch, 9)
		p.Pen(ui.Bold(), ui.Sepia).Text(p.dst, row.Min.Add(image.Pt(0, pitch-4)), l.title)
		for i, line := range lines {
			p.Pen(ui.Body(), ui.Ink).Text(p.dst, row.Min.Add(image.Pt(titleWidth, (i+1)*pitch-4)), line)
		}
	}
}

func (s *Shell) composeKeys(p *page, r image.Rectangle) {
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
