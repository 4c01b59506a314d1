// Package sounds reads the recipes and sound files of a content folder, and plays what the hero hears.
// It reads the world and never changes it. Start at Read in bank.go, and at Player.Follow in follow.go.
package sounds

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/audio"
)

const (
	maxFiles = 64
	maxNames = 256 // of each kind
)

// Bank is the sounds of a game, by folded name. It never changes. A file is in all three maps.
type Bank struct {
	Effects, Ambience map[string]*audio.Sound
	Music             map[string]*audio.Piece

	files map[string]*audio.File
}

type file struct {
	asset.Versioned
	Effects, Ambience, Instruments map[string]audio.Recipe
	Music                          map[string]audio.Score
	Files                          map[string]fileEntry

	document *asset.Document
	borrowed bool // from the built-in game
}

// Read reads sounds/*.toml, if there are any, and lists the sound files, which it does not open.
// With an error, which lists the problems, it still returns the sounds that have none.
func Read(fsys fs.FS) (*Bank, error) {
	files, problems := readFiles(fsys)
	b := &Bank{Effects: map[string]*audio.Sound{}, Ambience: map[string]*audio.Sound{}, Music: map[string]*audio.Piece{}}
	instruments, definers := map[string]*audio.Sound{}, map[string]*file{}
	as := func(use audio.Use) func(audio.Recipe) (*audio.Sound, error) {
		return func(r audio.Recipe) (*audio.Sound, error) { return r.Compile(use) }
	}
	for _, f := range files {
		problems = append(problems,
			compile(f, definers, "effects", f.Effects, b.Effects, as(audio.Effect)),
			compile(f, definers, "ambience", f.Ambience, b.Ambience, as(audio.Ambience)),
			compile(f, definers, "instruments", f.Instruments, instruments, as(audio.Instrument)))
	}
	for _, f := range files {
		problems = append(problems, compile(f, definers, "music", f.Music, b.Music, func(s audio.Score) (*audio.Piece, error) {
			return s.Compile(func(name string) *audio.Sound { return instruments[asset.Fold(name)] })
		}))
	}
	return b, errors.Join(append(problems, b.addFiles(fsys, files, definers))...)
}

func readFiles(fsys fs.FS) (files []*file, problems []error) {
	listed, err := asset.List(fsys, "sounds", ".toml")
	if err != nil {
		return nil, []error{err}
	}
	if len(listed) > maxFiles {
		return nil, []error{fmt.Errorf("sounds: the folder is over the limit of %d files", maxFiles)}
	}
	for _, found := range listed {
		f := new(file)
		_, f.borrowed = found.Entry.(interface{ Borrowed() })
		if f.document, err = asset.ReadDocument(fsys, found.Path, f); err != nil {
			problems = append(problems, err)
		} else {
			files = append(files, f)
		}
	}
	return files, problems
}

// compile adds one table of a file to those of the files before it. definers has the file of each key so far.
func compile[Text, Made any](f *file, definers map[string]*file, table string, texts map[string]Text, into map[string]*Made, build func(Text) (*Made, error)) error {
	d := f.document
	if len(into)+len(texts) > maxNames {
		return d.Errorf(table, "%s: the game is over the limit of %d", table, maxNames)
	}
	var problems []error
	for _, written := range slices.Sorted(maps.Keys(texts)) {
		key, name := table+"."+written, asset.Fold(written)
		made, err := build(texts[written])
		switch fault, faulty := errors.AsType[*audio.Fault](err); {
		case faulty:
			problems = append(problems, d.Errorf(key+"."+fault.Key, "%s.%w", key, fault))
		case name == "":
			problems = append(problems, d.Errorf(key, "%s: a name cannot be blank", table))
		case into[name] != nil:
			problems = append(problems, definedTwice(key, definers[table+"."+name], f))
		default:
			into[name], definers[table+"."+name] = made, f
		}
	}
	return errors.Join(problems...)
}

// definedTwice blames the later file, unless that is not the maker's own.
func definedTwice(key string, first, second *file) error {
	if second.borrowed {
		first, second = second, first
	}
	if first.borrowed {
		return second.document.Errorf(key, "%s is defined twice: the borrowed %s has it too; rename this one, or replace that whole file", key, first.document.Name)
	}
	return second.document.Errorf(key, "%s is defined twice: %s has it too", key, first.document.Name)
}
