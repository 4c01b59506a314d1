// Package content is the built-in game, as a content folder inside the program. The folder is
// data, but for its art, which cmd/forge compiles into art.bin. Start with FS.
package content

import (
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"github.com/sapper-engine/sapper/game/scenario"
)

// embedded is the folder without its art.
//
//go:embed data/*.toml data/icon.png data/actions data/characters data/levels data/missiles data/objects data/people data/schedules data/scripts data/sounds data/species data/templates data/tilesets
var embedded embed.FS

// FS returns the built-in art, characters and levels, laid out as a content folder is.
func FS() fs.FS { return folder{must(fs.Sub(embedded, "data"))} }

var opened = sync.OnceValue(func() *scenario.Scenario { return must(scenario.Open(FS())) })

// Scenario returns the built-in game. It is opened once, and shared.
func Scenario() *scenario.Scenario { return opened() }

// Opener opens other content folders, and lends them the built-in art, characters, sounds and terrain.
func Opener() scenario.Opener { return scenario.Opener{Lender: FS()} }

// WithArt returns a content folder over the built-in art. It is for what the engine draws
// in every game, such as frames and spells, which a folder may replace but need not have.
// A nil folder has nothing of its own.
func WithArt(own fs.FS) fs.FS {
	if own == nil {
		return FS()
	}
	return Opener().Borrowing(own, "art")
}

// must is for embedded files, where an error is a fault in the program.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Sprintf("content: %v", err))
	}
	return value
}
