package game

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/saves"
	"github.com/sapper-engine/sapper/game/scenario"
)

func TestSlotsAreSavedReplacedLoadedAndDeleted(t *testing.T) {
	r := playing(t)
	r.Tap(input.KeyF9, input.KeyEscape)
	r.choose("Save", "New save", "Save")
	path, hash := r.menus.Saves.Path("save-1"), r.session.sim.Hash()
	r.want(r.shows("Resume") && strings.Contains(r.menus.Note, r.session.play.Level.Title), "the pause menu, and word of the save")
	r.Tap(input.KeyEscape, input.KeyS, input.KeyF5, input.KeyEscape)
	r.choose("Save", path)
	r.Tap(input.KeyEnter)
	r.want(r.saved() == "autosave.sav quick.sav save-1.sav", "Enter to leave the slot alone")
	for _, l := range r.menus.Saves.Slots() {
		r.want(l.Err == nil && l.File.Place != "" && !l.Written.IsZero() && slices.Max(l.Thumbnail.Pix) != slices.Min(l.Thumbnail.Pix), "a whole card")
	}
	r.choose("Back", "Load", path)
	r.want(r.menus.Top() == nil && r.session.sim.Hash() == hash, "the saved world")
	r.Tap(input.KeyEscape)
	r.choose("Save", path, "Replace", "Save", "Load", "delete "+path, "Keep it")
	r.want(r.saved() == "autosave.sav quick.sav save-1.sav save-1.sav.prev", "a previous copy")
	r.choose("delete "+path, "Delete")
	r.want(r.saved() == "autosave.sav quick.sav" && !r.shows(path) && len(r.warnings) == 0, "both gone")
}

func TestASaveIsNamedAndRenamedAndItsNameIsOnlyText(t *testing.T) {
	r := playing(t)
	path, names := r.menus.Saves.Path("save-1"), func() (names []string) {
		for _, s := range r.menus.Saves.Slots() {
			names = append(names, s.Name(nil))
		}
		return slices.Sorted(slices.Values(names))
	}
	r.Tap(input.KeyF5, input.KeyEscape)
	r.choose("Save", "New save")
	r.Type("../x/é {1}")
	r.Tap(input.KeyEnter)
	r.want(slices.Equal(names(), []string{"../x/é {1}", "Autosave", "Quicksave"}) && r.saved() == "autosave.sav quick.sav save-1.sav", "the name in the list, and in no path")

	before, written := must(yard().Store().Read(path)), must(os.Stat(path)).ModTime()
	r.choose("Load")
	r.menus.Top().Focus = path
	r.Pad(input.PadY, input.PadUp)
	r.choose("letters", "b", "7", "Done", "Done")
	after := must(yard().Store().Read(path))
	r.want(after.Name == "B7" && maps.EqualFunc(before.Sections, after.Sections, bytes.Equal) && must(os.Stat(path)).ModTime().Equal(written), "only the name to change")

	r.choose("rename " + r.menus.Saves.QuickPath())
	r.Type("Kept")
	r.Tap(input.KeyEnter)
	r.choose("rename " + path)
	r.Tap(input.KeyBackspace, input.KeyEnter)
	r.want(slices.Equal(names(), []string{"Autosave", "Kept", "Quicksave", "Save 1"}), "a copy of the quicksave, and a number in place of no name")
}

func TestWhatIsExploredIsSaved(t *testing.T) {
	r := playing(t)
	far := world.Cell{}.Centre()
	seen := func() bool {
		_, seen := r.session.play.OnMinimap(far)
		return seen
	}
	reload := func() {
		r.Tap(input.KeyF5)
		r.Tap(input.KeyF9)
		r.Wait(1)
	}
	start := r.world().Locate(world.Hero)
	reload()
	r.want(!seen(), "the corner to be unexplored")
	for _, at := range []world.Spot{{Level: start.Level, Pos: world.Cell{X: 6, Y: 6}.Centre()}, start} {
		r.want(r.world().Place(world.Hero, at) == nil, "the hero to move")
		r.Wait(1)
	}
	reload()
	r.want(seen(), "it to stay explored")
}

func newer(file []byte) []byte {
	file = bytes.Clone(file)
	binary.LittleEndian.PutUint32(file[8:], save.Version+1)
	binary.LittleEndian.PutUint32(file[20:], crc32.ChecksumIEEE(file[:20]))
	return file
}

func TestAFaultySaveIsMarkedKeptAndItsPreviousCopyOffered(t *testing.T) {
	r := playing(t)
	r.Tap(input.KeyF5)
	path := r.menus.Saves.QuickPath()
	steps := r.session.sim.Steps - 1
	r.Tap(input.KeyF5, input.KeyEscape)
	sound := must(os.ReadFile(path))
	flipped := bytes.Clone(sound)
	flipped[bytes.Index(sound, []byte("\x28\xb5\x2f\xfd"))+20]++ // in a section that a peek does not read
	faulty := map[string][]byte{"from a newer version": newer(sound), "damaged": flipped}
	for _, length := range []int{0, 7, 24, 100, len(sound) / 2, len(sound) - 1} {
		faulty["damaged"+strings.Repeat(" ", len(faulty))] = sound[:length]
	}
	for why, data := range faulty {
		r.put(path, data)
		r.choose("Load")
		l := r.menus.Saves.Slots()[slices.IndexFunc(r.menus.Saves.Slots(), func(l *saves.Slot) bool { return l.Path == path })]
		r.want(l.Err != nil && saves.Fault(l.Err) == strings.TrimSpace(why) && l.Previous != nil, "the slot marked as "+why)
		r.choose(path, "Load the previous copy")
		r.want(r.menus.Top() == nil && r.session.sim.Steps == steps, "the previous copy")
		r.Tap(input.KeyF5)
		r.choose("Do not save")
		r.Tap(input.KeyEscape)
		r.choose("Save", path, "Keep it", "Back")
		r.want(bytes.Equal(must(os.ReadFile(path)), data), "the file as it was")
	}
	kept := must(os.ReadFile(path))
	r.choose("Save", path, "Move it aside, and save")
	r.want(bytes.Equal(must(os.ReadFile(path+".aside-1")), kept) && strings.Contains(r.menus.Note, "aside-1"), "it moved aside")

	r.put(path, nil)
	r.put(save.Previous(path), nil)
	r.Tap(input.KeyF9)
	r.want(slices.Equal(r.names(), []string{"Carry on"}), "no copy on offer")
}

func TestAutosavesComeOnArrivalAndInPeace(t *testing.T) {
	r := playing(t)
	last := func() int { return r.autosaved().Steps }
	first := last()
	r.Wait(50)
	r.want(last() == first && r.session.untilSave > autosaveEvery-60, "five minutes to the next")

	w := r.world()
	near := w.Locate(world.Hero)
	near.X += 3 * world.CellSize
	wolf, _ := w.Hatch(w.Defs.Species["wolf"], 100, near)
	r.session.untilSave = 1
	r.Wait(5)
	r.want(last() == first, "none beside a wolf")
	w.Kill(wolf)
	r.Wait(1)
	second := last()
	r.want(second > first, "one when it is dead")

	r.talk()
	r.session.untilSave = 1
	r.Tap(input.KeyF5)
	r.want(last() == second && saves.Exists(r.menus.Saves.QuickPath()), "no autosave in a conversation, but a quicksave")
	r.Tap(input.KeyEscape)
	r.want(last() > second, "one after it")

	cellar := w.Locate(w.Named("cook"))
	cellar.X -= 2 * world.CellSize
	r.want(w.Place(world.Hero, cellar) == nil, "a move")
	r.Wait(arrivalDelay)
	r.want(r.autosaved().World.Locate(world.Hero).Level == cellar.Level && len(r.warnings) == 0, "one on arriving")

	third := last()
	w.Kill(world.Hero)
	r.session.untilSave = 1
	r.Wait(3)
	r.want(r.session.saveProgress() == nil && last() == third, "none of the dead")
}

func TestClosingSavesEvenInAConversationOrOverADamagedAutosave(t *testing.T) {
	r := playing(t)
	damaged := r.menus.Saves.Path(r.session.autosaveName)
	r.put(damaged, []byte("cut"))
	r.talk()
	steps, speech := r.session.sim.Steps, r.session.sim.Board.Conversation.Speech
	r.want(r.Close() == nil && string(must(os.ReadFile(damaged))) == "cut", "the damaged file kept")
	for _, path := range must(filepath.Glob(filepath.Join(r.menus.Saves.Dir, "*"))) { // as a coarse clock would have it
		r.want(os.Chtimes(path, time.Time{}, time.Unix(1e9, 0)) == nil, "to set a file's time")
	}
	r = launch(t, r.home)
	r.choose("Continue")
	r.want(r.session != nil && r.session.sim.Steps == steps && r.session.sim.Board.Conversation.Speech == speech, "to go on from there")
	r.Tap(input.KeyEscape)
	r.want(!r.session.sim.Modal() && r.menus.Top() == nil, "the conversation to take the keys")
}

// beginWith begins a game in the yard, whose rules have another start.
func beginWith(t *testing.T, start string) *rig {
	const rules = "scripts/rules.star"
	r := launch(t, t.TempDir())
	text := strings.Replace(string(must(fs.ReadFile(yard().FS, rules))), "def start(", "def unused(", 1) + start
	r.config.Scenario = must(scenario.Open(patched{yard().FS, fstest.MapFS{rules: {Data: []byte(text)}}}))
	r.choose("New game", "Begin")
	return r
}

func TestClosingAtTheOpeningQuestionSavesNoGameThatSkipsIt(t *testing.T) {
	r := beginWith(t, "\ndef start():\n    ask('Which?', ['Mage', 'Thief'])\n")
	r.Wait(arrivalDelay)
	r.want(r.session.sim.Board.Question != nil, "the question")
	r.want(r.Close() == nil && r.saved() == "" && len(r.warnings) == 0, "no save, and no fault")
}

func TestAClosingSceneLeavesAnAutosaveThatCanBePlayed(t *testing.T) {
	r := beginWith(t, `
def start(): after(40, close)
def close(): scene([signal(go_home), wait(40), signal(win)])
def go_home(who): who.move_to(named("cook").at.offset(-2, 0))
def win(who): end_game("victory")
`)
	began := r.world().Locate(world.Hero).Level
	r.Wait(100)
	r.want(r.session.sim.Outcome() == "victory" && r.world().Locate(world.Hero).Level != began, "the scene to end the game on another level")
	r.want(r.autosaved().World.Locate(world.Hero).Level == began, "the autosave from before it")
}

func TestANewGameLeavesTheOldHerosAutosave(t *testing.T) {
	r := playing(t)
	r.Tap(input.KeyEscape)
	r.choose("Quit to title", "New game", "Begin")
	r.Wait(arrivalDelay)
	r.want(r.saved() == "autosave.sav autosave.sav autosave.sav.prev", "two autosaves in "+r.saved())
}

func TestAFailedSaveIsToldAndStopsQuitting(t *testing.T) {
	r := playing(t)
	r.menus.Saves.Dir = r.menus.Saves.Path(r.session.autosaveName) // a file, and no folder
	r.Tap(input.KeyF5)
	r.choose("Carry on")
	r.Tap(input.KeyEscape)
	r.choose("Quit", "Go back")
	r.want(!r.quit && r.session.saveProgress() != nil, "to stay")
	r.choose("Quit", "Quit and lose it")
	r.want(r.quit && r.Close() == nil, "to quit")
}
