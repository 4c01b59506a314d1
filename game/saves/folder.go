// Package saves is the player's folder of saved games: their names, their list and their
// thumbnails. Start at folder.go. The format of a file is in engine/sim/save.
package saves

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/scenario"
)

const (
	quickName, autosavePrefix, manualPrefix = "quick", "autosave", "save"
	// autosaveSection is the extra of a save that names its hero's autosave.
	autosaveSection = "autosave"
	// StampLayout is that of the time in a file's name.
	StampLayout = "20060102-150405"
)

// autosaveNames keeps a save from naming any other file.
var autosaveNames = regexp.MustCompile(`^` + autosavePrefix + `[-0-9]{1,40}$`)

// Folder holds the saves of one game.
type Folder struct {
	Dir      string // blank if there is none
	Scenario func() *scenario.Scenario
	Warn     func(error)
	slots    []*Slot // nil if the folder must be read again
}

// Slot is a save in a list.
type Slot struct {
	save.Slot
	Thumbnail *framebuf.Surface // nil if there is none, and until Check
	checked   bool
}

// Path returns that of the save of a name.
func (f *Folder) Path(name string) string { return filepath.Join(f.Dir, name+save.Extension) }

// QuickPath returns that of the quicksave.
func (f *Folder) QuickPath() string { return f.Path(quickName) }

// FreePath returns that of a new slot.
func (f *Folder) FreePath() string { return f.Path(f.freeName(manualPrefix)) }

// AutosaveName takes the extras of the save that a game came from. It gives each hero a file, so that a new
// game never replaces the only save of an old one. The process's id keeps apart two instances that begin in the same second.
func (f *Folder) AutosaveName(extras map[string][]byte) string {
	if name := extras[autosaveSection]; autosaveNames.Match(name) {
		return string(name)
	}
	return f.freeName(fmt.Sprintf("%s-%s-%d", autosavePrefix, time.Now().Format(StampLayout), os.Getpid()))
}

// freeName returns the first name of a series that has no save.
func (f *Folder) freeName(prefix string) string {
	for n := 1; ; n++ {
		if name := fmt.Sprintf("%s-%d", prefix, n); !Exists(f.Path(name)) {
			return name
		}
	}
}

// Exists reports whether there is a save at a path, or a previous copy of one.
func Exists(path string) bool {
	_, missing := os.Lstat(path)
	_, noPrevious := os.Lstat(save.Previous(path))
	return missing == nil || noPrevious == nil
}

// Written returns when a file was last written, or the zero time if there is none.
func Written(path string) time.Time {
	if info, err := os.Stat(path); err == nil {
		return info.ModTime()
	}
	return time.Time{}
}

// Forget has Slots read the folder again.
func (f *Folder) Forget() { f.slots = nil }

// Slots returns the saves, the latest first.
func (f *Folder) Slots() []*Slot {
	if f.slots != nil || f.Dir == "" {
		return f.slots
	}
	found, err := f.Scenario().Store().Slots(f.Dir)
	if err != nil {
		f.Warn(err)
	}
	f.slots = []*Slot{}
	for _, s := range found {
		if s.Written.IsZero() {
			s.Written = Written(save.Previous(s.Path))
		}
		f.slots = append(f.slots, &Slot{Slot: s})
	}
	slices.SortStableFunc(f.slots, latestFirst)
	return f.slots
}

// latestFirst puts a sound save before a faulty one of the same time, since some file systems keep only every other second.
func latestFirst(a, b *Slot) int {
	order := b.Written.Compare(a.Written)
	switch {
	case order != 0 || (a.Err == nil) == (b.Err == nil):
		return order
	case a.Err == nil:
		return -1
	}
	return 1
}

// MarkFaulty notes what only loading could find, such as content that has changed.
func (f *Folder) MarkFaulty(path string, err error) {
	for _, s := range f.slots {
		if s.Path == path {
			s.File, s.Err = nil, err
		}
	}
}

// Check looks at every checksum of a slot that is about to be shown, and reads its thumbnail.
func (f *Folder) Check(s *Slot) {
	if s.checked {
		return
	}
	s.checked = true
	sums := save.Store{Game: f.Scenario().ID}
	if s.Err == nil {
		if _, s.Err = sums.Read(s.Path); s.Err != nil {
			s.File = nil
		}
	}
	if s.Err != nil && s.Previous != nil {
		if _, err := sums.Read(save.Previous(s.Path)); err != nil {
			s.Previous = nil
		}
	}
	if shown := cmp.Or(s.File, s.Previous); shown != nil {
		s.Thumbnail = decodeThumbnail(shown.Sections[save.Thumbnail])
	}
}

// Remove deletes a save and its previous copy, or else only the link to one.
func (f *Folder) Remove(path string) error {
	f.Forget()
	files := []string{save.Previous(path), path}
	if save.Target(path) != path {
		files = files[1:]
	}
	for _, file := range files {
		if err := os.Remove(file); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// Capture takes a game as it stands, with the name of its hero's autosave and a picture of ScenerySize. What it
// returns writes the save, on any goroutine. That moves aside a file that is in the way only if it is told to insist.
func (f *Folder) Capture(s *sim.Sim, extras map[string][]byte, autosave string, scenery *framebuf.Surface) func(path, name string, insist bool) (aside string, err error) {
	extras[autosaveSection] = []byte(autosave)
	store := f.Scenario().Store()
	moment, fault := f.Scenario().Capture(s)
	return func(path, name string, insist bool) (aside string, err error) {
		if extras[save.Thumbnail], err = encodeThumbnail(scenery); fault != nil || err != nil {
			return "", cmp.Or(fault, err)
		}
		file, err := moment.File(extras)
		if err != nil {
			return "", err
		}
		if file.Name = CleanName(name); insist {
			return store.Replace(path, file)
		}
		return "", store.Write(path, file)
	}
}
