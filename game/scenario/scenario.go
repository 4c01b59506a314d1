// Package scenario reads a content folder's definitions, levels and scripts, and
// saves and loads the games that are played in them. See docs/definitions.md.
//
// Start at Opener.read in scenario.go. Each kind of definition has a read_*.go file, with a struct
// of its TOML keys; a new key is a field there. reader.go reads a folder of tables, and problems.go
// and fields.go check a value and report it at its file and line. references.go looks up each kind of id.
// inspect*.go make the further checks of sapper check. saves.go saves and loads, and migrate.go
// fits a save to content that has changed.
package scenario

import (
	"fmt"
	"io/fs"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/levelbuild"
)

// The files and folders of a content folder.
const (
	gameFileName    = "game.toml"
	renamesFileName = "renames.toml"
	levelsFolder    = "levels"
	objectsFolder   = "objects"
	outfitsFolder   = "characters"
	peopleFolder    = "people"
	schedulesFolder = "schedules"
	scriptsFolder   = "scripts"
	soundsFolder    = "sounds"
	speciesFolder   = "species"
)

// Scenario is a content folder that has been read and checked. It is read-only, so games may share it.
type Scenario struct {
	ID      string // tells its saves and recordings from those of other games
	Title   string
	FS      fs.FS // with what it borrows
	Content *sim.Content
	Levels  []*levelbuild.Map // by LevelID
	Digest  string            // of every file that affects the simulation
	Scale   int               // how many times the game's sheets are magnified
	Views   []view.Projection // at least one; the interface shows the art of the first
	Creator bool              // the player names and dresses the hero
	Fonts   ui.Fonts          // with the game's translation of the engine's texts

	Lighting string // "baked" or "grid", if the game chooses
	Help     []Tip  // if the game writes its own

	offers  map[string]bool
	called  func() map[string]bool // read when Offers first needs it
	renames renames
	usage   func() usage // read when a migration first needs it
}

// Opener opens content folders.
type Opener struct {
	// Lender has what a folder may borrow, under lower-case names. Without one, borrowing is an error.
	Lender fs.FS
	// KeyNames are what a text may have in braces, for Examine. Without any, it looks none up.
	KeyNames []string
}

// Open opens a folder that borrows nothing.
func Open(fsys fs.FS) (*Scenario, error) { return Opener{}.Open(fsys) }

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
	if len(r.problems.list) > 0 {
		return nil, r.problems.joined()
	}
	return sc, nil
}

// read returns as much of a scenario as it can, which is none if game.toml is of no use.
func (o Opener) read(own fs.FS) (*reader, *Scenario) {
	digested := fileSet{names: map[string]bool{}}
	r := newReader(Watch(own, digested.add))
	if !r.readGame() {
		return r, nil
	}
	scale := 1
	files := o.borrow(r.game, asset.Magnified(own, &scale))
	r.fsys = Watch(files, digested.add)
	r.maps.fsys = r.fsys

	var badScripts error
	var compiling sync.WaitGroup
	compiling.Go(func() { r.scripts, badScripts = script.Compile(r.fsys, scriptsFolder) })
	r.readFonts(files)
	r.texts = readTexts(files)
	r.readActions()
	r.readMissiles()
	r.readObjects()
	r.readSpecies()
	r.readSchedules()
	r.readPeople()
	r.readLevels()
	r.readViews()
	r.readRenames()
	compiling.Wait()
	scale = r.scale()
	creator := r.hasCreator()

	r.problems.add(badScripts)
	for _, use := range r.references {
		r.lookUp(use.loc, use.kind, use.id)
	}
	digested.addLevels(r.levels)
	digest, err := digested.digest(files)
	r.problems.add(err)
	r.defs.OutfitExists = outfitFinder(files)
	sc := &Scenario{
		ID: r.game.ID, Title: r.game.Title, FS: files, Levels: r.levels, Digest: digest, Scale: scale,
		Fonts: r.texts.apply(r.game.fonts), Views: r.views, Creator: creator, Lighting: r.game.Lighting, Help: r.game.Help, offers: r.game.Offer,
		Content: &sim.Content{Defs: r.defs, Timetables: r.timetables, Scripts: r.scripts}, renames: r.renames,
		usage: sync.OnceValue(func() usage { return readUsage(files) }),
	}
	sc.called = sync.OnceValue(sc.readCalls)
	if r.readAll() {
		r.checkRenames(sc, migrate.ObjectKind, migrate.SpeciesKind, migrate.PersonKind, migrate.LevelKind, migrate.ScheduleKind, migrate.ScriptKind)
	}
	return r, sc
}

// readAll reports whether every definition, level and script was understood, even if some of what they say is wrong.
func (r *reader) readAll() bool {
	return len(r.problems.unread)+len(r.problems.partial) == 0 && r.scripts != nil && len(r.defs.Maps) == len(r.game.Levels) && len(r.defs.People) > 0
}
