package scenario

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
)

const (
	maxWarnings = 50
	maxReviewed = 100_000 // files and folders
)

// Review is Inspect with warnings, which stop nothing: of files that look like
// content and are not used, and of what was overlooked in those that are.
func (o Opener) Review(fsys fs.FS, visit SceneFunc) (sc *Scenario, problems, warnings []Problem) {
	r := &reviewer{watcher: &watcher{fsys: fsys}, lender: o.Lender}
	sc, problems = o.Inspect(r, visit)
	if _, noGame := asset.Find(fsys, ".", gameFileName); noGame != nil {
		return sc, problems, nil
	}
	files := listFiles(fsys)
	if r.complete = len(problems) == 0; r.complete {
		r.readMaps(sc)
		r.readSheets(files)
	}
	for _, name := range files {
		if advice := r.whyUnused(name); advice != "" {
			r.warnings = append(r.warnings, Problem{File: name, Message: "this file is not used: " + advice})
		}
	}
	if more := len(r.warnings) - maxWarnings; more > 0 {
		return sc, problems, append(r.warnings[:maxWarnings], Problem{Message: fmt.Sprintf("and %d more warnings", more)})
	}
	return sc, problems, r.warnings
}

// reviewer is a folder that notes which of its files are opened.
type reviewer struct {
	*watcher
	lender   fs.FS
	used     sync.Map
	complete bool // everything was read that would be
	warnings []Problem
}

func (r *reviewer) Open(name string) (fs.File, error) {
	r.used.Store(asset.Fold(name), true)
	return r.watcher.Open(name)
}

func listFiles(fsys fs.FS) (files []string) {
	seen := 0
	_ = fs.WalkDir(fsys, ".", func(name string, d fs.DirEntry, err error) error { // what cannot be listed is not used either
		switch seen++; {
		case seen > maxReviewed:
			return fs.SkipAll
		case err != nil || name == ".":
		case d.IsDir() && (d.Name()[0] == '.' || d.Name() == "__MACOSX"):
			return fs.SkipDir
		case !d.IsDir() && d.Name()[0] != '.':
			files = append(files, name)
		}
		return nil
	})
	return files
}

func (r *reviewer) warn(err error) {
	for _, p := range Problems(err) {
		if len(r.warnings) <= maxWarnings && !slices.Contains(r.warnings, p) {
			r.warnings = append(r.warnings, p)
		}
	}
}

func (r *reviewer) readMaps(sc *Scenario) {
	for _, level := range sc.Content.Defs.Maps {
		r.warn(errors.Join(sc.LevelWarnings(level.ID)...))
	}
}

// LevelWarnings returns what a level's map lacks, or shows in Tiled and not in the game.
func (sc *Scenario) LevelWarnings(id string) []error {
	file, _ := (&reader{fsys: sc.FS}).mapFile(id)
	m, err := tiled.Read(sc.FS, file)
	if err != nil {
		return []error{err}
	}
	translucent := func(o tiled.Object) bool {
		return o.Opacity != tiled.One && (strings.ContainsAny(o.Class, `/\`) || sc.Content.Defs.Objects[asset.Fold(o.Class)] != nil)
	}
	for _, l := range m.Layers {
		if i := slices.IndexFunc(l.Objects, translucent); i >= 0 {
			return append(m.Warnings, l.Objects[i].Errorf("object %d: opacity is not supported in a level, so it is drawn as its art is; make the art translucent instead", l.Objects[i].ID))
		}
	}
	return m.Warnings
}

// readSheets opens the files of every sheet, whether or not anything names it yet.
func (r *reviewer) readSheets(files []string) {
	art := fs.FS(r)
	if r.lender != nil { // even a game that borrows no art has the frames and the spells
		art = Opener{r.lender}.Borrowing(r, "art")
	}
	for _, name := range files {
		if folded := asset.Fold(name); path.Ext(folded) == ".toml" && r.mayBeArt(folded) {
			layout, err := asset.ReadLayout(art, name)
			if r.warn(err); err == nil {
				for _, warning := range layout.Warnings {
					r.warn(Problem{Message: warning})
				}
			}
		}
	}
}

// mayBeArt reports whether content can name a sheet, or the interface looks for it.
func (r *reviewer) mayBeArt(sheet string) bool {
	return strings.HasPrefix(sheet, "art/iso/") || strings.HasPrefix(sheet, "art/top/") || strings.HasPrefix(sheet, "art/ui/") && (r.lender == nil || r.lends(sheet))
}

func (r *reviewer) lends(name string) bool {
	if r.lender == nil {
		return false
	}
	_, err := fs.Stat(r.lender, name)
	return err == nil
}

var (
	soundFiles      = []string{".wav", ".ogg", ".oga", ".mp3", ".flac", ".opus", ".m4a", ".aac", ".aif", ".aiff", ".mid", ".midi", ".mod", ".xm", ".it", ".s3m"}
	fontFiles       = []string{".ttf", ".otf", ".ttc", ".fnt", ".woff", ".woff2"}
	otherPictures   = []string{".webp", ".tga", ".tif", ".tiff", ".svg"}
	definitionsDirs = []string{objectsFolder, speciesFolder, peopleFolder, schedulesFolder, "sounds", outfitsFolder, "templates"}
)

// whyUnused returns what to do about a file that a maker would expect to be used, or "".
func (r *reviewer) whyUnused(file string) string {
	name := asset.Fold(file)
	extension := path.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	top, _, _ := strings.Cut(name, "/")
	is := func(extensions ...string) bool { return slices.Contains(extensions, extension) }
	used := func(name string) bool { _, opened := r.used.Load(name); return opened }
	switch {
	case is(soundFiles...):
		return "recorded sound is not played; write the sound as a recipe in sounds/*.toml"
	case is(fontFiles...):
		return "only the built-in font is drawn"
	case !r.complete || used(name) || top == "tilesets":
	case is(".txt") && slices.Contains([]string{".toml", ".star", ".tmx"}, path.Ext(stem)):
		return "remove the .txt that an editor added to its name"
	case is(".aseprite", ".ase") && !used(stem+".png") && !used(stem+".json"):
		return asset.ErrAsepriteFile.Error()
	case is(".tmx", ".tmj") || is(".json") && top == levelsFolder:
		return "a map must be in levels/, and its name among the levels of " + gameFileName
	case is(".star") || is(".py", ".lua", ".bzl", ".sky", ".js") && top == scriptsFolder:
		return "a script must be directly in scripts/, and end in .star"
	case is(".png") && top == "art" && r.lends(stem+".toml"): // it repaints a built-in sheet
	case asset.IsPicture(name) || is(otherPictures...):
		return "a picture must be a PNG under art/iso or art/top with a sheet's TOML file beside it, or replace a built-in one of the same path"
	case top == "art" && is(".json"):
		return `an export from Aseprite needs a sheet's TOML file that names it, with aseprite = "` + path.Base(file) + `"`
	case top == "art" && is(".toml"):
		return "a sheet must be under art/iso or art/top, or replace a built-in one of the same path"
	case is(".toml") && (r.lends(name) || path.Dir(name) == outfitsFolder || path.Dir(name) == "templates"): // read only by a game with art
	case is(".toml") || is(".json", ".yaml", ".yml", ".ini") && slices.Contains(definitionsDirs, top):
		return "definitions must be TOML files directly in " + strings.Join(definitionsDirs, "/, ") + "/"
	}
	return ""
}
