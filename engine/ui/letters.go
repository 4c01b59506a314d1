package ui

import (
	"image"
	"slices"
	"strings"
	"unicode"
)

// letterRows are the board of letters, for a player with no keyboard.
var letterRows = [...]string{"abcdefghijklm", "nopqrstuvwxyz", "àáâäåæçèéêëíî", "ïñóôöøßúûüý-'"}

// StartsWord reports whether the next letter would.
func (f *TextField) StartsWord() bool {
	return f.Selected || f.Text == "" || strings.HasSuffix(f.Text, " ")
}

// ShowLetters opens the board, with any further rows of 13. Write takes what is typed meanwhile.
// A word starts with a capital unless the player shifts.
func (s *Stack) ShowLetters(name *TextField, write func(typed []rune, backspace bool), more ...string) {
	const side, pitch, columns = 28, 32, 13
	rows, shifted := slices.Concat(letterRows[:], more), false
	size := image.Pt(columns*pitch-(pitch-side)+2*Padding, TitleHeight+len(rows)*pitch+2*ButtonHeight+2*Gap+Padding)
	s.Push(&Screen{Dialog: true, Back: s.Pop, Compose: func(p *Page) {
		inner := p.Window(size, "Name")
		box := CutTop(&inner, ButtonHeight, Gap)
		p.Well(box)
		name.Draw(p.Canvas, box, true)
		for _, letters := range rows {
			row := CutTop(&inner, side, pitch-side)
			own := []rune(p.Translate(letters))
			for _, lower := range own[:min(len(own), columns)] {
				r := lower
				if name.StartsWord() != shifted {
					r = unicode.ToUpper(r)
				}
				p.Button(Control{
					Area: CutLeft(&row, side, pitch-side), Name: string(lower), Label: string(r), Delete: name.Backspace, Type: write,
					Activate: func() { name.Insert(r); shifted = false },
				})
			}
		}
		p.Buttons(CutBottom(&inner, ButtonHeight, 0),
			Action{Label: "Shift", Do: func() { shifted = !shifted }}, Action{Label: "Space", Do: func() { write([]rune{' '}, false) }},
			Action{Label: "Rub out", Do: name.Backspace}, Action{Label: "Done", Do: s.Pop})
	}})
}
