package scenario

import (
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/sounds"
)

// Problem is one thing that is wrong with a content folder.
type Problem struct {
	File    string `json:"file,omitzero"`
	Line    int    `json:"line,omitzero"`
	Message string `json:"message"`
}

func (p Problem) Error() string {
	switch {
	case p.File == "":
		return p.Message
	case p.Line == 0:
		return p.File + ": " + p.Message
	}
	return p.File + ":" + strconv.Itoa(p.Line) + ": " + p.Message
}

var placePrefix = regexp.MustCompile(`^(?:open |stat )?([^:"]+\.[A-Za-z]+)(?::(\d+))?(?::\d+)?: `)

// Problems splits an error into its lines, and leaves out those that repeat. An indented line goes on from the one before.
func Problems(err error) (all []Problem) {
	if err == nil {
		return nil
	}
	seen := map[string]bool{}
	for text := range strings.SplitSeq(strings.ReplaceAll(err.Error(), "\n ", "\r "), "\n") {
		p := Problem{Message: strings.ReplaceAll(text, "\r ", "\n ")}
		if m := placePrefix.FindStringSubmatch(text); m != nil {
			p.File, p.Message = m[1], p.Message[len(m[0]):]
			p.Line, _ = strconv.Atoi(m[2]) // 0 if there is none
		}
		if !seen[text] {
			seen[text], all = true, append(all, p)
		}
	}
	return all
}

// SceneFunc is given a level's scenery in one view.
type SceneFunc func(level string, in view.Projection, s *scene.Scene)

// inspector finds what would otherwise fail only once it was seen, heard or run.
type inspector struct {
	*reader
	hasArt bool
	sheets map[string]*asset.Layout // by path; nil for one that has been reported
	absent map[string]bool          // the clips that have been reported
	sounds *sounds.Bank             // nil if the folder has none, or not all could be read
}

// Inspect is Open, and then checks all that the folder's files name: art, sounds and
// the ids in scripts. It returns a scenario whenever Open would. It reads no pixels
// unless there is a function to visit the levels' scenes.
func (o Opener) Inspect(fsys fs.FS, visit SceneFunc) (*Scenario, []Problem) {
	r, sc := o.read(fsys)
	if r.game == nil {
		return nil, Problems(r.report())
	}
	_, noArt := asset.Find(r.fsys, ".", "art")
	in := &inspector{reader: r, hasArt: noArt == nil, sheets: map[string]*asset.Layout{}, absent: map[string]bool{}}
	if _, noSounds := asset.Find(r.fsys, ".", "sounds"); noSounds == nil {
		if bank, err := sounds.Read(r.fsys); r.note(err) {
			in.sounds = bank
		}
	}
	in.checkMaps()
	in.checkScripts()
	in.checkNames()
	if in.hasArt {
		in.checkTerrain()
		in.checkObjects()
		in.checkWardrobe(fsys)
	}
	if in.hasArt && visit != nil {
		in.checkPixels(visit)
	}
	if sc != nil && len(r.problems) == 0 {
		in.checkRenames(sc, migrate.OutfitKind, migrate.ItemKind, musicKind)
		in.checkStart(sc)
	}
	return sc, Problems(r.report())
}

func (in *inspector) checkMaps() {
	for _, id := range in.game.Levels {
		file, _ := in.mapFile(id)
		in.checkMapText(id, file)
		for class, o := range in.drawnIn(file) {
			s := site{mapFile: file, mapEntry: o.ID}
			if cut := strings.LastIndex(class, "/"); cut >= 0 && in.hasArt {
				in.checkClips(s, s, class[:cut], []string{class[cut+1:]}, "")
			} else if name := asset.Fold(textOf(o, "sound")); class == "sound" && name != "" && in.sounds != nil && in.sounds.Ambience[name] == nil {
				in.unknown(s, "ambience", name, "sounds")
			}
		}
	}
}

// checkStart begins a game.
func (in *inspector) checkStart(sc *Scenario) {
	s, err := sim.New(sc.Content, 1)
	if !in.note(err) {
		return
	}
	defer s.Close()
	for _, n := range s.Board.Notices {
		if n.Kind == prompt.Fault {
			in.note(Problem{Message: n.Text})
		}
	}
}

// lookUp reports an id that nothing defines.
func (in *inspector) lookUp(s site, of realm, id string) {
	object, species := in.defs.Objects[id] != nil, in.defs.Species[id] != nil
	_, label := in.named[id]
	_, timetable := in.timetables[id]
	switch {
	case of == anObject && !object:
		in.unknown(s, "object", id, objectsFolder)
	case of == aSpecies && !species:
		in.unknown(s, "species", id, speciesFolder)
	case of == aKind && !object && !species && id != "egg" && !in.partial[objectsFolder] && !in.partial[speciesFolder]:
		in.failf(s, "unknown kind %q: it is no object or species", id)
	case of == aLabel && !label:
		in.unknownName(s, id)
	case of == aLevel && in.game.Levels != nil && !slices.Contains(in.game.Levels, id):
		in.failf(s, "unknown level %q: %s does not list it", id, gameFileName)
	case of == aSchedule && !timetable:
		in.unknown(s, "schedule", id, schedulesFolder)
	case of == anEffect && in.sounds != nil && in.sounds.Effects[id] == nil:
		in.unknown(s, "effect", id, "sounds")
	case of == aPiece && in.sounds != nil && in.sounds.Music[id] == nil:
		in.unknown(s, "music", id, "sounds")
	case of == aWindow && in.hasArt:
		in.checkPicture(s, "window art", windowsSheet, id)
	}
}
