package check

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/scenario"
)

const maxWarnings = 50

// warnings finds what stops nothing: files that look like content and are not used, and what was overlooked in those that are.
type warnings struct {
	folder   fs.FS    // which notes the files that are opened in it
	used     sync.Map // those, by folded name
	complete bool     // everything was read that would be
	problems []scenario.Problem
	list     []scenario.Problem
}

func watch(folder fs.FS) *warnings {
	w := new(warnings)
	w.folder = scenario.Watch(folder, func(name string) { w.used.Store(asset.Fold(name), true) })
	return w
}

// find is for after the folder has been inspected.
func (w *warnings) find(found scenario.Inspection) []scenario.Problem {
	if _, noGame := asset.Find(w.folder, ".", "game.toml"); noGame != nil {
		return nil
	}
	var files []string
	scenario.WalkFiles(w.folder, func(name string, _ fs.DirEntry) { files = append(files, name) })
	w.problems = found.Problems
	if sc := found.Draft; found.Whole {
		w.complete = true
		idle := append(sc.ShutDoors(w.folder), found.Warnings...)
		if found.Linked {
			idle = append(idle, sc.Unused(w.folder)...)
		}
		for _, p := range idle {
			w.warn(p)
		}
		for _, level := range sc.Content.Defs.Maps {
			w.warn(errors.Join(sc.LevelWarnings(level.ID)...))
		}
		w.readSheets(files)
	}
	w.warnOfUnused(files)
	if more := len(w.list) - maxWarnings; more > 0 {
		return append(w.list[:maxWarnings], scenario.Problem{Message: fmt.Sprintf("and %d more warnings", more)})
	}
	return w.list
}

// warnOfUnused gives one warning for all the files of a folder that need the same advice.
func (w *warnings) warnOfUnused(files []string) {
	type group struct{ folder, advice string }
	var order []group
	members := map[group][]string{}
	for _, name := range files {
		g := group{path.Dir(name), w.whyUnused(name)}
		if g.advice == "" || w.explained(name) {
			continue
		}
		if members[g] == nil {
			order = append(order, g)
		}
		members[g] = append(members[g], name)
	}
	for _, g := range order {
		names, subject := members[g], "this file is"
		switch last := path.Base(names[len(names)-1]); {
		case len(names) == 2:
			subject = "this file and " + last + " are"
		case len(names) > 2:
			subject = fmt.Sprintf("this file and %d more in its folder, up to %s, are", len(names)-1, last)
		}
		w.list = append(w.list, scenario.Problem{File: names[0], Message: subject + " not used: " + g.advice})
	}
}

var quotation = regexp.MustCompile(`"[^"]+"`)

// explained reports whether a file may be unused only because of a problem: one that is in it or beside it, or quotes its name or a slip for it.
func (w *warnings) explained(file string) bool {
	stem := func(name string) string { return asset.Fold(strings.TrimSuffix(path.Base(name), path.Ext(name))) }
	return slices.ContainsFunc(w.problems, func(p scenario.Problem) bool {
		for _, quoted := range quotation.FindAllString(p.Message, -1) {
			if name := stem(strings.Trim(quoted, `"`)); name == stem(file) || asset.Suggest(name, slices.Values([]string{stem(file)})) != "" {
				return true
			}
		}
		return stem(p.File) == stem(file) || path.Base(p.File) == asset.SharedSheet && path.Dir(p.File) == path.Dir(file)
	})
}

func (w *warnings) warn(err error) {
	for _, p := range scenario.Problems(err) {
		if len(w.list) <= maxWarnings && !slices.Contains(w.list, p) && !slices.Contains(w.problems, p) {
			w.list = append(w.list, p)
		}
	}
}

// readSheets opens the files of every sheet, whether or not anything names it yet.
func (w *warnings) readSheets(files []string) {
	art := content.WithArt(w.folder) // even a game that borrows no art has the frames and the spells
	for _, name := range files {
		if folded := asset.Fold(name); path.Ext(folded) == ".toml" && mayBeArt(folded) {
			layout, err := asset.ReadLayout(art, name)
			if w.warn(err); err == nil {
				for _, warning := range layout.Warnings {
					w.warn(scenario.Problem{Message: warning})
				}
			}
		}
	}
}

// mayBeArt reports whether content can name a sheet, or the interface looks for it.
func mayBeArt(sheet string) bool {
	return strings.HasPrefix(sheet, "art/") && path.Base(sheet) != asset.SharedSheet && (!strings.HasPrefix(sheet, "art/ui/") || builtIn(sheet))
}

func builtIn(name string) bool {
	_, err := fs.Stat(content.FS(), name)
	return err == nil
}

var (
	soundFiles      = []string{".wav", ".ogg", ".oga", ".mp3", ".flac", ".opus", ".m4a", ".aac", ".aif", ".aiff", ".mid", ".midi", ".mod", ".xm", ".it", ".s3m"}
	fontFiles       = []string{".ttf", ".otf", ".ttc", ".fnt", ".woff", ".woff2"}
	otherPictures   = []string{".webp", ".tga", ".tif", ".tiff", ".svg"}
	definitionsDirs = []string{"objects", "species", "people", "schedules", "actions", "missiles", "sounds", "characters", "templates"}
)

// whyUnused returns what to do about a file that a maker would expect to be used, or "".
func (w *warnings) whyUnused(file string) string {
	name := asset.Fold(file)
	extension := path.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	top, _, _ := strings.Cut(name, "/")
	is := func(extensions ...string) bool { return slices.Contains(extensions, extension) }
	used := func(name string) bool { _, opened := w.used.Load(name); return opened }
	switch {
	case is(soundFiles...) && top != "sounds":
		return "a sound must be a WAV or Ogg Vorbis file in sounds/"
	case !w.complete || used(name) || top == "tilesets":
	case is(soundFiles...):
		return "only WAV and Ogg Vorbis files are played"
	case is(fontFiles...):
		return `a font must be a TTF, OTF or TTC file that game.toml names, as font = "` + file + `"`
	case is(".txt") && slices.Contains([]string{".toml", ".star", ".tmx"}, path.Ext(stem)):
		return "remove the .txt that an editor added to its name"
	case is(".aseprite", ".ase") && !used(stem+".png") && !used(stem+".json"):
		return asset.ErrAsepriteFile.Error()
	case is(".tmx", ".tmj") || is(".json") && top == "levels":
		return "a map must be in levels/, and its name among the levels of game.toml"
	case is(".star") || is(".py", ".lua", ".bzl", ".sky", ".js") && top == "scripts":
		return "a script must be directly in scripts/, and end in .star"
	case is(".png") && top == "art" && builtIn(stem+".toml"): // it repaints a built-in sheet
	case asset.IsPicture(name) || is(otherPictures...):
		return "a picture must be a PNG under art/ that an object, a person or a sheet names, or have a name that the interface looks for, such as art/title.png or art/icons/OBJECT.png"
	case top == "art" && is(".json"):
		return `an export from Aseprite needs a sheet's TOML file that names it, with aseprite = "` + path.Base(file) + `"`
	case top == "art" && is(".toml"):
		return "a sheet in art/ui must replace a built-in one of the same path, and " + asset.SharedSheet + " needs a PNG beside it that is used"
	case is(".toml") && (builtIn(name) || path.Dir(name) == "characters" || path.Dir(name) == "templates"): // read only by a game with art
	case is(".toml") || is(".json", ".yaml", ".yml", ".ini") && slices.Contains(definitionsDirs, top):
		return "definitions must be TOML files directly in " + strings.Join(definitionsDirs, "/, ") + "/"
	}
	return ""
}
