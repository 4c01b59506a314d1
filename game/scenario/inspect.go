package scenario

import (
	"io/fs"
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
	sheets   map[string]*asset.Layout // by path; nil for one that has been reported
	absent   map[string]bool          // the clips that have been reported
	pictures map[string]bool          // the files that scenes show, and that are sound
	sounds   *sounds.Bank             // nil if the folder has none, or not all could be read
}

// Inspect is Open, and then checks all that the folder's files name: art, sounds and
// the ids in scripts. It returns a scenario whenever Open would. It reads no pixels
// unless there is a function to visit the levels' scenes.
func (o Opener) Inspect(fsys fs.FS, visit SceneFunc) (*Scenario, []Problem) {
	r, sc := o.read(fsys)
	if r.game == nil {
		return nil, Problems(r.problems.joined())
	}
	_, noArt := asset.Find(r.fsys, ".", "art")
	in := &inspector{reader: r, hasArt: noArt == nil, sheets: map[string]*asset.Layout{}, absent: map[string]bool{}, pictures: map[string]bool{}}
	if _, noSounds := asset.Find(r.fsys, ".", "sounds"); noSounds == nil {
		if bank, err := sounds.Read(r.fsys); r.problems.add(err) {
			in.sounds = bank
			r.problems.add(bank.Check())
		}
	}
	in.checkMaps()
	in.checkScripts()
	in.checkNames()
	if in.hasArt {
		in.checkTerrain()
		in.checkObjects()
		in.checkOutfits(fsys)
	}
	if in.hasArt && visit != nil {
		in.checkPixels(visit)
	}
	sound := sc != nil && len(r.problems.list) == 0
	if sc != nil && sc.Content.Defs.Check() == nil {
		in.checkArrivals(sc)
	}
	if sound {
		in.checkRenames(sc, migrate.OutfitKind, migrate.ItemKind, musicKind)
		in.checkStart(sc)
	}
	return sc, Problems(r.problems.joined())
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

// checkStart begins a game, and plays any scene that it opens with.
func (in *inspector) checkStart(sc *Scenario) {
	s, err := sim.New(sc.Content, 1)
	if !in.problems.add(err) {
		return
	}
	defer s.Close()
	s.SkipScene()
	for _, n := range s.Board.Notices {
		if n.Kind == prompt.Fault {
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
		loc.suggesting(id, func() []string { return sortedKeys(known) }).unknown(kind, id, "sounds")
	}
}
