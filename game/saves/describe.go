package saves

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
)

// Label names a save for the player.
func Label(t ui.Translation, path string) string {
	name := filepath.Base(path)
	if first, copied := strings.CutSuffix(name, save.Previous("")); copied {
		return t.Sprintf("%s, previous copy", Label(t, first))
	}
	name = strings.TrimSuffix(name, filepath.Ext(name))
	switch number, manual := strings.CutPrefix(name, manualPrefix+"-"); {
	case name == quickName:
		return "Quicksave"
	case autosaveNames.MatchString(name):
		return "Autosave"
	case manual:
		return t.Sprintf("Save %s", number)
	}
	return ui.Capitalised(name)
}

// When gives the day and the time in a saved game. It is blank for a game with no clock.
func When(t ui.Translation, h save.Header) string {
	if h.Time == 0 {
		return ""
	}
	hour, minute := world.Time(h.Time).HourMinute()
	return t.Sprintf("day %d, %02d:%02d", world.Time(h.Time)/world.Day+1, hour, minute)
}

// WhereAndWhen is When, after the place.
func WhereAndWhen(t ui.Translation, h save.Header) string {
	return strings.TrimSuffix(h.Place+", "+When(t, h), ", ")
}

// Summary describes a slot in one line.
func (s *Slot) Summary(t ui.Translation) string {
	if s.Err != nil {
		return Trouble(t, s.Path, s.Err)
	}
	return cmp.Or(s.File.Hero, t.Text(Label(t, s.Path))) + ": " + WhereAndWhen(t, s.File.Header) + "."
}

// Trouble says plainly what is wrong with a save.
func Trouble(t ui.Translation, path string, err error) string {
	return t.Sprintf("“%s” is %s.", Label(t, path), Fault(err))
}

// Fault is the words that end Trouble.
func Fault(err error) string {
	switch {
	case errors.Is(err, save.ErrDamaged):
		return "damaged"
	case errors.Is(err, save.ErrNewer):
		return "from a newer version"
	case errors.Is(err, save.ErrOtherGame):
		return "from another game"
	case errors.Is(err, fs.ErrNotExist):
		return "missing"
	}
	return "unreadable"
}
