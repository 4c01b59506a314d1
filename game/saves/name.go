package saves

import (
	"cmp"
	"path/filepath"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/sapper-engine/sapper/engine/sim/save"

	"github.com/sapper-engine/sapper/engine/ui"
)

// LongestName is in letters.
const LongestName = 32

// CleanName returns a name as it is kept and shown: one line, of no more than LongestName.
func CleanName(name string) string {
	letters := []rune(norm.NFC.String(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " ")))
	return strings.TrimSpace(string(letters[:min(len(letters), LongestName)]))
}

// Name returns what the player has called a save, or else its Label.
func (s *Slot) Name(t ui.Translation) string {
	if shown := cmp.Or(s.File, s.Previous); shown != nil {
		return cmp.Or(CleanName(shown.Name), Label(t, s.Path))
	}
	return Label(t, s.Path)
}

// Automatic reports whether the game writes over a save without asking, as it does the quicksave and the autosaves.
func Automatic(path string) bool {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return name == quickName || autosaveNames.MatchString(name)
}

// Rename gives a save a name, which is no part of its path. One that is Automatic would soon be lost, so a copy of it gets the name.
func (f *Folder) Rename(path, name string) error {
	f.Forget()
	to := path
	if Automatic(path) {
		to = f.FreePath()
	}
	return save.Store{Game: f.Scenario().ID}.SetName(path, to, CleanName(name))
}
