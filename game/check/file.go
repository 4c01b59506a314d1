package check

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim/replay"
	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/game/importer"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/simulate"
	"github.com/sapper-engine/sapper/internal/spritefile"
)

// File checks a save, a recording, a picture, a sheet or another program's file, and sums it up.
// It calls openGame only for a save or a recording. Warn hears of faults that do not spoil the file.
func File(file string, openGame func() (*scenario.Scenario, error), warn func(error)) (summary string, err error) {
	summary, warnings, err := checkAsset(file)
	for _, warning := range warnings {
		warn(fmt.Errorf("warning: %s", warning))
	}
	if !errors.Is(err, importer.ErrUnknown) {
		return summary, err
	}
	sc, err := openGame()
	if err != nil {
		return "", err
	}
	if StartsAsSave(file) {
		return checkSave(sc, file, warn)
	}
	summary, err = checkRecording(sc, file, warn)
	if !errors.Is(err, replay.ErrNotRecording) {
		return summary, err
	}
	if strings.Contains(strings.ToLower(filepath.Base(file)), save.Extension) { // its first bytes are damaged
		return checkSave(sc, file, warn)
	}
	return "", fmt.Errorf("%s: this is not a content folder, a save or a recording, nor a map or a sprite; to check a file of a game, name its folder", file)
}

// StartsAsSave reports whether a file is a regular one that begins as a save does.
func StartsAsSave(file string) bool { return strings.HasPrefix(importer.Head(file), save.Magic) }

// checkAsset checks a picture, a sheet or another program's file. For any other it returns importer.ErrUnknown.
func checkAsset(file string) (summary string, warnings []string, err error) {
	switch head := importer.Head(file); {
	case strings.HasPrefix(head, replay.Magic), StartsAsSave(file), importer.HasExtension(file, ".rec", ".sav"):
		return "", nil, importer.ErrUnknown
	case importer.HasExtension(file, ".png"):
		img, err := spritefile.ReadPNG(file)
		if err != nil {
			return "", nil, err
		}
		return fmt.Sprintf("a sound PNG of %dx%d", img.Rect.Dx(), img.Rect.Dy()), nil, nil
	case importer.HasExtension(file, ".aseprite", ".ase", ".toml", ".rle"), importer.HasExtension(file, ".json") && strings.Contains(head, `"frames"`):
		sheet, err := spritefile.Open(file, spritefile.Options{View: outfit.Iso})
		if err != nil {
			return "", nil, err
		}
		return sheet.Summary(), sheet.Warnings, nil
	}
	return importer.Check(file)
}

func checkSave(sc *scenario.Scenario, file string, warn func(error)) (string, error) {
	s, _, err := sc.Load(file)
	if err != nil {
		return "", err
	}
	defer s.Close()
	simulate.WarnOfMigration(s, warn)
	return fmt.Sprintf("a sound save of %s, on %s; world hash %016x", sc.Title, simulate.FormatTime(s.World.Clock), s.Hash()), nil
}

func checkRecording(sc *scenario.Scenario, file string, warn func(error)) (string, error) {
	p, err := sc.Replay(file)
	if err != nil {
		return "", err
	}
	faults := simulate.NewFaultLog(warn)
	for !p.Done() && err == nil {
		err = p.Step()
		faults.Drain(p.Sim())
	}
	defer p.Sim().Close()
	state := "a sound recording"
	if !p.Recording.Complete {
		state = "a cut-off recording"
	}
	return fmt.Sprintf("%s of %s, which replays for %d steps; world hash %016x", state, sc.Title, p.Recording.Steps, p.Sim().Hash()), err
}
