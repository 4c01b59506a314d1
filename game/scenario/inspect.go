package scenario

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/sounds"
)

// SceneFunc is given a level's scenery in one view.
type SceneFunc func(level string, in view.Projection, s *scene.Scene)

// inspector finds what would otherwise fail only once it was seen, heard or run.
type inspector struct {
	*reader
	hasArt   bool
	keyNames []string
	warnings []error
	// changesGround says that some script may, so what is blocked may not stay so.
	changesGround bool
	sheets        map[string]*asset.Layout // by path; nil for one that has been reported
	absent        map[string]bool          // the clips that have been reported
	pictures      map[string]bool          // the files that scenes show, and that are sound
	sounds        *sounds.Bank             // nil if the folder has none
}

// Inspection is what Examine finds.
type Inspection struct {
	Problems []Problem
	Warnings []Problem // of what is likely to be a mistake, and may not be
	// Draft is as much of the scenario as could be read, or nil. It can be played only if it Opens.
	Draft *Scenario
	Opens bool
	// Whole says that every definition, level and script was understood, and so has had all that it names looked up.
	// Linked says too that no place, level or schedule is unknown.
	Whole, Linked bool
}

// Inspect is Examine for those who want a scenario only when Open would return one.
func (o Opener) Inspect(fsys fs.FS, visit SceneFunc) (*Scenario, []Problem) {
	found := o.Examine(fsys, visit)
	if !found.Opens {
		return nil, found.Problems
	}
	return found.Draft, found.Problems
}

// Examine is Open, and then checks all that the folder's files name: art, sounds and the ids in scripts. It goes
// on past every problem that it can. It reads no pixels unless there is a function to visit the levels' scenes.
func (o Opener) Examine(fsys fs.FS, visit SceneFunc) Inspection {
	r, sc := o.read(fsys)
	if sc == nil {
		return Inspection{Problems: Problems(r.problems.joined())}
	}
	opens := len(r.problems.list) == 0
	_, noArt := asset.Find(r.fsys, ".", "art")
	in := &inspector{reader: r, hasArt: noArt == nil, keyNames: o.KeyNames, sheets: map[string]*asset.Layout{}, absent: map[string]bool{}, pictures: map[string]bool{}}
	in.readSounds()
	in.checkMaps()
	in.checkScripts()
	in.checkNames()
	in.checkTexts()
	if in.hasArt {
		in.checkTerrain()
		in.checkObjects()
		in.checkOutfits(fsys)
	}
	if in.hasArt && visit != nil {
		in.checkPixels(visit)
	}
	in.checkArrivals()
	whole := r.readAll()
	if whole {
		in.checkRenames(sc, migrate.OutfitKind, migrate.ItemKind, musicKind)
	}
	if opens {
		in.checkStart(sc)
	}
	return Inspection{Problems(r.problems.joined()), Problems(errors.Join(in.warnings...)), sc, opens, whole, whole && !r.problems.unlinked}
}

func (in *inspector) readSounds() {
	if _, none := asset.Find(in.fsys, ".", soundsFolder); none != nil {
		return
	}
	bank, err := sounds.Read(in.fsys)
	for _, p := range Problems(err) {
		if path.Ext(asset.Fold(p.File)) == ".toml" {
			in.problems.noteUnread(in.fsys, soundsFolder, p.File)
		} else {
			in.problems.partial[soundsFolder] = true
		}
	}
	in.sounds = bank
	in.problems.add(errors.Join(err, bank.Check()))
}

func (in *inspector) checkMaps() {
	for i, id := range in.game.Levels {
		drawn := i < len(in.levels) && in.levels[i] != nil && in.levels[i].Drawn()
		file, _ := mapFile(in.fsys, id)
		in.checkMapText(id, file)
		for class, o := range in.maps.objects(file) {
			loc := in.problems.atObject(file, o.ID)
			if cut := strings.LastIndex(class, "/"); cut >= 0 && in.hasArt && !drawn {
				in.checkClips(loc, loc, class[:cut], []string{class[cut+1:]}, "")
			} else if name := asset.Fold(propertyOf(o, "sound")); class == "sound" && name != "" {
				in.checkReference(loc, "ambience", name)
			}
		}
	}
}

// checkStart begins a game, and plays any scene that it opens with. It leaves out
// a fault that comes of a line which has been reported.
func (in *inspector) checkStart(sc *Scenario) {
	s, err := sim.New(sc.Content, 1)
	if !in.problems.add(err) {
		return
	}
	defer s.Close()
	s.SkipScene()
	reported := Problems(in.problems.joined())
	for _, n := range s.Board.Notices {
		causes := func(p Problem) bool {
			return p.Line > 0 && strings.Contains(n.Text, fmt.Sprintf("%s:%d:", p.File, p.Line))
		}
		if n.Kind == prompt.Fault && !slices.ContainsFunc(reported, causes) {
			in.problems.add(Problem{Message: n.Text})
		}
	}
}

// checkReference is lookUp with the kinds that are sounds and art, and so takes the kinds in scripts' signatures.
func (in *inspector) checkReference(loc location, kind, id string) {
	switch {
	case kind == "effect" && in.sounds != nil:
		checkSound(loc, kind, id, in.sounds.Effects)
	case kind == "ambience" && in.sounds != nil:
		checkSound(loc, kind, id, in.sounds.Ambience)
	case kind == "music" && in.sounds != nil:
		checkSound(loc, kind, id, in.sounds.Music)
	case kind == "ground":
		in.checkGround(loc, id)
	case kind == "window" && in.hasArt:
		in.checkPicture(loc, "window art", windowsSheet, id)
	default:
		in.lookUp(loc, kind, id)
	}
}

func checkSound[Sound any](loc location, kind, id string, known map[string]*Sound) {
	if known[id] == nil {
		loc.suggesting(id, func() []string { return sortedKeys(known) }).unknown(kind, id, soundsFolder)
	}
}
