// Package tiled reads the files of the Tiled map editor into validated plain data.
package tiled

import (
	"errors"
	"io/fs"
)

// Read reads a map, in XML or JSON, with the tilesets and templates it names.
func Read(fsys fs.FS, name string) (*Map, error) { return nil, errors.ErrUnsupported }

// ReadTileset reads a tileset file, in XML or JSON.
func ReadTileset(fsys fs.FS, name string) (*Tileset, error) { return nil, errors.ErrUnsupported }
