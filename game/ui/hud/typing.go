package hud

import (
	"image"
	"unicode"
	"unicode/utf8"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/ui"
)

const (
	longestLine = 32 // in letters
	// A held key repeats after so many ticks, and then every so many.
	repeatDelay, repeatEvery = 12, 2
)

// typing is the line of a modal pane.
type typing struct {
	line string
	// stale has the keys that have been held since before the pane opened. Their
	// auto-repeat is not typing: a player who walks into a conversation holds W.
	stale     [input.KeySpace - input.KeyA + 1]bool
	repeating int // ticks for which a key has been held
}

// listen notes the keys that are held while nothing is being typed.
func (t *typing) listen(in *input.State) {
	for i := range t.stale {
		t.stale[i] = in.Held(input.KeyA + input.Key(i))
	}
	t.repeating = 0
}

// edit applies a tick's typing, of the letters that pass a test.
func (t *typing) edit(in *input.State, accepts func(rune) bool) {
	deaf := false
	for i := range t.stale {
		key := input.KeyA + input.Key(i)
		if in.Pressed(key) { // which ends any other's auto-repeat
			clear(t.stale[:])
			deaf = false
			break
		}
		t.stale[i] = t.stale[i] && in.Held(key)
		deaf = deaf || t.stale[i]
	}
	for _, r := range in.Typed() {
		if !deaf && unicode.IsPrint(r) && accepts(r) && utf8.RuneCountInString(t.line) < longestLine {
			t.line += string(r)
		}
	}
}

// repeated returns which of some keys was pressed or is repeating, or 0.
func (t *typing) repeated(in *input.State, keys ...input.Key) input.Key {
	for _, key := range keys {
		if in.Pressed(key) {
			t.repeating = 1
			return key
		}
		if in.Held(key) && t.repeating > 0 {
			if t.repeating++; t.repeating > repeatDelay && t.repeating%repeatEvery == 0 {
				return key
			}
			return 0
		}
	}
	t.repeating = 0
	return 0
}

func (t *typing) backspace() {
	_, size := utf8.DecodeLastRuneInString(t.line)
	t.line = t.line[:len(t.line)-size]
}

// field shows a line that is being typed, or else a prompt.
func (p *pane) field(r image.Rectangle, line, prompt string) {
	p.Blitter.Shade(p.picture, r, ui.Night, blitter.Opaque*2/3)
	p.Outline(p.picture, r, ui.Brass)
	clip, at := p.picture.Sub(r.Inset(1)), baseOf(r).Add(image.Pt(6, 0))
	at.X = min(at.X, r.Max.X-6-ui.Body().Width(line))
	caret := p.Pen(ui.Body(), ui.Chalk).Text(&clip, at, line)
	p.Blitter.Fill(&clip, image.Rect(1, -11, 2, 3).Add(caret), ui.Gold)
	if line == "" {
		p.Pen(ui.Small(), ui.Ash).Text(&clip, at.Add(image.Pt(6, 0)), prompt)
	}
}
