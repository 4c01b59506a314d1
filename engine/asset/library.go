package asset

import (
	"io/fs"
	"sync"
)

// libraryBytes is how much of the sheets that it has compiled a Library keeps.
const libraryBytes = 32 << 20

// Library opens the sheets of a folder, and remembers those whose PNG it had to
// decode. It is safe for concurrent use.
type Library struct {
	fsys   fs.FS
	lock   sync.Mutex
	sheets map[sheetKey]*Compiled
	bytes  int
}

type sheetKey struct {
	name      string
	character bool
}

// NewLibrary returns an empty library.
func NewLibrary(fsys fs.FS) *Library { return &Library{fsys: fsys, sheets: map[sheetKey]*Compiled{}} }

// Open is OpenCompiled.
func (l *Library) Open(name string) (*Compiled, error) {
	return l.open(sheetKey{name, false}, ReadLayout)
}

// OpenCharacter is Open, for a sheet as ReadCharacter reads it.
func (l *Library) OpenCharacter(name string) (*Compiled, error) {
	return l.open(sheetKey{name, true}, ReadCharacter)
}

func (l *Library) open(key sheetKey, read func(fs.FS, string) (*Layout, error)) (*Compiled, error) {
	l.lock.Lock()
	sheet := l.sheets[key]
	l.lock.Unlock()
	if sheet != nil {
		return sheet, nil
	}
	sheet, err := openCompiled(l.fsys, key.name, read)
	if err != nil || sheet.Bytes() == 0 {
		return sheet, err
	}
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.bytes += sheet.Bytes(); l.bytes > libraryBytes {
		clear(l.sheets)
		l.bytes = sheet.Bytes()
	}
	l.sheets[key] = sheet
	return sheet, nil
}
