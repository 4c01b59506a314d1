package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/platform/sdl"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/replay"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game"
	"github.com/sapper-engine/sapper/game/check"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/icon"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/internal/recorder"
	"github.com/sapper-engine/sapper/internal/wiring"
)

func playCommand() *cobra.Command { return new(playRun).command() }

// playRun is one run of the play command.
type playRun struct {
	flags                            gameFlags
	player                           playerFlags
	record                           string
	fresh, mute, noReload, logFrames bool

	packed   *scenario.Scenario // the game that the program has been packed with; may be nil
	config   game.Config
	first    *sim.Sim // the game that the flags ask for, in place of the title screen; may be nil
	extras   map[string][]byte
	recorder *recorder.Recorder // may be nil
}

func (p *playRun) command() *cobra.Command {
	cmd := &cobra.Command{Use: "play", Short: "Play the built-in game, or a content folder", Args: cobra.NoArgs, RunE: p.run}
	p.flags.register(cmd)
	p.player.register(cmd)
	flags := cmd.Flags()
	flags.Lookup("seed").Usage = "of a new game's chances; without this, one from the title screen gets a fresh seed"
	flags.BoolVar(&p.fresh, "new", false, "begin a new game at once, with the usual hero")
	flags.StringVar(&p.record, "record", "", "record the game to this `file`, for timedemo")
	flags.BoolVar(&p.noReload, "no-reload", false, "do not reload the files of --content when they change")
	flags.BoolVar(&p.mute, "mute", false, "play without sound, and leave the sound device alone")
	flags.BoolVar(&p.logFrames, "log-frames", false, "print when each frame was shown and how long it took, in microseconds, and its level")
	flags.StringVar(&p.config.Saves, "saves", "", "the `folder` of saved games (default saves in the game's folder, under the user's configuration folder)")
	flags.StringVar(&p.config.SettingsFile, "settings", "", "the settings `file`, which flags override (default "+settings.FileName+" in the game's folder)")
	return cmd
}

func (p *playRun) run(cmd *cobra.Command, _ []string) (err error) {
	go ui.PrepareFonts()
	defer p.watchContent(cmd)()
	if err := p.open(cmd); err != nil {
		return err
	}
	window, err := p.openWindow(cmd.Flags().Changed("size"))
	if err != nil {
		return err
	}
	defer window.Close()
	g, err := p.start(settingsWindow{window})
	ctx, stop := untilInterrupted(cmd)
	defer stop() // after the last save, which a second Ctrl+C must not cut off
	defer func() { err = errors.Join(err, p.finish(g)) }()
	if err != nil {
		return err
	}
	cmd.PrintErrf("%s: kernel %s; %s\n", p.config.Scenario.Title, g.Kernel(), window.Describe())
	platform, options := wiring.Loop(window, g, &p.config)
	if p.logFrames {
		platform = &frameLog{Window: platform, out: cmd.OutOrStdout(), playing: g.Playing}
	}
	context.AfterFunc(ctx, window.Wake)
	return window.Guard(func() error { return engine.Run(ctx, platform, g, options) })
}

// openWindow opens one with the game's name and icon. On a display that is too small for the
// usual size, the game takes the smallest, unless the player insists.
func (p *playRun) openWindow(insist bool) (*sdl.Window, error) {
	const iconSide = 128
	sc, now, open := p.config.Scenario, p.config.Settings, openWindow
	if p.packed != nil {
		open = sdl.Open // as there are no other commands to suggest
	}
	config := sdl.Config{
		Title: sc.Title, Class: game.FileName(sc.ID), Size: now.Size, Scaling: scalingOf(now.Fit), Fullscreen: now.Fullscreen, Kernel: now.Kernel,
	}
	if !insist && now.Size == settings.Default().Size {
		config.Smaller = settings.SmallestSize
	}
	window, err := open(config)
	if err != nil {
		return nil, err
	}
	p.config.Settings.Size = window.FrameSize()
	squares, err := icon.Squares(sc, iconSide)
	if err == nil {
		err = window.SetIcon(squares[0])
	}
	if err != nil {
		p.config.Warn(err)
	}
	return window, nil
}

// open checks the flags and reads the input, so that a fault in them is found before there is a window.
func (p *playRun) open(cmd *cobra.Command) (err error) {
	if err := errors.Join(p.player.check(), p.flags.check(cmd)); err != nil {
		return err
	}
	draw, least := &p.player.draw, settings.SmallestSize
	if _, err := newBlitter(draw.kernel); err != nil {
		return err
	}
	if draw.size.value.X < least.X || draw.size.value.Y < least.Y {
		return usagef("--size: the game's menus need %dx%d at least", least.X, least.Y)
	}
	if check.StartsAsSave(p.record) {
		return fmt.Errorf("%s: this is a save, which --record would overwrite", p.record)
	}
	c := &p.config
	c.Warn = warner(cmd)
	if p.packed != nil {
		c.Scenario = p.packed
	} else if c.Scenario, err = p.flags.content.open(); err != nil {
		return err
	}
	c.FindUserFiles(p.packed != nil)
	p.player.override(cmd, &c.Settings)
	if err := wiring.SetRenderer(c, draw.rendererFor); err != nil {
		return err
	}
	if cmd.Flags().Changed("light") && !c.Scenario.Offers("light") {
		c.Scenario.Lighting = c.Settings.Light.String()
	}
	if draw.look.hour.given {
		c.Scenario.Content.Defs.Start = draw.look.hour.value // nothing shares this scenario yet
	}
	if c.Seed = rand.Uint64; cmd.Flags().Changed("seed") {
		c.Seed = func() uint64 { return p.flags.seed }
	}
	if p.fresh || p.flags.load != "" {
		p.first, p.extras, err = p.flags.start(c.Scenario)
	}
	return err
}

// start is followed by finish, whether or not it fails.
func (p *playRun) start(window game.Window) (g *game.Game, err error) {
	c := &p.config
	openSpeaker := sdl.OpenSpeaker
	if p.mute {
		openSpeaker = nil
	}
	wiring.SetDevices(c, window, openSpeaker)
	if p.record != "" {
		if p.recorder, err = recorder.Open(p.record, c.Scenario, !p.player.draw.look.hour.given, c.Warn); err != nil {
			return nil, err
		}
		c.Began, c.Ticked = p.recorder.Began, p.recorder.Ticked
	}
	if g, err = game.New(*c); err != nil || p.first == nil {
		return g, err
	}
	var origin *replay.Header
	if p.flags.load == "" {
		origin = &replay.Header{Seed: p.flags.seed}
	}
	first := p.first
	p.first = nil // or its world would outlive the next load
	return g, g.Begin(first, origin, p.extras, p.flags.load)
}

// finish takes a nil game too.
func (p *playRun) finish(g *game.Game) (err error) {
	if g != nil {
		err = g.Close()
	}
	if p.config.Sounds.Close(); p.recorder != nil {
		err = errors.Join(err, p.recorder.Close())
	}
	return err
}

// watchContent has the game told of changes to the content folder, until stop is called.
// The built-in game cannot change, and a recording must keep to one version.
func (p *playRun) watchContent(cmd *cobra.Command) (stop func()) {
	ctx, stop := context.WithCancel(cmd.Context())
	if p.noReload || p.flags.content == "" || p.record != "" {
		return stop
	}
	folder, err := scenario.Confine(string(p.flags.content))
	if err != nil {
		return stop // opening the game reports it
	}
	updates := make(chan scenario.Update, 1)
	p.config.Updates = updates
	reloader := content.Opener().Reloader(folder)
	if hour := p.player.draw.look.hour; hour.given {
		reloader.Start = &hour.value
	}
	go reloader.Run(ctx, updates)
	return stop
}
