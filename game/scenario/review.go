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
)

const maxWarnings = 50

// Review is Inspect with warnings, which stop nothing: of files that look like
// content and are not used, and of what was overlooked in those that are.
func (o Opener) Review(fsys fs.FS, visit SceneFunc) (sc *Scenario, problems, warnings []Problem) {
	r := &reviewer{lender: o.Lender}
	watched := Watch(fsys, func(name string) { r.used.Store(asset.Fold(name), true) })
	sc, problems = o.Inspect(watched, visit)
	if _, noGame := asset.Find(fsys, ".", gameFileName); noGame != nil {
		return sc, problems, nil
	}
	var files []string
	WalkFiles(fsys, func(name string, _ fs.DirEntry) { files = append(files, name) })
	if r.complete = len(problems) == 0; r.complete {
		for _, level := range sc.Content.Defs.Maps {
			r.warn(errors.Join(sc.LevelWarnings(level.ID)...))
		}
		r.readSheets(watched, files)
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

// reviewer works out the warnings of a folder.
type reviewer struct {
	lender   fs.FS
	used     sync.Map
	complete bool // everything was read that would be
	warnings []Problem
}

func (r *reviewer) warn(err error) {
	for _, p := range Problems(err) {
		if len(r.warnings) <= maxWarnings && !slices.Contains(r.warnings, p) {
			r.warnings = append(r.warnings, p)
		}
	}
}

// readSheets opens the files of every sheet, whether or not anything names it yet.
func (r *reviewer) readSheets(art fs.FS, files []string) {
	if r.lender != nil { // even a game that borrows no art has the frames and the mentions
		art = Opener{r.lender}.Borrowing(art, "art")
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
