package game

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/game/settings"
)

func TestAutosaveKeepsProgressAndGoesOn(t *testing.T) {
	r := playing(t)
	r.talk()
	r.want(r.Autosave() == nil && r.autosaved().Steps == r.session.sim.Steps && r.session.sim.Modal(), "the conversation saved, and still open")
}

func TestOneHeroInTwoWindowsHasTwoAutosaves(t *testing.T) {
	first := playing(t)
	// A file system's clock may be too coarse to tell two saves apart within a test.
	path := first.menus.Saves.Path(first.session.autosaveName)
	must(0, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Minute)))
	first.load(path)
	second := launch(t, first.home)
	second.choose("Continue")
	first.Wait(100)
	must(0, first.Autosave())
	for range 3 {
		second.Wait(1)
		must(0, second.Autosave())
	}
	first.want(first.autosaved().Steps == first.session.sim.Steps && second.autosaved().Steps == second.session.sim.Steps, "the progress of both")
	first.want(len(first.menus.Saves.Slots()) == 2, "one more autosave, and no others")
}

func TestImportingASaveReplacesNothing(t *testing.T) {
	from, r := playing(t), playing(t)
	from.Wait(30)
	from.Tap(input.KeyF5)
	r.Tap(input.KeyF5)
	file, own := from.menus.Saves.QuickPath(), must(os.ReadFile(r.menus.Saves.QuickPath()))
	r.want(strings.Contains(must(r.Import(file)), "now “Save 1”") && strings.Contains(must(r.Import(file)), "already"), "it taken once")
	data := must(os.ReadFile(file))
	r.want(bytes.Equal(must(os.ReadFile(r.menus.Saves.Path("save-1"))), data), "the same bytes")
	r.want(bytes.Equal(must(os.ReadFile(r.menus.Saves.QuickPath())), own), "the quicksave as it was")

	r.put(file, data[:len(data)-1])
	_, err := r.Import(file)
	r.want(err != nil && strings.Contains(err.Error(), "quick.sav is damaged") && len(r.menus.Saves.Slots()) == 3, "a damaged one refused")
}

func TestImportedSettingsAndResizingLeaveTheStoredMachine(t *testing.T) {
	r, file := playing(t), filepath.Join(t.TempDir(), "Settings (1).TOML")
	r.Resize(image.Pt(1000, 600))
	r.put(file, []byte("version = 1\n[display]\nkernel = \"of another CPU\"\nresolution = \"1920x1080\"\n[sound]\nmusic = 10\n"))
	must(r.Import(file))
	r.Wait(1)
	r.want(r.window.size == image.Pt(1000, 600) && r.stored().Volumes.Music == 10 && r.stored().Machine == settings.Default().Machine, "only the volume stored")

	r.put(file, []byte("version = 1\n[sound]\nmusic = 1000\n"))
	_, err := r.Import(file)
	r.want(err != nil && r.stored().Volumes.Music == 10, "a faulty file refused")
}
