package hud

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/ui"
)

// typedWord returns the word on offer that the player means, or else what was typed in the form that a script would have it.
func typedWord(typed string, offered []prompt.Word, t ui.Translation) string {
	typed = strings.ToLower(norm.NFC.String(width.Fold.String(strings.TrimSpace(typed))))
	var own, translated string
	for _, w := range offered {
		if w.Text == typed {
			return typed
		}
		switch looseSpelling(typed) {
		case looseSpelling(w.Text):
			own = w.Text
		case looseSpelling(t.Text(ui.Capitalised(w.Text))):
			translated = w.Text
		}
	}
	return cmp.Or(own, translated, typed)
}

// looseSpelling is the same for spellings that keyboards and input methods give for one word: in either
// case and either width, with either Greek sigma, with е for ё, and in hiragana for katakana.
func looseSpelling(word string) string {
	return strings.Map(func(r rune) rune {
		switch r = unicode.ToUpper(r); {
		case r == 'Ё':
			return 'Е'
		case 'ァ' <= r && r <= 'ヶ':
			return r - 'ァ' + 'ぁ'
		}
		return r
	}, norm.NFC.String(width.Fold.String(word)))
}
