package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/internal/recorder"
)

// The files that the first release made. Each hash below is one that it printed.
const (
	version1     = "testdata/version1/"
	version1Game = version1 + "mygame"
)

func TestAVersion1StarterFolderAndItsRecordingOpenWhole(t *testing.T) {
	prints(t, "Mygame is sound: levels 2, objects 14, species 2, people 2, schedules 1", "check", version1Game)
	prints(t, "a sound recording of Mygame, which replays for 3773 steps; world hash bb77a15c0a8d2081", "check", version1+"run.rec", "--content", version1Game)
}

func TestAVersion1SaveOpensWhole(t *testing.T) {
	t.Parallel()
	prints(t, "world hash 5ff736cfc645b67c", "check", version1+"quick.sav", "--content", version1Game)
	prints(t, "7bd72563a4e2586b", "simulate", "--hours", "6", "--load", version1+"quick.sav", "--content", version1Game)
	_, extras, err := must(content.Opener().OpenDir(version1Game)).Load(version1 + "quick.sav")
	var look struct{ Outfit outfit.Outfit }
	if err != nil || json.Unmarshal(extras["look"], &look) != nil || look.Outfit.Name != "Ash" || must(png.Decode(bytes.NewReader(extras[save.Thumbnail]))).Bounds().Empty() {
		t.Errorf("the look is %+v: %v", look, err)
	}
}

func TestAVersion1SaveOfTheBuiltInGameOpensWhole(t *testing.T) {
	t.Parallel()
	sc := content.Scenario()
	s, _, err := sc.Load(version1 + "builtin.sav")
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	if s.World.Clock != 18*world.Hour || len(s.Migration().SetAside) > 0 {
		t.Errorf("at %d, %v is set aside", s.World.Clock, s.Migration().SetAside)
	}
	if f := must(sc.Store().Read(version1 + "builtin.sav")); f.Content == sc.Digest && s.Hash() != 0xf3310b057f491642 {
		t.Errorf("the hash is %x", s.Hash())
	}
}

// edited copies the starter folder, with pairs of old and new text replaced in each file.
func edited(t *testing.T, edits map[string][]string) string {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(version1Game)); err != nil {
		t.Fatal(err)
	}
	for name, pairs := range edits {
		data, _ := os.ReadFile(filepath.Join(dir, name)) // a new file is made by replacing ""
		if err := os.WriteFile(filepath.Join(dir, name), []byte(strings.NewReplacer(pairs...).Replace(string(data))), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestAVersion1SaveGoesThroughAnUpdateAndBack(t *testing.T) {
	t.Parallel()
	update, later := edited(t, map[string][]string{
		"objects/things.toml":  {"\nsword = ", "\nblade = ", "\napple = ", "\n# "},
		"people/people.toml":   {`"sword worn", "apple x2"`, `"blade worn"`},
		"levels/cellar.tmx":    {"apple x3", ""},
		"species/species.toml": {"30", "45", "might = 3", "might = 2"},
		"renames.toml":         {"", "version = 1\n[objects]\nsword = \"blade\"\n"},
	}), filepath.Join(t.TempDir(), "later.sav")
	_, stderr, status := sapper(t, "simulate", "--hours", "0", "--content", update, "--load", version1+"quick.sav", "--save", later)
	if status != 0 || stderr != "sapper: the object \"apple\" is no longer defined, and is set aside\n" {
		t.Fatalf("exit %d: %s", status, stderr)
	}
	succeed(t, "check", later, "--content", update) // and it says no more of that
	s, _, err := must(content.Opener().OpenDir(update)).Load(later)
	if got := fmt.Sprint(must(s, err).World.Character(world.Hero).Stats); got != "map[health:45 max_health:45 might:2]" {
		t.Errorf("the hero has %s", got)
	}

	// The old stats were only inferred, and are now known.
	sc := must(content.Opener().OpenDir(version1Game))
	back, _, err := sc.Load(later)
	if must(back, err).Hash() != 0x5ff736cfc645b67c || len(back.Migration().Returned) != 1 {
		t.Errorf("the hash is %x, and %v are back", back.Hash(), back.Migration().Returned)
	}
}

func TestVersion1SettingsOpenWhole(t *testing.T) {
	t.Parallel()
	got, err := settings.Read(version1 + "settings.toml")
	want := settings.Default()
	want.FrameCap, want.Brightness, want.Volumes.Master, want.Volumes.Effects, want.Volumes.Music = 30, 120, 35, 100, 70
	if err != nil || got.FrameCap != want.FrameCap || got.Brightness != want.Brightness || got.Volumes != want.Volumes || got.Size.X != 800 || got.Bindings != want.Bindings {
		t.Errorf("%+v: %v", got, err)
	}
}

func TestAVersion1SpriteOpensWhole(t *testing.T) {
	t.Parallel()
	out := filepath.Join(t.TempDir(), "hero.png")
	succeed(t, "sprite", version1+"hero.rle", "--frame", "0", "-o", out)
	got, want := must(png.Decode(bytes.NewReader(must(os.ReadFile(out))))), must(png.Decode(bytes.NewReader(must(os.ReadFile(version1+"hero.png")))))
	if !reflect.DeepEqual(got, want) {
		t.Error("its pixels have changed")
	}
}

func TestSettingsAndRecordingsAreWrittenThroughDanglingLinks(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	link := func(name string) string {
		if err := os.Symlink("real-"+name, filepath.Join(dir, name)); err != nil {
			t.Skip("there are no symbolic links here:", err)
		}
		return filepath.Join(dir, name)
	}
	changed, sc := settings.Default(), must(content.Opener().OpenDir(version1Game))
	changed.Brightness = 120
	must(0, settings.Update(link("settings.toml"), settings.Default(), changed))
	s, _, err := sc.Load(version1 + "quick.sav")
	recording := must(recorder.Open(link("run.rec"), sc, false, func(err error) { t.Error(err) }))
	recording.Began(must(s, err), nil)
	must(0, recording.Close())
	prints(t, "a sound recording", "check", filepath.Join(dir, "real-run.rec"), "--content", version1Game)
	if must(settings.Read(filepath.Join(dir, "real-settings.toml"))).Brightness != 120 {
		t.Error("the settings went elsewhere")
	}
}
