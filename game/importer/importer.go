// Package importer opens the maps and sprites of other programs: Tiled, Flare
// and Siege of Avalon.
//
// To add a map format, write its reader under engine/format and a package
// under this one that makes a [Map] of what it reads, then give it a row in
// formats, below. internal/foreign has what those packages share.
package importer

import (
	"fmt"
	"image"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/importer/flare"
	"github.com/sapper-engine/sapper/game/importer/siege"
	"github.com/sapper-engine/sapper/game/importer/tiled"
	"github.com/sapper-engine/sapper/game/internal/foreign"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/internal/contactsheet"
)

// Map is a map file of any format.
type Map interface {
	Name() string
	// Level returns the map to walk in, with a hero.
	Level() (*level.Level, error)
	// Still returns the map to be drawn once, with its art loaded.
	Still(tilesOnly bool) (*level.Level, error)
	// AddWalkers puts up to count characters beside the hero of a level that Level returned.
	AddWalkers(l *level.Level, count int) ([]world.ActorID, error)
	// Warnings returns, after Level or Still, a line for each thing that the map lacks, or has and is not shown.
	Warnings() []string
	// Origin returns, after Still, the scene pixel that the file calls (0,0).
	Origin() image.Point
}

// format is one program's family of files. A file is a path of the operating system, and head is its Head.
type format struct {
	begins     func(head string) bool // nil if its files have no mark
	extensions []string               // for a file that no format knows by how it begins

	open    func(file string) (Map, error)
	check   func(file, head string) (summary string, warnings []string, err error)
	contact func(file, head string) (*contactsheet.Sheet, error) // nil if the format has no sprites
}

// formats are tried in order. Tiled claims any XML or JSON, so another format in those goes above it.
var formats = []format{
	{tiled.Begins, []string{".tmx", ".tmj", ".json"}, openTiled, checkTiled, nil},
	{siege.Begins, []string{".lvl", ".pox", ".db"}, asMap(siege.Open), siege.Check, siege.Contact},
	{nil, []string{".txt"}, asMap(flare.Open), flare.Check, flare.Contact},
}

func asMap[M Map](open func(file string) (M, error)) func(string) (Map, error) {
	return func(file string) (Map, error) { return open(file) }
}

// ErrUnknown is how Check and Contact say that a file is none of theirs.
var ErrUnknown = foreign.ErrUnknown

// detect goes by how a file begins or, since that may be damaged, by its name. It returns the zero format for any other file.
func detect(file string) (_ format, head string) {
	head = Head(file)
	i := slices.IndexFunc(formats, func(f format) bool { return f.begins != nil && f.begins(head) })
	if i < 0 {
		i = slices.IndexFunc(formats, func(f format) bool { return HasExtension(file, f.extensions...) })
	}
	if i < 0 {
		return format{}, head
	}
	return formats[i], head
}

// Open opens a map. A file of no known format is tried as Flare's, whose maps have no mark of their own.
func Open(file string) (Map, error) {
	if HasExtension(file, ".aseprite", ".ase") {
		return nil, fmt.Errorf("%s: %w", file, asset.ErrAsepriteFile)
	}
	if f, _ := detect(file); f.open != nil {
		return f.open(file)
	}
	return flare.Open(file)
}

// Check loads a map or a sprite with all its art, and sums it up.
func Check(file string) (summary string, warnings []string, err error) {
	if f, head := detect(file); f.check != nil {
		return f.check(file, head)
	}
	return "", nil, ErrUnknown
}

// Contact returns every frame of a sprite.
func Contact(file string) (*contactsheet.Sheet, error) {
	if f, head := detect(file); f.contact != nil {
		return f.contact(file, head)
	}
	return nil, ErrUnknown
}

// Head returns the first text of a regular file, or nothing.
func Head(file string) string {
	f, err := asset.OpenOrdinary(file)
	if err != nil {
		return ""
	}
	defer f.Close()
	start, _ := io.ReadAll(io.LimitReader(f, 1024))
	return strings.TrimSpace(asset.PlainText(start))
}

// HasExtension ignores the letter case of the file's name. The extensions are in lower case.
func HasExtension(file string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(file)))
}
