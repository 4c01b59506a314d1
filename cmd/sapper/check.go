package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/replay"
	"github.com/sapper-engine/sapper/engine/save"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/sounds"
)

func checkCommand() *cobra.Command {
	var game contentFlag
	cmd := &cobra.Command{
		Use: "check PATH", Short: "Validate a content folder, a save or a recording", Args: cobra.ExactArgs(1),
		Long:    "Validate a content folder, a save or a recording.\nTo hear one of a folder's sounds, write it with: sapper sound NAME -o FILE.wav --content FOLDER",
		Example: "  sapper check mygame\n  sapper check quick.sav --content mygame",
		RunE: func(cmd *cobra.Command, args []string) error {
			summary, err := check(args[0], game, cmd.ErrOrStderr())
			if err == nil {
				_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", args[0], summary)
			}
			return err
		},
	}
	game.register(cmd)
	return cmd
}

// check tells a save from a recording by what is in it.
func check(path string, game contentFlag, stderr io.Writer) (summary string, err error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return "", err
	case info.IsDir():
		return checkFolder(path, stderr)
	case strings.EqualFold(info.Name(), "game.toml"):
		return checkFolder(filepath.Dir(path), stderr)
	}
	sc, err := game.open()
	if err != nil {
		return "", err
	}
	if startsAsSave(path) {
		return checkSave(sc, path)
	}
	summary, err = checkRecording(sc, path, stderr)
	if !errors.Is(err, replay.ErrNotRecording) {
		return summary, err
	}
	if strings.Contains(strings.ToLower(info.Name()), save.Extension) { // its first bytes are damaged
		return checkSave(sc, path)
	}
	return "", fmt.Errorf("%s: this is not a content folder, a save or a recording; to check a file of a game, name its folder", path)
}

func startsAsSave(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start := make([]byte, len(save.Magic))
	_, err = io.ReadFull(file, start)
	return err == nil && string(start) == save.Magic
}

func checkFolder(dir string, stderr io.Writer) (string, error) {
	sc, err := scenario.OpenDir(dir)
	if err != nil {
		return "", err
	}
	s, err := sim.New(sc.Content, 1)
	if err != nil {
		return "", fmt.Errorf("in %s:\n%w", dir, err)
	}
	defer s.Close()
	if faults := simulate(s, 0, stderr).ScriptFaults; faults > 0 {
		return "", fmt.Errorf("%s: a script failed as the game began", dir)
	}
	if _, err := sounds.Read(sc.FS); err != nil {
		return "", fmt.Errorf("in %s:\n%w", dir, err)
	}
	defs := sc.Content.Defs
	summary := fmt.Sprintf("%s is sound: levels %d, objects %d, species %d, people %d, schedules %d; digest %s",
		sc.Title, len(defs.Maps), len(defs.Objects), len(defs.Species), len(defs.People), len(sc.Content.Timetables), sc.Digest)
	if _, err := asset.Find(sc.FS, ".", "art"); err != nil {
		return summary + ". It has no art folder, so it can be simulated but not played", nil
	}
	if err := checkArt(sc); err != nil {
		return "", fmt.Errorf("in %s:\n%w", dir, err)
	}
	return summary, nil
}

func checkSave(sc *scenario.Scenario, path string) (string, error) {
	s, _, err := sc.Load(path)
	if err != nil {
		return "", err
	}
	defer s.Close()
	return fmt.Sprintf("a sound save of %s, on %s; world hash %016x", sc.Title, calendar(s.World.Clock), s.Hash()), nil
}

func checkRecording(sc *scenario.Scenario, path string, stderr io.Writer) (string, error) {
	p, err := sc.Replay(path)
	if err != nil {
		return "", err
	}
	faults := faultLog{w: stderr}
	for !p.Done() && err == nil {
		err = p.Step()
		faults.drain(p.Sim())
	}
	defer p.Sim().Close()
	state := "a sound recording"
	if !p.Recording.Complete {
		state = "a cut-off recording"
	}
	return fmt.Sprintf("%s of %s, which replays for %d steps; world hash %016x", state, sc.Title, p.Recording.Steps, p.Sim().Hash()), err
}
