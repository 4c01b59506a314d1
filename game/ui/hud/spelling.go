package hud

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/ui"
)

const letterColumns = 13

// letterGrid takes the place of a conversation's words while a player with a gamepad spells one of their own.
type letterGrid struct {
	letters []rune // nil while it is closed
	letter  int    // the index of the marked one
}

// openLetters offers the Latin letters, and then any others that the speaker has used.
func (c *conversation) openLetters() {
	c.letters, c.letter = []rune("abcdefghijklmnopqrstuvwxyz0123456789-' "), 0
	said, usual := c.Speech, len(c.letters)
	for _, w := range c.Words {
		said += w.Text
	}
	for _, r := range strings.ToLower(said) {
		if unicode.IsLetter(r) && !slices.Contains(c.letters, r) {
			c.letters = append(c.letters, r)
		}
	}
	slices.Sort(c.letters[usual:])
}

func (g *letterGrid) letterRows() int { return (len(g.letters) + letterColumns - 1) / letterColumns }

func (c *conversation) spell(in *input.State) {
	switch step := c.Devices.move.Step; {
	case c.Devices.entered(in):
		c.line.Insert(c.letters[c.letter])
	case in.Pressed(input.PadX):
		c.line.Backspace()
	case in.Pressed(input.PadY) && strings.TrimSpace(c.line.Text) != "":
		c.say(typedWord(c.line.Text, c.Words, c.Fonts.Translation()))
	case step != image.Point{}:
		row, column := ui.Cycle(c.letter/letterColumns, step.Y, c.letterRows()), ui.Cycle(c.letter%letterColumns, step.X, letterColumns)
		c.letter = min(row*letterColumns+column, len(c.letters)-1)
		c.Reveal("letters", row, mostWordRows)
	}
}

func (c *conversation) letterRow(row int, area image.Rectangle) {
	area.Max.Y -= 3
	width := (area.Dx()+gap)/letterColumns - gap
	for i := row * letterColumns; i < min((row+1)*letterColumns, len(c.letters)); i++ {
		key := ui.CutLeft(&area, width, gap)
		if c.Button(ui.Control{Area: key, Name: string(c.letters[i]), Activate: func() { c.line.Insert(c.letters[i]) }}); i == c.letter {
			c.mark(key)
		}
	}
}
