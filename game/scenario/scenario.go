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
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
	"github.com/sapper-engine/sapper/game/levelbuild"
)

const scriptsFolder = "scripts"

// Scenario is a content folder that has been read and checked. It is read-only, so games may share it.
type Scenario struct {
	ID      string // tells its saves and recordings from those of other games
	Title   string
	FS      fs.FS // with what it borrows
	Content *sim.Content
	Places  []*levelbuild.Map // by LevelID
	Digest  string            // of every file that affects the simulation

	renames renames
	usage   func() usage // read when a migration first needs it
}

// Opener opens content folders.
type Opener struct {
	// Lender has what a folder may borrow, under lower-case names. Without one, borrowing is an error.
	Lender fs.FS
}

// Open opens a folder that borrows nothing.
func Open(fsys fs.FS) (*Scenario, error) { return Opener{}.Open(fsys) }

// OpenDir opens a folder on disk that borrows nothing.
func OpenDir(dir string) (*Scenario, error) { return Opener{}.OpenDir(dir) }

// Confine returns a folder on disk. No path or link in it can lead outside it, and
// pipes and devices are refused. The folder stays open for as long as it is in use.
func Confine(dir string) (fs.FS, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	return &watcher{fsys: root.FS()}, nil
}

// OpenDir opens a folder on disk, through Confine.
func (o Opener) OpenDir(dir string) (*Scenario, error) {
	fsys, err := Confine(dir)
	if err != nil {
		return nil, err
	}
	sc, err := o.Open(fsys)
	if err != nil {
		return nil, fmt.Errorf("in %s:\n%w", dir, err)
	}
	return sc, nil
}

// Open reads no pixels. Its error has a line for each problem.
func (o Opener) Open(fsys fs.FS) (*Scenario, error) {
	r, sc := o.read(fsys)
	return sc, r.report()
}

// read returns no scenario if it finds a problem.
func (o Opener) read(own fs.FS) (*reader, *Scenario) {
	files := watch(own)
	r := &reader{
		fsys: files, partial: map[string]bool{}, outfits: map[string]string{}, maps: map[string]*tiled.Map{},
		defs:       &world.Defs{Objects: map[string]*world.Object{}, Species: map[string]*world.Species{}},
		timetables: map[string]schedule.Timetable{}, objects: map[string]site{},
	}
	game, ok := r.readGame()
	if !ok {
		return r, nil
	}
	r.game, files.fsys = game, r.borrow(game, own, o.Lender)

	var scripts *script.Program
	var badScripts error
	var compiling sync.WaitGroup
	compiling.Go(func() { scripts, badScripts = compile(files) })
	r.readObjects()
	r.readSpecies()
	r.readSchedules()
	r.readPeople(game)
	r.readLevels(game)
	r.readRenames()
	compiling.Wait()

	r.resolvePlaces()
	if r.note(badScripts) {
		r.resolveScripts(scripts)
	}
	digest, err := files.digest()
	if r.note(err); len(r.problems) > 0 {
		return r, nil
	}
	sc := &Scenario{
		ID: game.ID, Title: game.Title, FS: files.fsys, Places: r.levels, Digest: digest,
		Content: &sim.Content{Defs: r.defs, Timetables: r.timetables, Scripts: scripts}, renames: r.renames,
	}
	sc.usage = sync.OnceValue(func() usage { return readUsage(sc.FS) })
	r.checkRenames(sc, migrate.ObjectKind, migrate.SpeciesKind, migrate.PersonKind, migrate.LevelKind, migrate.ScheduleKind, migrate.ScriptKind)
	if len(r.problems) > 0 {
		return r, nil
	}
	return r, sc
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
