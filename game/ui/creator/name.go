package creator

import (
	"image"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/sapper-engine/sapper/engine/ui"
)

const nameLabel = "Name"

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
		if unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) || strings.ContainsRune("-'’.", r) || r == ' ' && !n.StartsWord() {
			n.Insert(r)
		}
	}
}

func (m *heroMenu) nameRow(f *ui.Form) {
	whole, box := f.Row(nameLabel, nameLabel)
	board := ui.CutRight(&box, 2*ui.ArrowWidth, 2)
	f.Well(box)
	m.name.Draw(f.Canvas, box, f.Add(ui.Control{
		Area: whole, Name: nameLabel, Hint: "Type a name, or keep this one.{gamepad}Press {A} to spell a name, or keep this one.", Type: m.name.write, Delete: m.name.Clear,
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

func (m *heroMenu) showLetters() { m.stack.ShowLetters(&m.name.TextField, m.name.write) }
