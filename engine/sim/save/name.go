package save

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// SetName writes the save at from to a path, which may be the same, with another Name in its header. All else stays
// as it is: its version, its sections, its date and any previous copy. At every instant the path has the old file or the new.
func (s Store) SetName(from, to, name string) error {
	if _, err := s.Read(from); err != nil {
		return err
	}
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if data, err = withName(data, name); err != nil {
		return fmt.Errorf("%s: %w", from, err)
	}
	to = Target(to)
	fresh, err := writeTemp(osDisk{}, to, data)
	if err != nil {
		return err
	}
	defer os.Remove(fresh) // in vain, once it is renamed
	if err := os.Chtimes(fresh, time.Time{}, info.ModTime()); err != nil {
		return err
	}
	if err := os.Rename(fresh, to); err != nil {
		return err
	}
	return osDisk{}.syncFolder(filepath.Dir(to))
}

func withName(data []byte, name string) ([]byte, error) {
	ix, err := readIndex(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	old, err := readPreamble(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	ix.Name = name
	header, err := json.Marshal(ix)
	if err != nil {
		return nil, err
	}
	data = slices.Concat(encodePreamble(old.Version, header), header, data[preambleSize+int(old.HeaderSize):])
	if _, err := readIndex(bytes.NewReader(data), int64(len(data))); err != nil {
		return nil, errTooLarge
	}
	return data, nil
}
