package saves

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
)

// Label names a save for the player.
func Label(path string) string {
	name := filepath.Base(path)
	if first, copied := strings.CutSuffix(name, save.Previous("")); copied {
		return Label(first) + ", previous copy"
	}
	name = strings.TrimSuffix(name, filepath.Ext(name))
	switch number, manual := strings.CutPrefix(name, manualPrefix+"-"); {
	case name == quickName:
		return "Quicksave"
	case autosaveNames.MatchString(name):
		return "Autosave"
	case manual:
		return "Save " + number
	}
	return ui.Capitalised(name)
}

// When gives the day and the time in a saved game. It is blank for a game with no clock.
func When(h save.Header) string {
	if h.Time == 0 {
		return ""
	}
	hour, minute := world.Time(h.Time).HourMinute()
	return fmt.Sprintf("day %d, %02d:%02d", world.Time(h.Time)/world.Day+1, hour, minute)
}

// WhereAndWhen is When, after the place.
func WhereAndWhen(h save.Header) string { return strings.TrimSuffix(h.Place+", "+When(h), ", ") }

// Summary describes a slot in one line.
func (s *Slot) Summary() string {
	if s.Err != nil {
		return Trouble(s.Path, s.Err)
	}
	return cmp.Or(s.File.Hero, Label(s.Path)) + ": " + WhereAndWhen(s.File.Header) + "."
}

// Trouble says plainly what is wrong with a save.
func Trouble(path string, err error) string {
	return "“" + Label(path) + "” is " + Fault(err) + "."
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
