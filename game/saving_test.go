package game

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/scenario"
)

func TestSlotsAreSavedReplacedLoadedAndDeleted(t *testing.T) {
	r := playing(t)
	r.Tap(input.KeyF9, input.KeyEscape)
	r.choose("Save", newSaveName)
	path, hash := r.savePath("save-1"), r.play.sim().Hash()
	r.want(r.shows("Resume") && strings.Contains(r.note, "Save 1"), "the pause menu, and word of the save")
	r.Tap(input.KeyEscape, input.KeyS, input.KeyF5, input.KeyEscape)
	r.choose("Save", path)
	r.Tap(input.KeyEnter)
	r.want(r.saved() == "autosave.sav quick.sav save-1.sav", "Enter to leave the slot alone")
	for _, l := range r.slots {
		r.want(l.Err == nil && l.File.Place != "" && !l.Written.IsZero() && slices.Max(l.thumbnail.Pix) != slices.Min(l.thumbnail.Pix), "a whole card")
	}
	r.choose("Back", "Load", path)
	r.want(r.top() == nil && r.play.sim().Hash() == hash, "the saved world")
	r.Tap(input.KeyEscape)
	r.choose("Save", path, "Replace", "Load", "delete "+path, "Keep it")
	r.want(r.saved() == "autosave.sav quick.sav save-1.sav save-1.sav.prev", "a previous copy")
	r.choose("delete "+path, "Delete")
	r.want(r.saved() == "autosave.sav quick.sav" && !r.shows(path) && len(r.warnings) == 0, "both gone")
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
	path := r.savePath(quickName)
	steps := r.play.sim().Steps - 1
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
		l := r.slots[slices.IndexFunc(r.slots, func(l *slot) bool { return l.Path == path })]
		r.want(l.Err != nil && faultOf(l.Err) == strings.TrimSpace(why) && l.Previous != nil, "the slot marked as "+why)
		r.choose(path, "Load the previous copy")
		r.want(r.top() == nil && r.play.sim().Steps == steps, "the previous copy")
		r.Tap(input.KeyF5)
		r.choose("Do not save")
		r.Tap(input.KeyEscape)
		r.choose("Save", path, "Keep it", "Back")
		r.want(bytes.Equal(must(os.ReadFile(path)), data), "the file as it was")
	}
	kept := must(os.ReadFile(path))
	r.choose("Save", path, "Move it aside, and save")
	r.want(bytes.Equal(must(os.ReadFile(path+".aside-1")), kept) && strings.Contains(r.note, "aside-1"), "it moved aside")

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
	r.want(last() == first && r.play.untilSave > autosaveEvery-60, "five minutes to the next")

	w := r.world()
	near := w.Locate(world.Hero)
	near.X += 3 * world.CellSize
	wolf, _ := w.Hatch(w.Defs.Species["wolf"], 100, near)
	r.play.untilSave = 1
	r.Wait(5)
	r.want(last() == first, "none beside a wolf")
	w.Kill(wolf)
	r.Wait(1)
	second := last()
	r.want(second > first, "one when it is dead")

	r.talk()
	r.play.untilSave = 1
	r.Tap(input.KeyF5)
	r.want(last() == second && exists(r.savePath(quickName)), "no autosave in a conversation, but a quicksave")
	r.Tap(input.KeyEscape)
	r.want(last() > second, "one after it")

	cellar := w.Locate(w.Named("cook"))
	cellar.X -= 2 * world.CellSize
	r.want(w.Place(world.Hero, cellar) == nil, "a move")
	r.Wait(arrivalDelay)
	r.want(r.autosaved().World.Locate(world.Hero).Level == cellar.Level && len(r.warnings) == 0, "one on arriving")

	third := last()
	w.Kill(world.Hero)
	r.play.untilSave = 1
	r.Wait(3)
	r.want(r.saveProgress() == nil && last() == third, "none of the dead")
}

func TestClosingSavesEvenInAConversationOrOverADamagedAutosave(t *testing.T) {
	r := playing(t)
	damaged := r.savePath(r.play.autosave)
	r.put(damaged, []byte("cut"))
	r.talk()
	steps, speech := r.play.sim().Steps, r.play.sim().Board.Conversation.Speech
	r.want(r.Close() == nil && string(must(os.ReadFile(damaged))) == "cut", "the damaged file kept")
	r = launch(t, r.home)
	r.choose("Continue")
	r.want(r.play != nil && r.play.sim().Steps == steps && r.play.sim().Board.Conversation.Speech == speech, "to go on from there")
	r.Tap(input.KeyEscape)
	r.want(!r.play.sim().Modal() && r.top() == nil, "the conversation to take the keys")
}

func TestClosingAtTheOpeningQuestionSavesNoGameThatSkipsIt(t *testing.T) {
	const rules = "scripts/rules.star"
	r := launch(t, t.TempDir())
	text := strings.Replace(string(must(fs.ReadFile(yard().FS, rules))), "def start(", "def unused(", 1) + "\ndef start():\n    ask('Which?', ['Mage', 'Thief'])\n"
	r.config.Scenario = must(scenario.Open(patched{yard().FS, fstest.MapFS{rules: {Data: []byte(text)}}}))
	r.choose("New game", "Begin")
	r.Wait(arrivalDelay)
	r.want(r.play.sim().Board.Question != nil, "the question")
	r.want(r.Close() == nil && r.saved() == "" && len(r.warnings) == 0, "no save, and no fault")
}

func TestANewGameLeavesTheOldHerosAutosave(t *testing.T) {
	r := playing(t)
	r.Tap(input.KeyEscape)
	r.choose("Quit to title", "New game", "Begin")
	r.Wait(arrivalDelay)
	r.want(r.saved() == "autosave.sav autosave.sav autosave.sav.prev", "two autosaves in "+r.saved())
	r.want(r.autosaveName(map[string][]byte{autosaveSection: []byte("../quick")}) != "../quick", "a save to name no other file")
}

func TestAFailedSaveIsToldAndStopsQuitting(t *testing.T) {
	r := playing(t)
	r.config.Saves = r.savePath(r.play.autosave) // a file, and no folder
	r.Tap(input.KeyF5)
	r.choose("Carry on")
	r.Tap(input.KeyEscape)
	r.choose("Quit", "Go back")
	r.want(!r.quit && r.saveProgress() != nil, "to stay")
	r.choose("Quit", "Quit and lose it")
	r.want(r.quit && r.Close() == nil, "to quit")
}

func TestOnlyASmallPNGIsAThumbnail(t *testing.T) {
	r := launch(t, t.TempDir())
	var large bytes.Buffer
	r.want(r.frame().WritePNG(&large) == nil, "a picture")
	good := must(encodeThumbnail(r.frame()))
	r.want(decodeThumbnail(good) != nil && decodeThumbnail(good[:len(good)/2]) == nil && decodeThumbnail(nil) == nil && decodeThumbnail(large.Bytes()) == nil, "just that")
}
