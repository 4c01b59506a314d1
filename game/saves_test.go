package game

import (
	"bytes"
	"errors"
	"image"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/save"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/game/internal/playtest"
)

func TestAQuicksaveKeepsTheWorldTheLookAndOtherExtras(t *testing.T) {
	var loaded *sim.Sim
	dir := filepath.Join(t.TempDir(), "saves")
	a := adventure(t, Options{Saves: dir, Extras: map[string][]byte{"notes": {7}}, Loaded: func(s *sim.Sim) { loaded = s }})
	if a.Tap(input.KeyF9); loaded != nil || a.life.hud.Modal() {
		t.Error("a missing save should only be mentioned")
	}
	plain := a.life.theatre.Look()
	a.Tap(dressKey)
	a.Click(a.equipment.Bounds().Min.Add(image.Pt(50, 60))) // the portrait
	look := a.life.theatre.Look()
	a.Send(input.Event{Kind: input.KeyPress, Key: input.KeyF5})
	hash := a.Sim().Hash()
	a.Click(a.equipment.Bounds().Min.Add(image.Pt(50, 60)))
	a.Tap(input.KeyEscape, input.KeyS)
	a.Send(input.Event{Kind: input.KeyPress, Key: input.KeyF9})
	if loaded != a.Sim() || loaded.Hash() != hash || len(a.warnings) > 0 {
		t.Errorf("the loaded world differs, or was not announced; warnings: %v", a.warnings)
	}
	if got := a.life.theatre.Look(); reflect.DeepEqual(look, plain) || !reflect.DeepEqual(got, look) || !bytes.Equal(a.life.extras["notes"], []byte{7}) {
		t.Errorf("saved %+v, and loaded %+v with extras %q", look, got, a.life.extras)
	}
}

func TestSavedLooksAreReadOrNamedAsFaulty(t *testing.T) {
	a := adventure(t, Options{Extras: map[string][]byte{lookSection: playtest.Must(os.ReadFile("testdata/look-v1.json"))}})
	if look := a.life.theatre.Look(); look.Template != "elf" || look.Dyes["robe"] != "woad" || len(a.warnings) > 0 {
		t.Errorf("the look is %+v; warnings: %v", look, a.warnings)
	}
	for _, faulty := range []string{"", "{", `{"version":2}`, `{"version":1,"outfit":{"Template":"newt"}}`} {
		a := adventure(t, Options{Extras: map[string][]byte{lookSection: []byte(faulty)}})
		if len(a.warnings) != 1 || a.life.theatre.Look().Template == "" {
			t.Errorf("%q: warnings %v", faulty, a.warnings)
		}
	}
}

func TestADamagedQuicksaveIsKeptAndThePreviousCopyOffered(t *testing.T) {
	a := adventure(t, Options{Saves: t.TempDir()})
	path := filepath.Join(a.options.Saves, quickName)
	a.Tap(input.KeyF5)
	a.Wait(50)
	a.Tap(input.KeyF5)
	damaged := playtest.Must(os.ReadFile(path))
	damaged = damaged[:len(damaged)/2]
	if err := os.WriteFile(path, damaged, 0o600); err != nil {
		t.Fatal(err)
	}
	playing := a.Sim()
	a.Tap(input.KeyF9)
	steps := playing.Steps
	if a.Wait(5); !a.Still() || playing.Steps != steps || len(a.warnings) != 1 || !errors.Is(a.warnings[0], save.ErrDamaged) {
		t.Fatalf("the game should stop and ask; warnings: %v", a.warnings)
	}
	if a.Tap(input.Key2); a.Sim() != playing || a.Still() {
		t.Error("declining should carry on")
	}
	if a.Tap(input.KeyF9, input.Key1); a.Sim() == playing || a.Sim().Steps > 5 {
		t.Errorf("accepting led to step %d", a.Sim().Steps)
	}

	a.Tap(input.KeyF5, input.KeyEscape, input.KeyF5, input.Key1)
	if !bytes.Equal(playtest.Must(os.ReadFile(path)), damaged) {
		t.Fatal("the damaged file was overwritten unasked")
	}
	a.Tap(input.KeyF5, input.Key2)
	_, err := a.life.scenario.Keeper().Read(path)
	if files := playtest.Must(os.ReadDir(a.options.Saves)); err != nil || len(files) != 3 {
		t.Errorf("after insisting there are %v: %v", files, err)
	}
}

func TestNothingIsSavedDuringAConversationButALoadEndsIt(t *testing.T) {
	a := adventure(t, Options{Saves: t.TempDir()})
	if a.Tap(input.KeyEscape, input.KeyF5); !a.paused {
		t.Error("saving ended the pause")
	}
	a.Tap(input.KeyEscape)
	a.talk(t)
	a.Tap(input.KeyF5)
	if files := playtest.Must(os.ReadDir(a.options.Saves)); len(files) != 1 {
		t.Errorf("the folder has %v", files)
	}
	if a.Tap(input.KeyF9); a.Still() || a.Sim().Modal() || len(a.warnings) > 0 {
		t.Errorf("the conversation goes on; warnings: %v", a.warnings)
	}
}

func TestAFailedSaveStopsTheGameToSaySo(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	a := adventure(t, Options{Saves: filepath.Join(file, "saves")})
	if a.Tap(input.KeyF5); !a.Still() || len(a.warnings) != 1 {
		t.Errorf("warnings: %v", a.warnings)
	}
}
