package hud

import (
	"image"
	"strings"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/settings"
)

const (
	talkWidth    = 580 // at most
	wordPitch    = 23
	mostWordRows = 4
	fieldHeight  = 20
)

var (
	portraitSize = image.Pt(74, 82)
	keywordInk   = framebuf.RGB(0x9C, 0x1C, 0x10)
)

// span is a keyword's place in speech, in bytes.
type span struct{ start, end int }

// unbracket takes the brackets off the keywords of some speech. Any that do not pair up stay.
func unbracket(speech string) (plain string, keywords []span) {
	var b strings.Builder
	for {
		end := strings.IndexByte(speech, ']')
		if end < 0 {
			return b.String() + speech, keywords
		}
		if start := strings.LastIndexByte(speech[:end], '['); start < 0 || start == end-1 {
			b.WriteString(speech[:end+1])
		} else {
			b.WriteString(speech[:start])
			keywords = append(keywords, span{b.Len(), b.Len() + end - start - 1})
			b.WriteString(speech[start+1 : end])
		}
		speech = speech[end+1:]
	}
}

func (h *HUD) say(word string) {
	h.typing.line = ""
	h.do(sim.Command{Verb: sim.Say, Text: strings.ToLower(word)})
}

func (h *HUD) newConversation(c prompt.Conversation) *pane {
	p := &pane{Canvas: h.Canvas, close: func() { h.do(sim.Command{Verb: sim.Cancel}) }}
	words := flowWords(c.Words, h.talkWidth()-2*padding-barWidth)
	chosen := h.firstChoice(likelyWord(c))
	if c.Over || len(words) == 0 {
		words, chosen = nil, -1
	}
	row, _ := placeOfWord(words, chosen)
	p.reveal("words", row, mostWordRows)
	p.typed = true
	p.state = func() digest { return h.keyed(0).text(h.typing.line).number(chosen) }
	p.compose = func() { h.composeConversation(p, c, words, chosen) }
	mark := func(word int) {
		chosen, h.choosing, h.typing.line = word, true, ""
		row, _ := placeOfWord(words, chosen)
		p.reveal("words", row, mostWordRows)
	}
	p.keys = func(in *input.State) {
		d := h.Devices
		h.turnPages(p, "speech", in)
		if c.Over {
			if d.entered(in) || d.Pressed(in, settings.Use) || in.Pressed(input.KeySpace) || pressedLeft(in) && !h.pointer.grip.held {
				p.close()
			}
			return
		}
		h.typing.edit(in, func(r rune) bool { return r != ' ' || h.typing.line != "" })
		if h.typing.repeated(in, input.KeyBackspace) != 0 {
			h.typing.backspace()
		}
		if d.nudge.step != (image.Point{}) && len(words) > 0 {
			mark(wordBeside(words, chosen, d.nudge.step))
		}
		switch {
		case !d.entered(in):
		case h.typing.line != "":
			h.say(strings.TrimSpace(h.typing.line))
		case chosen >= 0:
			h.say(c.Words[chosen].Text)
		case len(words) > 0: // mark what a second Enter will ask
			mark(likelyWord(c))
		}
	}
	return p
}

func (h *HUD) talkWidth() int { return min(talkWidth, h.play.Dx()-2*signMargin) }

// composeConversation grows upward from the bottom of the play area, so that the words move little.
func (h *HUD) composeConversation(p *pane, c prompt.Conversation, words [][]prompt.Word, chosen int) {
	width := h.talkWidth()
	speech, keywords := unbracket(c.Speech)
	pageLeft := portraitSize.X + sectionGap
	lines := wrap(ui.Body(), speech, pageWidth(width-2*padding-pageLeft))
	wordsHeight := min(len(words), mostWordRows) * wordPitch
	rest := titleHeight + 2*sectionGap + wordsHeight + fieldHeight + padding
	room := (h.play.Dy() - 2*signMargin - rest - 2*pageMargin.Y) / linePitch
	pageHeight := max(min(len(lines), room)*linePitch+2*pageMargin.Y, portraitSize.Y)

	inner := p.frame(sized(width, rest+pageHeight), h.name(c.With))
	if c.Asked != "" {
		asked := "“" + ui.Capitalised(c.Asked) + "”"
		p.Pen(ui.Small(), ui.Ash).Within(p.picture, image.Pt(inner.Min.X+2, inner.Min.Y-9), asked, (inner.Dx()-ui.Heading().Width(h.name(c.With)))/2-8)
	}
	page := image.Rect(inner.Min.X+pageLeft, inner.Min.Y, inner.Max.X, inner.Min.Y+pageHeight)
	p.portrait(image.Rectangle{Max: portraitSize}.Add(inner.Min), h.face(c.With))
	p.rows("speech", p.page(page), len(lines), linePitch, func(row int, area image.Rectangle) {
		h.speechLine(p, area, speech, lines[row], keywords, c.Over)
	})
	offer := sized(inner.Dx(), wordsHeight).Add(image.Pt(inner.Min.X, page.Max.Y+sectionGap+1))
	chosenRow, column := placeOfWord(words, chosen)
	p.rows("words", offer, len(words), wordPitch, func(row int, area image.Rectangle) {
		if h.wordRow(p, area, words[row]); row == chosenRow && h.typing.line == "" {
			p.mark(p.controls[len(p.controls)-len(words[row])+column].area)
		}
	})

	last := image.Rect(inner.Min.X, inner.Max.Y-fieldHeight, inner.Max.X, inner.Max.Y)
	if c.Over {
		p.button(control{area: image.Rect(centre(last).X-45, last.Min.Y, centre(last).X+45, last.Max.Y), name: "Leave", click: p.close})
	} else {
		p.field(last, h.typing.line, h.Devices.either("Click a word, or type any and press Enter. Esc leaves.", "Choose with the d-pad, and press A. B leaves."))
	}
	p.moveTo(image.Pt(centre(h.play).X-width/2, h.play.Max.Y), h.play.Inset(signMargin))
}

// speechLine writes a line of speech. Its keywords, which may run on to other lines, can be clicked.
func (h *HUD) speechLine(p *pane, area image.Rectangle, speech string, l line, keywords []span, over bool) {
	ink, at, done, end := p.Pen(ui.Body(), ui.Ink), baseOf(area), l.start, l.start+len(l.text)
	for _, k := range keywords {
		if over || k.end <= l.start || k.start >= end {
			continue
		}
		from := ink.Text(p.picture, at, speech[done:max(k.start, done)])
		at = p.Pen(ui.Body(), keywordInk).Text(p.picture, from, speech[max(k.start, done):min(k.end, end)])
		done = min(k.end, end)
		p.Blitter.Shade(p.picture, image.Rect(from.X, at.Y+2, at.X, at.Y+3), keywordInk, blitter.Opaque/2)
		word := speech[k.start:k.end]
		p.add(control{area: image.Rect(from.X-1, area.Min.Y, at.X+1, area.Max.Y), name: "[" + word + "]", click: func() { h.say(word) }})
	}
	ink.Text(p.picture, at, speech[done:end])
}

func wordWidth(w prompt.Word) int { return ui.Bold().Width(ui.Capitalised(w.Text)) + 18 }

// flowWords breaks the words on offer into rows.
func flowWords(words []prompt.Word, width int) (rows [][]prompt.Word) {
	used := 0
	for _, w := range words {
		if used += wordWidth(w) + sectionGap; len(rows) == 0 || used > width {
			rows, used = append(rows, nil), wordWidth(w)
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], w)
	}
	return rows
}

func (h *HUD) wordRow(p *pane, area image.Rectangle, words []prompt.Word) {
	corner := area.Min
	for _, w := range words {
		button := sized(wordWidth(w), wordPitch-3).Add(corner).Intersect(area)
		p.button(control{area: button, name: ui.Capitalised(w.Text), click: func() { h.say(w.Text) }})
		if w.Asked {
			p.Blitter.Shade(p.picture, button, ui.Ink, blitter.Opaque*3/8)
		}
		corner.X = button.Max.X + sectionGap
	}
}
