// Package scenario reads a content folder's definitions, levels and scripts, and
// saves and loads the games that are played in them. See docs/definitions.md.
package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/schedule"
	"github.com/sapper-engine/sapper/engine/script"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/game/place"
)

const scriptsFolder = "scripts"

// Scenario is a content folder that has been read and checked. It is read-only, so games may share it.
type Scenario struct {
	ID      string // tells its saves and recordings from those of other games
	Title   string
	FS      fs.FS
	Content *sim.Content
	Places  []*place.Place // by LevelID
	Digest  string         // of every file that affects the simulation
}

// OpenDir opens a folder on disk. No path or link in it can lead outside it.
// The folder stays open for as long as the scenario is in use.
func OpenDir(dir string) (*Scenario, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	sc, err := Open(root.FS())
	if err != nil {
		root.Close()
		return nil, fmt.Errorf("in %s:\n%w", dir, err)
	}
	return sc, nil
}

// Open reads no pixels. Its error has a line for each problem.
func Open(fsys fs.FS) (*Scenario, error) {
	files := watch(fsys)
	r := &reader{
		fsys: files, partial: map[string]bool{}, outfits: map[string]string{},
		defs:       &world.Defs{Objects: map[string]*world.Object{}, Species: map[string]*world.Species{}},
		timetables: map[string]schedule.Timetable{},
	}
	game, ok := r.readGame()
	if !ok {
		return nil, r.report()
	}

	var scripts *script.Program
	var badScripts error
	var compiling sync.WaitGroup
	compiling.Go(func() { scripts, badScripts = compile(files) })
	r.readObjects()
	r.readSpecies()
	r.readSchedules()
	r.readPeople(game)
	places := r.readLevels(game)
	compiling.Wait()

	r.resolvePlaces()
	if r.note(badScripts) {
		r.resolveScripts(scripts)
	}
	digest, err := files.digest()
	if r.note(err); len(r.problems) > 0 {
		return nil, r.report()
	}
	return &Scenario{
		ID: game.ID, Title: game.Title, FS: fsys, Places: places, Digest: digest,
		Content: &sim.Content{Defs: r.defs, Timetables: r.timetables, Scripts: scripts},
	}, nil
}

func compile(fsys fs.FS) (*script.Program, error) {
	dir, _ := asset.Find(fsys, ".", scriptsFolder) // a missing one is empty
	return script.Compile(fsys, cmp.Or(dir, scriptsFolder))
}

func (r *reader) report() error {
	if more := len(r.problems) - maxProblems; more > 0 {
		return errors.Join(append(r.problems[:maxProblems], fmt.Errorf("and more problems after these %d", maxProblems))...)
	}
	return errors.Join(r.problems...)
}
