package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine/sim/replay"
	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/game/importer"
	"github.com/sapper-engine/sapper/game/scenario"
)

func checkCommand() *cobra.Command {
	var game contentFlag
	var folder folderFlags
	cmd := &cobra.Command{
		Use: "check PATH", Short: "Validate a content folder, a map, a sprite, a save or a recording", Args: cobra.ExactArgs(1),
		Long:    "Validate a content folder, a Tiled or Flare map, a sprite, one of Siege of Avalon's files, a save or a recording.\nTo hear one of a folder's sounds, write it with: sapper sound NAME -o FILE.wav --content FOLDER",
		Example: "  sapper check mygame\n  sapper check mygame --vram 2MiB --statics\n  sapper check quick.sav --content mygame",
		RunE: func(cmd *cobra.Command, args []string) error {
			if info, err := os.Stat(args[0]); err != nil {
				return err
			} else if info.IsDir() {
				return folder.check(args[0], cmd.OutOrStdout(), cmd.ErrOrStderr())
			} else if strings.EqualFold(info.Name(), "game.toml") {
				return folder.check(filepath.Dir(args[0]), cmd.OutOrStdout(), cmd.ErrOrStderr())
			}
			summary, err := check(args[0], game, cmd.ErrOrStderr())
			if folder.asJSON {
				return errors.Join(err, printJSON(cmd.OutOrStdout(), checkReport{Summary: summary, Problems: append([]scenario.Problem{}, scenario.Problems(err)...), Plans: []levelPlan{}}))
			}
			if err == nil {
				_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", args[0], summary)
			}
			return err
		},
	}
	game.register(cmd)
	folder.register(cmd)
	return cmd
}

// check tells a save from a recording by what is in it.
func check(path string, game contentFlag, stderr io.Writer) (summary string, err error) {
	if summary, err := checkFile(path, stderr); !errors.Is(err, importer.ErrUnknown) {
		return summary, err
	}
	sc, err := game.open()
	if err != nil {
		return "", err
	}
	if startsAsSave(path) {
		return checkSave(sc, path, stderr)
	}
	summary, err = checkRecording(sc, path, stderr)
	if !errors.Is(err, replay.ErrNotRecording) {
		return summary, err
	}
	if strings.Contains(strings.ToLower(filepath.Base(path)), save.Extension) { // its first bytes are damaged
		return checkSave(sc, path, stderr)
	}
	return "", fmt.Errorf("%s: this is not a content folder, a save or a recording, nor a map or a sprite; to check a file of a game, name its folder", path)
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

func checkSave(sc *scenario.Scenario, path string, stderr io.Writer) (string, error) {
	s, _, err := sc.Load(path)
	if err != nil {
		return "", err
	}
	defer s.Close()
	printMigration(stderr, s)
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
