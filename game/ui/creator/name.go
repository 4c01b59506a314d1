package creator

import (
	"image"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/sapper-engine/sapper/engine/ui"
)

const nameLabel = "Name"

// letterRows are the board of letters, for a player with no keyboard.
var letterRows = [...]string{"abcdefghijklm", "nopqrstuvwxyz", "àáâäåæçèéêëíî", "ïñóôöøßúûüý-'"}

// heroName is a name that is being typed.
type heroName struct{ ui.TextField }

// newHeroName starts from the content's, which the first letter replaces.
func newHeroName(given string) heroName {
	return heroName{ui.TextField{Text: given, Selected: true, Limit: 20, Clean: norm.NFC.String}}
}

// write takes letters, digits, accents and the marks that names have. Scripts give brackets and braces a meaning.
func (n *heroName) write(typed []rune, backspace bool) {
	if backspace {
		n.Backspace()
	}
	for _, r := range typed {
		if unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) || strings.ContainsRune("-'’.", r) || r == ' ' && !n.startsWord() {
			n.Insert(r)
		}
	}
}

func (n *heroName) startsWord() bool {
	return n.Selected || n.Text == "" || strings.HasSuffix(n.Text, " ")
}

func (m *heroMenu) nameRow(f *ui.Form) {
	whole, box := f.Row(nameLabel, nameLabel)
	board := ui.CutRight(&box, 2*ui.ArrowWidth, 2)
	f.Well(box)
	m.name.Draw(f.Canvas, box, f.Add(ui.Control{
		Area: whole, Name: nameLabel, Hint: "Type a name, or keep this one.", Type: m.name.write, Delete: m.name.Clear,
		Click: func(image.Point) {}, Activate: func() {
			if m.stack.PadUsed() {
				m.showLetters()
			} else {
				m.screen.Focus = "Begin"
			}
		},
	}))
	f.Button(ui.Control{Area: board, Name: "letters", Label: "A–Z", Hint: "Spell the name without a keyboard.", Activate: m.showLetters, PointerOnly: true})
}

// showLetters opens the board. A word starts with a capital unless the player shifts.
func (m *heroMenu) showLetters() {
	const side, pitch, columns = 28, 32, 13
	size := image.Pt(columns*pitch-(pitch-side)+2*ui.Padding, ui.TitleHeight+len(letterRows)*pitch+2*ui.ButtonHeight+2*ui.Gap+ui.Padding)
	name, shifted := &m.name, false
	m.stack.Push(&ui.Screen{Dialog: true, Back: m.stack.Pop, Compose: func(p *ui.Page) {
		inner := p.Window(size, nameLabel)
		box := ui.CutTop(&inner, ui.ButtonHeight, ui.Gap)
		p.Well(box)
		name.Draw(p.Canvas, box, true)
		for _, letters := range letterRows {
			row := ui.CutTop(&inner, side, pitch-side)
			for _, lower := range letters {
				r := lower
				if name.startsWord() != shifted {
					r = unicode.ToUpper(r)
				}
				p.Button(ui.Control{
					Area: ui.CutLeft(&row, side, pitch-side), Name: string(lower), Label: string(r), Delete: name.Backspace, Type: name.write,
					Activate: func() { name.Insert(r); shifted = false },
				})
			}
		}
		p.Buttons(ui.CutBottom(&inner, ui.ButtonHeight, 0),
			ui.Action{Label: "Shift", Do: func() { shifted = !shifted }}, ui.Action{Label: "Space", Do: func() { name.write([]rune{' '}, false) }},
			ui.Action{Label: "Rub out", Do: name.Backspace}, ui.Action{Label: "Done", Do: m.stack.Pop})
	}})
}
