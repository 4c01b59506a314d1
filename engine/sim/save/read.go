package save

import (
	"bytes"
	"fmt"
	"io"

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
func (k Store) Decode(data []byte) (*File, error) {
	return k.decode(bytes.NewReader(data), int64(len(data)), false)
}

func (k Store) decode(r io.ReaderAt, size int64, peek bool) (*File, error) {
	ix, err := readIndex(r, size)
	if err != nil {
		return nil, err
	}
	if ix.Game != k.Game {
		return nil, fmt.Errorf("%w: %q, not %q", ErrOtherGame, ix.Game, k.Game)
	}
	f := &File{Header: ix.Header, Sections: map[string][]byte{}}
	for _, s := range ix.Sections {
		if peek && s.Name != Thumbnail {
			continue
		}
		if f.Sections[s.Name], err = s.read(r); err != nil {
			return nil, err
		}
	}
	if !peek && k.Verify != nil {
		if err := k.Verify(f); err != nil {
			return nil, err
		}
	}
	return f, nil
}

// Read loads a save. If it cannot, and the previous copy is sound, the error says so.
func (k Store) Read(path string) (*File, error) {
	f, err := k.read(path, false)
	if err != nil {
		if _, noPrevious := k.read(Previous(path), false); noPrevious == nil {
			err = fmt.Errorf("%w; its previous copy, %s, is sound", err, Previous(path))
		}
	}
	return f, err
}

// Peek reads only the header and the thumbnail. It finds a file that is cut off, but not damage to other sections.
func (k Store) Peek(path string) (*File, error) { return k.read(path, true) }

func (k Store) read(path string, peek bool) (*File, error) {
	file, err := asset.OpenOrdinary(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	f, err := k.decode(file, info.Size(), peek)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}
