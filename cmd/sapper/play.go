package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/platform/sdl"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/replay"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/sounds"
	"github.com/sapper-engine/sapper/game/worldview"
)

// These are the large buffers of the one game that a process plays. They are enough for
// 1920x1080, and only the part in use is resident. On the heap they would cost twice
// their size, since the collector lets garbage grow as large as what is live.
var (
	pictureMemory [48 << 20 / 8]uint64
	videoMemory   [10 << 20 / 8]uint64
	frameMemory   [1920 * 1080]uint16
)

func playCommand() *cobra.Command { return new(livingGame).command() }

// livingGame is one run of the play command.
type livingGame struct {
	flags                       gameFlags
	player                      playerFlags
	record, saves, settingsFile string
	fresh, mute, logFrames      bool

	config game.Config
	first  *sim.Sim // the game that the flags ask for, in place of the title screen; may be nil
	extras map[string][]byte
	tape   *tape // may be nil
}

func (g *livingGame) command() *cobra.Command {
	cmd := &cobra.Command{Use: "play", Short: "Play the built-in game, or a content folder", Args: cobra.NoArgs, RunE: g.run}
	g.flags.register(cmd)
	g.player.register(cmd)
	flags := cmd.Flags()
	flags.Lookup("seed").Usage = "of a new game's chances; without this, one from the title screen gets a fresh seed"
	flags.BoolVar(&g.fresh, "new", false, "begin a new game at once, with the usual hero")
	flags.StringVar(&g.record, "record", "", "record the game to this `file`, for timedemo")
	flags.Bool(noReloadFlag, false, "do not reload the files of --content when they change")
	flags.BoolVar(&g.mute, "mute", false, "play without sound, and leave the sound device alone")
	flags.BoolVar(&g.logFrames, "log-frames", false, "print when each frame was shown and how long it took, in microseconds, and its level")
	flags.StringVar(&g.saves, "saves", "", "the `folder` of saved games (default sapper/saves/GAME in the user's configuration folder)")
	flags.StringVar(&g.settingsFile, "settings", "", "the settings `file`, which flags override (default sapper/"+settings.FileName+" in the same folder)")
	return cmd
}

func (g *livingGame) run(cmd *cobra.Command, _ []string) (err error) {
	go ui.PrepareFonts()
	defer g.watchContent(cmd)()
	if err := g.open(cmd); err != nil {
		return err
	}
	now := g.config.Settings
	window, err := openWindow(sdl.Config{
		Title: g.config.Scenario.Title, Size: now.Size, Scaling: scalingOf(now.Fit), Fullscreen: now.Fullscreen,
		Kernel: now.Kernel,
	})
	if err != nil {
		return err
	}
	defer window.Close()
	sh, err := g.start(settable{window})
	ctx, stop := untilInterrupted(cmd)
	defer stop() // after the last save, which a second Ctrl+C must not cut off
	defer func() { err = errors.Join(err, g.finish(sh)) }()
	if err != nil {
		return err
	}
	cmd.PrintErrf("%s: kernel %s; %s\n", g.config.Scenario.Title, sh.Kernel(), window.Describe())
	size, frameCap := sh.Frames()
	var platform engine.Window = playWindow{window, g.config.Sounds, sh.Accepts}
	if g.logFrames {
		platform = &frameLog{Window: platform, out: cmd.OutOrStdout(), playing: sh.Playing}
	}
	options := engine.Options{Size: size, FrameCap: frameCap, Memory: frameMemory[:]}
	if g.config.Updates == nil { // or else a changed file must be noticed soon
		options.IdleWait = time.Minute
	}
	context.AfterFunc(ctx, window.Wake)
	return window.Guard(func() error { return engine.Run(ctx, platform, sh, options) })
}

// open checks the flags and reads the input, so that a fault in them is found before there is a window.
func (g *livingGame) open(cmd *cobra.Command) (err error) {
	if err := errors.Join(g.player.check(), g.flags.check(cmd)); err != nil {
		return err
	}
	draw, least := &g.player.draw, settings.SmallestSize
	if _, err := newBlitter(draw.kernel); err != nil {
		return err
	}
	if draw.size.X < least.X || draw.size.Y < least.Y {
		return usagef("--size: the game's menus need %dx%d at least", least.X, least.Y)
	}
	if startsAsSave(g.record) {
		return fmt.Errorf("%s: this is a save, which --record would overwrite", g.record)
	}
	c := &g.config
	c.Warn = warner(cmd)
	unused := videoMemory[:]
	c.Renderer = func(m settings.Machine) (render.Renderer, error) {
		memory := unused
		unused = nil // the shell keeps the first renderer, unless it needs two at once
		return draw.rendererFor(m, memory)
	}
	if c.Scenario, err = g.flags.content.open(); err != nil {
		return err
	}
	g.findFiles(c)
	g.player.override(cmd, &c.Settings)
	if _, err := draw.rendererFor(c.Settings.Machine, videoMemory[:]); err != nil {
		return err
	}
	if draw.look.hour.text != "" {
		c.Scenario.Content.Defs.Start = draw.look.hour.time // nothing shares this scenario yet
	}
	if c.Seed = rand.Uint64; cmd.Flags().Changed("seed") {
		c.Seed = func() uint64 { return g.flags.seed }
	}
	if g.fresh || g.flags.load != "" {
		g.first, g.extras, err = g.flags.start(c.Scenario)
	}
	return err
}

// start is followed by finish, whether or not it fails.
func (g *livingGame) start(window game.Window) (sh *game.Game, err error) {
	c := &g.config
	speaker := sounds.Config{Content: c.Scenario.FS, Warn: c.Warn}
	if !g.mute {
		speaker.Open = sdl.OpenSpeaker
	}
	c.Window, c.Sounds, c.Cache = window, sounds.NewPlayer(speaker), worldview.NewCache(pictureMemory[:])
	if g.record != "" {
		if g.tape, err = openTape(g.record, c.Scenario, g.player.draw.look.hour.text == "", c.Warn); err != nil {
			return nil, err
		}
		c.Began, c.Ticked = g.tape.began, g.tape.ticked
	}
	if sh, err = game.New(*c); err != nil || g.first == nil {
		return sh, err
	}
	var origin *replay.Header
	if g.flags.load == "" {
		origin = &replay.Header{Seed: g.flags.seed}
	}
	first := g.first
	g.first = nil // or its world would outlive the next load
	return sh, sh.Begin(first, origin, g.extras, g.flags.load)
}

// finish takes a nil shell too.
func (g *livingGame) finish(sh *game.Game) (err error) {
	if sh != nil {
		err = sh.Close()
	}
	if g.config.Sounds.Close(); g.tape != nil {
		err = errors.Join(err, g.tape.close())
	}
	return err
}
