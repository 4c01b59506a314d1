package game

import (
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/ui"
)

const (
	nameLabel   = "Name"
	longestName = 20 // in letters
)

// letterRows are the board of letters, for a player with no keyboard.
var letterRows = [...]string{"abcdefghijklm", "nopqrstuvwxyz", "àáâäåæçèéêëíî", "ïñóôöøßúûüý-'"}

// heroName is a name that is being typed.
type heroName struct {
	text  string
	given bool // it is still the content's, which the first letter replaces
}

// write takes letters, digits, accents and the marks that names have. Scripts give brackets and braces a meaning.
func (n *heroName) write(typed []rune, rubOut bool) {
	if rubOut {
		_, size := utf8.DecodeLastRuneInString(n.text)
		if n.text = n.text[:len(n.text)-size]; n.given {
			*n = heroName{}
		}
	}
	for _, r := range typed {
		if !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && !strings.ContainsRune(" -'’.", r) {
			continue
		}
		if n.given && r != ' ' {
			*n = heroName{}
		}
		longer := norm.NFC.String(n.text + string(r))
		if utf8.RuneCountInString(longer) <= longestName && !n.given && (r != ' ' || !n.startsWord()) {
			n.text = longer
		}
	}
}

func (n *heroName) startsWord() bool {
	return n.given || n.text == "" || strings.HasSuffix(n.text, " ")
}

// field shows the name as selected while it is the given one, and otherwise with a caret.
func (n *heroName) field(p *page, r image.Rectangle, typing bool) {
	p.well(r)
	clip, at := p.dst.Sub(r.Inset(1)), image.Pt(r.Min.X+6, baseOf(r))
	width := ui.Body().Width(n.text)
	at.X = min(at.X, r.Max.X-6-width)
	if typing && n.given {
		p.Blitter.Shade(&clip, image.Rect(-1, -12, width+1, 4).Add(at), ui.Brass, blitter.Opaque*2/3)
	} else if typing {
		p.Blitter.Fill(&clip, image.Rect(width+1, -11, width+2, 3).Add(at), ui.Gold)
	}
	p.Pen(ui.Body(), ui.Chalk).Text(&clip, at, n.text)
}

func (c *creation) nameRow(f *form) {
	whole, value := f.row(nameLabel, nameLabel)
	board := cutRight(&value, 2*arrowWidth, 2)
	c.name.field(f.page, value, f.focus == nameLabel)
	f.add(widget{
		name: nameLabel, hint: "Type a name, or keep this one.", area: whole, write: c.name.write, erase: func() { c.name = heroName{} },
		click: func(image.Point) {}, activate: func() {
			if c.padUsed {
				c.showLetters()
			} else {
				c.screen.focus = "Begin"
			}
		},
	})
	f.button(widget{name: "letters", hint: "Spell the name without a keyboard.", area: board, activate: c.showLetters, pointerOnly: true}, "A–Z")
}

// showLetters opens the board. A word starts with a capital unless the player shifts.
func (c *creation) showLetters() {
	const side, columns = 28, 13
	shifted := false
	rubOut := func() { c.name.write(nil, true) }
	c.push(&screen{dialog: true, back: c.pop, compose: func(p *page) {
		inner := p.window(image.Pt(columns*(side+4)-4+2*padding, titleHeight+len(letterRows)*(side+4)+2*buttonHeight+2*gap+padding), nameLabel)
		c.name.field(p, cutTop(&inner, buttonHeight, gap), true)
		for _, letters := range letterRows {
			row := cutTop(&inner, side, 4)
			for _, r := range letters {
				name := string(r)
				if c.name.startsWord() != shifted {
					r = unicode.ToUpper(r)
				}
				p.button(widget{name: name, area: cutLeft(&row, side, 4), erase: rubOut, write: c.name.write, activate: func() {
					c.name.write([]rune{r}, false)
					shifted = false
				}}, string(r))
			}
		}
		p.buttons(cutBottom(&inner, buttonHeight, 0), action{label: "Shift", do: func() { shifted = !shifted }},
			action{label: "Space", do: func() { c.name.write([]rune{' '}, false) }}, action{label: "Rub out", do: rubOut}, action{label: "Done", do: c.pop})
	}})
}
