// Package pack makes a content folder into a program that plays it, and finds that content again
// when the program runs. It is what sapper pack does. See docs/packing.md.
//
// A packed program is a runtime, which is a copy of Sapper, with a zip of the content after it.
// Start at [Gather], which chooses the files, and [Game.Write]. content.go writes and reads the
// zip, runtime.go tells what a runtime can do, and archive.go reads and writes archives.
// [Game.WriteWeb] makes a web page instead; that is in the web*.go files. See docs/browser.md.
package pack

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/check"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/settings"
)

const (
	maxEntries    = 100_000 // files and folders that are looked at
	maxCreditSize = 4 << 20
)

// Game is a content folder that has been checked, and the part of it that is to be packed.
type Game struct {
	Scenario *scenario.Scenario
	Files    []string // in order
	Size     int64    // of the files
	LeftOut  []LeftOut

	folder fs.FS
	opened sync.Map // the files that the check read, by folded name
	seen   int
}

// LeftOut is a file, or a whole folder, that is not packed.
type LeftOut struct {
	Name   string // a folder's ends in a slash
	Reason string
}

// Gather checks a content folder and chooses its files. There is no game if the report has problems.
func Gather(folder fs.FS) (*Game, *check.Report, error) {
	g := &Game{folder: folder}
	report, err := inspect(scenario.Watch(folder, func(name string) { g.opened.Store(asset.Fold(name), true) }))
	if err != nil || len(report.Problems) > 0 {
		return nil, report, err
	}
	if len(report.Plans) == 0 {
		return nil, report, errors.New("the game has no art, so it cannot be played")
	}
	if g.Scenario, err = content.Opener().Open(folder); err != nil {
		return nil, report, err
	}
	root, err := fs.Stat(folder, ".")
	if err != nil {
		return nil, report, err
	}
	return g, report, g.walk(".", []fs.FileInfo{root})
}

func inspect(folder fs.FS) (*check.Report, error) {
	renderer, err := render.NewCached(render.Options{Viewport: ui.PlayArea(settings.Default().Size).Size()})
	if err != nil {
		return nil, err
	}
	return check.Folder(folder, renderer)
}

// walk follows links, as the game does. Above are dir and the folders that it is in.
func (g *Game) walk(dir string, above []fs.FileInfo) error {
	entries, err := fs.ReadDir(g.folder, dir)
	if err != nil {
		return err
	}
	if g.seen += len(entries); g.seen > maxEntries {
		return fmt.Errorf("the folder has over %d files", maxEntries)
	}
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		info, err := fs.Stat(g.folder, name)
		if err != nil {
			g.LeftOut = append(g.LeftOut, LeftOut{name, "a link that leads nowhere, or out of the folder"})
			continue
		}
		reason := g.whyLeftOut(name, info, above)
		switch {
		case reason != "" && info.IsDir():
			g.LeftOut = append(g.LeftOut, LeftOut{name + "/", reason})
		case reason != "":
			g.LeftOut = append(g.LeftOut, LeftOut{name, reason})
		case !info.IsDir():
			g.Files, g.Size = append(g.Files, name), g.Size+info.Size()
		default:
			if err := g.walk(name, append(above, info)); err != nil {
				return err
			}
		}
	}
	return nil
}

var (
	// These are all packed, as pictures are: a script may make up a name as it runs, so no check can tell which are used.
	soundsAndFonts = []string{".wav", ".ogg", ".oga", ".ttf", ".otf", ".ttc"}
	// These describe the art, the characters and the sounds, and are read only when those are needed.
	descriptions = []string{".toml", ".json"}

	editorFiles = []string{".aseprite", ".ase", ".xcf", ".psd", ".kra", ".ora", ".blend", ".svg", ".aup3", ".tiled-project", ".tiled-session"}
	savedFiles  = []string{".sav", ".prev", ".rec"}
	backups     = regexp.MustCompile(`(~|\.(bak|orig|old|tmp|swp|blend1))(\.[a-z]+)?$|^#.*#$|^backups?$`)
	credits     = regexp.MustCompile(`(^|[^a-z])(licen[cs]es?|unlicense|copying|copyright|credits?|authors|notices?|attributions?|ofl|cc0|cc-by)([^a-z]|$)|/read_?me[^/]*$`)
	creditKinds = regexp.MustCompile(`^(|\.(txt|md|rst|csv|html?|rtf|pdf|lesser|lib|mit|[0-9]+))$`)
)

// whyLeftOut returns nothing for a file that is to be packed, or a folder that may have some.
func (g *Game) whyLeftOut(name string, info fs.FileInfo, above []fs.FileInfo) string {
	name = asset.Fold(name)
	base, extension := path.Base(name), path.Ext(name)
	top, _, _ := strings.Cut(name, "/")
	_, opened := g.opened.Load(name)
	switch {
	case strings.HasPrefix(base, ".") || base == "__macosx":
		return "hidden"
	case opened:
		return ""
	case backups.MatchString(base):
		return "backups"
	case slices.Contains(savedFiles, extension) || name == "saves" || name == "screenshots":
		return "saves, recordings and screenshots"
	case info.IsDir() && slices.ContainsFunc(above, func(outer fs.FileInfo) bool { return os.SameFile(outer, info) }):
		return "a link to a folder that it is in"
	case info.IsDir():
		return ""
	case !info.Mode().IsRegular():
		return "not an ordinary file"
	case slices.Contains(editorFiles, extension):
		return "editors' files"
	case asset.IsPicture(name), slices.Contains(soundsAndFonts, extension),
		slices.Contains(descriptions, extension) && slices.Contains(scenario.Lent(), top),
		isCredit(name, info.Size()):
		return ""
	}
	return "not used by the game"
}

// isCredit reports whether a file's name, or its folder's, says that it gives credit or a licence.
// So may the README that came with some art, but not the one at the top, which is the maker's own.
func isCredit(name string, size int64) bool {
	name = asset.Fold(name)
	return credits.MatchString(name) && creditKinds.MatchString(path.Ext(name)) && size <= maxCreditSize
}

// Credits returns the names of the credits and licences in a game's content.
func Credits(packed fs.FS) (names []string) {
	scenario.WalkFiles(packed, func(name string, _ fs.DirEntry) {
		if isCredit(name, 0) {
			names = append(names, name)
		}
	})
	return names
}
