package save

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sapper-engine/sapper/engine/asset"
)

// Store reads and writes the saves of one game.
type Store struct {
	Game string // as in Header
	// Verify, if set, looks into a file whose checksums are right, and returns
	// an error from Damagedf if a section is missing or makes no sense.
	Verify func(*File) error
}

// Previous returns where the copy that a save last replaced is kept: beside its target, if it is a link.
func Previous(path string) string { return Target(path) + previousSuffix }

const previousSuffix = ".prev"

// Decode reads a save from memory.
func (s Store) Decode(data []byte) (*File, error) {
	return s.decode(bytes.NewReader(data), int64(len(data)), false)
}

func (s Store) decode(r io.ReaderAt, size int64, peek bool) (*File, error) {
	ix, err := readIndex(r, size)
	if err != nil {
		return nil, err
	}
	if ix.Game != s.Game {
		return nil, fmt.Errorf("%w: %q, not %q", ErrOtherGame, ix.Game, s.Game)
	}
	f := &File{Header: ix.Header, Sections: map[string][]byte{}}
	for _, section := range ix.Sections {
		if peek && section.Name != Thumbnail {
			continue
		}
		if f.Sections[section.Name], err = section.read(r); err != nil {
			return nil, err
		}
	}
	if !peek && s.Verify != nil {
		if err := s.Verify(f); err != nil {
			return nil, err
		}
	}
	return f, nil
}

// Read loads a save. If it cannot, and the previous copy is sound, the error says so.
func (s Store) Read(path string) (*File, error) {
	f, err := s.read(path, false)
	if err != nil {
		if _, noPrevious := s.read(Previous(path), false); noPrevious == nil {
			err = fmt.Errorf("%w; its previous copy, %s, is sound", err, Previous(path))
		}
	}
	return f, err
}

// Peek reads only the header and the thumbnail. It finds a file that is cut off, but not damage to other sections.
func (s Store) Peek(path string) (*File, error) { return s.read(path, true) }

func (s Store) read(path string, peek bool) (*File, error) {
	file, err := asset.OpenOrdinary(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	f, err := s.decode(file, info.Size(), peek)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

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
func (s Store) Slots(dir string) ([]Slot, error) {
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
		slot.File, slot.Err = s.Peek(slot.Path)
		slot.Previous, _ = s.Peek(Previous(slot.Path)) // a bad one is just not offered
		if info, err := os.Stat(slot.Path); err == nil {
			slot.Written = info.ModTime()
		}
		slots = append(slots, slot)
	}
	return slots, nil
}
