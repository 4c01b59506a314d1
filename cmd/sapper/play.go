package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/platform/sdl"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/game"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/sounds"
)

func playCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "play", Short: "Play the built-in game, or a content folder", Args: cobra.NoArgs}
	g := new(livingGame)
	g.flags.register(cmd)
	flags := cmd.Flags()
	flags.Bool("new", false, "begin a new game, as happens anyway without --load")
	flags.StringVar(&g.record, "record", "", "record the game to this `file`, for timedemo")
	flags.StringVar(&g.saves, "saves", "", "the `folder` of saved games (default sapper/saves/GAME in the user's configuration folder)")
	flags.BoolVar(&g.mute, "mute", false, "play without sound, and leave the sound device alone")
	return withPlayer(cmd, g)
}

type livingGame struct {
	flags         gameFlags
	record, saves string
	mute          bool

	scenario *scenario.Scenario
	sim      *sim.Sim // the latest to be loaded
	extras   map[string][]byte
	fromSeed bool // the seed alone gives the world that it began with
	tape     *tape
	sounds   *sounds.Player
}

func (g *livingGame) open(cmd *cobra.Command, _ []string, look *lookFlags) (title string, err error) {
	if err := g.flags.check(cmd); err != nil {
		return "", err
	}
	if startsAsSave(g.record) {
		return "", fmt.Errorf("%s: this is a save, which --record would overwrite", g.record)
	}
	if g.scenario, err = g.flags.content.open(); err != nil {
		return "", err
	}
	if look.hour.text != "" {
		g.scenario.Content.Defs.Start = look.hour.time // nothing shares this scenario yet
	}
	g.fromSeed = g.flags.load == "" && look.hour.text == ""
	g.sim, g.extras, err = g.flags.start(g.scenario)
	return g.scenario.Title, err
}

func (g *livingGame) start(opt game.Options) (_ engine.Game, err error) {
	if opt.Saves, opt.Extras = g.saves, g.extras; g.saves == "" {
		if opt.Saves, err = defaultSaves(g.scenario.ID); err != nil {
			opt.Warn(fmt.Errorf("saving is off, unless you give --saves: %w", err))
		}
	}
	opt.Loaded = func(s *sim.Sim) {
		if g.sim = s; g.tape != nil {
			g.tape.recorder.Loaded(s, func() ([]byte, error) { return g.scenario.Encode(s, nil) })
		}
	}
	if g.record != "" {
		if g.tape, err = g.newTape(opt.Warn); err != nil {
			return nil, err
		}
	}
	speaker := sounds.Config{Content: g.scenario.FS, Warn: opt.Warn}
	if !g.mute {
		speaker.Open = sdl.OpenSpeaker
	}
	g.sounds = sounds.NewPlayer(speaker)
	opt.Sounds = g.sounds
	played, err := game.Play(g.scenario, g.sim, opt)
	if g.tape != nil {
		return taped{played, g.tape}, err
	}
	return played, err
}

func (g *livingGame) finish() error {
	defer g.sim.Close()
	if g.sounds != nil {
		g.sounds.Close()
	}
	if g.tape != nil {
		return errors.Join(g.tape.recorder.Close(), g.tape.file.Close())
	}
	return nil
}

func defaultSaves(game string) (string, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	folder := strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.IsDigit(c) || c == '_' {
			return c
		}
		return '-'
	}, game)
	return filepath.Join(config, "sapper", "saves", folder), nil
}
