package save

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Extension ends the name of each save that Slots lists.
const Extension = ".sav"

// Slot is a save as a menu shows it. Its Files are from Peek.
type Slot struct {
	Path     string
	Written  time.Time
	File     *File // nil if Err is set
	Err      error
	Previous *File // nil unless there is one at Previous(Path) that looks sound
}

// Slots lists a folder's saves by name, with those that are damaged, and those
// of which only the previous copy is left. A missing folder has none.
func (k Store) Slots(dir string) ([]Slot, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		if name := strings.TrimSuffix(entry.Name(), previousSuffix); strings.EqualFold(filepath.Ext(name), Extension) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	var slots []Slot
	for _, name := range slices.Compact(names) {
		slot := Slot{Path: filepath.Join(dir, name)}
		slot.File, slot.Err = k.Peek(slot.Path)
		slot.Previous, _ = k.Peek(Previous(slot.Path)) // a bad one is just not offered
		if info, err := os.Stat(slot.Path); err == nil {
			slot.Written = info.ModTime()
		}
		slots = append(slots, slot)
	}
	return slots, nil
}
