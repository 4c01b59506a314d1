package game

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

const dateLayout = "2 Jan 2006, 15:04"

// slot is a save in a list.
type slot struct {
	save.Slot
	checked   bool
	thumbnail *framebuf.Surface // nil if there is none
}

// listSlots returns the saves, the latest first. It reads the folder once, until s.slots is set to nil.
func (s *Game) listSlots() []*slot {
	if s.slots != nil || s.config.Saves == "" {
		return s.slots
	}
	found, err := s.config.Scenario.Store().Slots(s.config.Saves)
	if err != nil {
		s.config.Warn(err)
	}
	s.slots = []*slot{}
	for _, f := range found {
		if info, err := os.Stat(save.Previous(f.Path)); err == nil && f.Written.IsZero() {
			f.Written = info.ModTime()
		}
		s.slots = append(s.slots, &slot{Slot: f})
	}
	slices.SortStableFunc(s.slots, func(a, b *slot) int { return b.Written.Compare(a.Written) })
	return s.slots
}

func (s *Game) latestSlot() (slot, bool) {
	if slots := s.listSlots(); len(slots) > 0 {
		return *slots[0], true
	}
	return slot{}, false
}

// markFaulty notes what only loading could find, such as content that has changed.
func (s *Game) markFaulty(path string, err error) {
	for _, l := range s.slots {
		if l.Path == path {
			l.File, l.Err = nil, err
		}
	}
}

// check looks at every checksum of a slot that is about to be shown, and reads its thumbnail.
func (l *slot) check(game string) {
	if l.checked {
		return
	}
	l.checked = true
	sums := save.Store{Game: game}
	if l.Err == nil {
		if _, l.Err = sums.Read(l.Path); l.Err != nil {
			l.File = nil
		}
	}
	if l.Err != nil && l.Previous != nil {
		if _, err := sums.Read(save.Previous(l.Path)); err != nil {
			l.Previous = nil
		}
	}
	if shown := cmp.Or(l.File, l.Previous); shown != nil {
		l.thumbnail = decodeThumbnail(shown.Sections[save.Thumbnail])
	}
}

// labelOf names a save for the player.
func labelOf(path string) string {
	name := filepath.Base(path)
	if first, copied := strings.CutSuffix(name, save.Previous("")); copied {
		return labelOf(first) + ", previous copy"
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

func gameTime(h save.Header) string {
	hour, minute := world.Time(h.Time).HourMinute()
	return fmt.Sprintf("day %d, %02d:%02d", world.Time(h.Time)/world.Day+1, hour, minute)
}

func whereAndWhen(h save.Header) string { return h.Place + ", " + gameTime(h) }

// summary describes a slot in one line.
func (l *slot) summary() string {
	if l.Err != nil {
		return trouble(l.Path, l.Err)
	}
	return cmp.Or(l.File.Hero, labelOf(l.Path)) + ": " + whereAndWhen(l.File.Header) + "."
}
