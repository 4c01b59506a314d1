// Package save keeps named sections in a versioned, checksummed and compressed
// file, and replaces such a file without ever leaving it unloadable. See docs/saves.md.
// format.go has the bytes, store.go reads and lists files, and write.go replaces them.
package save

import (
	"errors"
	"fmt"
)

// Version is the format that Encode writes, and the newest that Decode reads.
const Version = 2

// Thumbnail names the section that Peek reads along with the header.
const Thumbnail = "thumbnail"

// MaxSize bounds a file, and also the sum of its sections when they are expanded.
const MaxSize = 64 << 20

const (
	maxHeader    = 256 << 10
	maxSections  = 1024
	maxThumbnail = 1 << 20
)

// The reasons why a file that can be read is not a save to load. Errors wrap them, and name the file.
var (
	ErrDamaged   = errors.New("the save is damaged")
	ErrNewer     = errors.New("the save is from a newer version of this program")
	ErrOtherGame = errors.New("the save is from another game")
)

// ErrKept is in the error of a Write that would not overwrite such a file.
var ErrKept = errors.New("it was not overwritten")

// Header is what a menu shows of a save.
type Header struct {
	Game    string `json:"game"` // an id
	Title   string `json:"title"`
	Name    string `json:"name,omitempty"` // the player's own for this save
	Hero    string `json:"hero,omitempty"`
	Place   string `json:"place"`
	Time    int64  `json:"time"`    // of the game's calendar, in ticks; 0 if it shows no clock
	Content string `json:"content"` // the digest of the content that it was played with
}

// File is a whole save.
type File struct {
	Header
	Sections map[string][]byte
}

// Damagedf returns an error that wraps ErrDamaged.
func Damagedf(format string, args ...any) error {
	return fmt.Errorf("%w: %w", ErrDamaged, fmt.Errorf(format, args...))
}

func unusable(err error) bool {
	return errors.Is(err, ErrDamaged) || errors.Is(err, ErrNewer) || errors.Is(err, ErrOtherGame)
}
