package hud

import (
	"image"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/settings"
)

const (
	conversationWidth = 580 // at most
	mostWordRows      = 4
)

var keywordInk = framebuf.RGB(0x9C, 0x1C, 0x10)

// conversation is the modal pane of what someone says, and the words to ask about.
type conversation struct {
	*pane
	prompt.Conversation
	grab   *grab
	width  int
	rows   []int // the index of each row's first word, and then their count
	chosen int   // the word that Enter asks; -1 is none
	line   ui.TextField
	letterGrid
}

func newConversation(d *desktop, said prompt.Conversation) *pane {
	c := &conversation{Conversation: said, grab: &d.grab, width: min(conversationWidth, d.play.Dx()-2*edgeMargin), chosen: -1}
	c.pane = d.newModal(c.update, c.handle)
	c.close = func() {
		if c.letters == nil {
			c.orders.cancel()
		}
		c.letters, c.line.Text = nil, ""
	}
	if c.typed, c.line.Limit = true, longestLine; c.Over {
		c.Words, d.Devices.unread = nil, unreadTicks
	}
	if c.rows = c.flowWords(c.width - 2*padding - ui.ScrollBarWidth); len(c.Words) > 0 {
		c.choose(d.Devices.firstChoice(likelyWord(said)))
	}
	return c.pane
}

func (c *conversation) wordWidth(w prompt.Word) int {
	return c.Fonts.Bold().Width(ui.Capitalised(w.Text)) + 18
}

// flowWords breaks the words on offer into rows.
func (c *conversation) flowWords(width int) (rows []int) {
	used := 0
	for i, w := range c.Words {
		if used += c.wordWidth(w) + gap; i == 0 || used > width {
			rows, used = append(rows, i), c.wordWidth(w)
		}
	}
	return append(rows, len(c.Words))
}

// likelyWord returns the first on offer that has not been asked, and one that the speech has just raised if there is one.
func likelyWord(c prompt.Conversation) int {
	_, raised := unbracket(strings.ToLower(c.Speech))
	if i := slices.IndexFunc(c.Words, func(w prompt.Word) bool {
		return !w.Asked && slices.ContainsFunc(raised, func(k keyword) bool { return k.word == w.Text })
	}); i >= 0 {
		return i
	}
	return max(slices.IndexFunc(c.Words, func(w prompt.Word) bool { return !w.Asked }), 0)
}

// chosenRow is -1 while no word is chosen.
func (c *conversation) chosenRow() int {
	return slices.IndexFunc(c.rows, func(first int) bool { return first > c.chosen }) - 1
}

func (c *conversation) choose(word int) {
	c.chosen, c.line.Text = word, ""
	c.Reveal("words", c.chosenRow(), mostWordRows)
}

// wordBeside returns the word that is a step from the chosen one.
func (c *conversation) wordBeside(step image.Point) int {
	if c.chosen < 0 || step.Y == 0 || len(c.rows) == 2 {
		return ui.Cycle(c.chosen, step.X+step.Y, len(c.Words))
	}
	to := ui.Cycle(c.chosenRow(), step.Y, len(c.rows)-1)
	return min(c.rows[to]+c.chosen-c.rows[c.chosenRow()], c.rows[to+1]-1)
}

func (c *conversation) say(word string) {
	c.line.Clear()
	c.letters = nil
	c.orders.do(sim.Command{Verb: sim.Say, Text: strings.ToLower(word)})
}

func (c *conversation) handle(in *input.State) {
	d := c.Devices
	if c.turnPages("speech"); c.Over {
		if d.unread == 0 && (d.entered(in) || d.Pressed(in, settings.Use) || in.Pressed(input.KeySpace) || pressedLeft(in) && !c.grab.held) {
			c.close()
		}
		return
	}
	switch {
	case !d.Padded():
		c.letters = nil
	case c.letters != nil:
		c.spell(in)
		return
	case in.Pressed(input.PadY):
		c.openLetters()
		return
	}
	for _, r := range d.typed(in) {
		if unicode.IsGraphic(r) && (!unicode.IsSpace(r) || c.line.Text != "") {
			c.line.Insert(r)
		}
	}
	if d.move.Backspace {
		c.line.Backspace()
	}
	if d.move.Step != (image.Point{}) && len(c.Words) > 0 {
		d.choosing = true
		c.choose(c.wordBeside(d.move.Step))
	}
	switch {
	case !d.entered(in):
	case c.line.Text != "":
		c.say(typedWord(c.line.Text, c.Words, c.Fonts.Translation()))
	case c.chosen >= 0:
		c.say(c.Words[c.chosen].Text)
	case len(c.Words) > 0: // mark what a second Enter will ask
		d.choosing = true
		c.choose(likelyWord(c.Conversation))
	}
}

// update grows the pane upward from the bottom of the play area, so that the words move little.
func (c *conversation) update() {
	if !c.Begin(c.Devices.Digest().Text(c.line.Text).Int(c.chosen, len(c.letters), c.letter)) {
		return
	}
	list, rows, composeRow := "words", len(c.rows)-1, c.wordRow
	if c.letters != nil {
		list, rows, composeRow = "letters", c.letterRows(), c.letterRow
	}
	speech, keywords := unbracket(c.Speech)
	face, faceWidth := c.face(c.With), 0
	if face.Size() != (image.Point{}) {
		faceWidth = portraitSize.X + gap
	}
	var lines []span
	for start, line := range c.Fonts.Body().Lines(speech, pageWidth(c.width-2*padding-faceWidth)) {
		lines = append(lines, span{start, start + len(line)})
	}
	wordsHeight := min(rows, mostWordRows) * answerPitch
	rest := titleHeight + 2*gap + wordsHeight + fieldHeight + padding
	room := (c.play.Dy() - 2*edgeMargin - rest - 2*pageMargin.Y) / linePitch
	pageHeight := max(min(len(lines), room)*linePitch+2*pageMargin.Y, portraitSize.Y)

	inner := c.window(ui.Sized(c.width, rest+pageHeight), c.name(c.With))
	if c.Asked != "" {
		width := (inner.Dx()-c.Fonts.Heading().Width(c.name(c.With)))/2 - 8
		c.Pen(c.Fonts.Small(), ui.Ash).Within(inner.Min.Add(image.Pt(2, -9)), c.Sprintf("“%s”", ui.Capitalised(c.Asked)), width)
	}
	if faceWidth > 0 {
		c.Portrait(image.Rectangle{Max: portraitSize}.Add(inner.Min), face)
	}
	page, last := ui.CutTop(&inner, pageHeight, gap+1), ui.CutBottom(&inner, fieldHeight, gap-1)
	page.Min.X += faceWidth
	c.Rows("speech", c.page(page), len(lines), linePitch, func(row int, area image.Rectangle) { c.speechLine(area, speech, lines[row], keywords) })
	c.Rows(list, inner, rows, answerPitch, composeRow)
	if c.Over {
		c.Button(ui.Control{Area: ui.Box(ui.Centre(last).X-45, last.Min.Y, 90, fieldHeight), Name: "Leave", Label: c.Devices.worded("Leave{gamepad}{A}  Leave"), Activate: c.close})
	} else if c.field(last, c.line); c.line.Text == "" && c.letters == nil {
		help := c.Devices.worded("Click a word, or type any and press Enter. Esc leaves.{gamepad}Press {Y} to spell a word of your own.")
		c.Clipped(last.Inset(1)).Pen(c.Fonts.Small(), ui.Ash).Text(ui.Baseline(last).Add(image.Pt(12, 0)), help)
	}
	switch {
	case c.Over:
	case c.letters != nil:
		c.prompts = buttonPrompts{a: "Add the letter", x: "Rub out", y: "Ask", b: "Back"}
	case len(lines) > room:
		c.prompts = buttonPrompts{a: "Ask", y: "Spell it", shoulders: "Scroll text", b: "Leave"}
	default:
		c.prompts = buttonPrompts{a: "Ask", y: "Spell it", b: "Leave"}
	}
	c.MoveTo(image.Pt(ui.Centre(c.play).X-c.width/2, c.play.Max.Y), c.play.Inset(edgeMargin))
}

// speechLine writes a line of speech. Its keywords, which may run on to other lines, can be clicked.
func (c *conversation) speechLine(area image.Rectangle, speech string, line span, keywords []keyword) {
	ink, at, done := c.Pen(c.Fonts.Body(), ui.Ink), ui.Baseline(area), line.start
	for _, k := range keywords {
		if c.Over || k.end <= line.start || k.start >= line.end {
			continue
		}
		start := max(k.start, done)
		from := ink.Text(at, speech[done:start])
		done = min(k.end, line.end)
		at = ink.In(keywordInk).Text(from, speech[start:done])
		c.Shade(image.Rect(from.X, at.Y+2, at.X, at.Y+3), keywordInk, blitter.Opaque/2)
		c.Add(ui.Control{Area: image.Rect(from.X-1, area.Min.Y, at.X+1, area.Max.Y), Name: "[" + k.word + "]", Activate: func() { c.say(k.word) }})
	}
	ink.Text(at, speech[done:line.end])
}

func (c *conversation) wordRow(row int, area image.Rectangle) {
	area.Max.Y -= 3
	for i := c.rows[row]; i < c.rows[row+1]; i++ {
		w := c.Words[i]
		button := ui.CutLeft(&area, min(c.wordWidth(w), area.Dx()), gap)
		if c.Button(ui.Control{Area: button, Name: ui.Capitalised(w.Text), Activate: func() { c.say(w.Text) }}); w.Asked {
			c.Shade(button, ui.Ink, blitter.Opaque*3/8)
		}
		if i == c.chosen && c.line.Text == "" {
			c.mark(button)
		}
	}
}

// span is a part of speech, in bytes.
type span struct{ start, end int }

// keyword is a part of speech that can be clicked to ask about a word.
type keyword struct {
	span
	word string
}

var bracketed = regexp.MustCompile(`\[[^][]+\]`)

// unbracket returns some speech as it is shown, and its keywords. Brackets that do not pair up stay.
func unbracket(speech string) (plain string, keywords []keyword) {
	done := 0
	for _, at := range bracketed.FindAllStringIndex(speech, -1) {
		shown, word := prompt.Keyword(speech[at[0]+1 : at[1]-1])
		plain, done = plain+speech[done:at[0]]+shown, at[1]
		keywords = append(keywords, keyword{span{len(plain) - len(shown), len(plain)}, word})
	}
	return plain + speech[done:], keywords
}
