package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"syscall/js"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/platform/web"
	"github.com/sapper-engine/sapper/game"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/pack"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/timedemo"
	"github.com/sapper-engine/sapper/internal/wiring"
)

var page = js.Global().Get("page")

func main() {
	runtime.MemProfileRate = 0
	content.UseArt(openVolume("art"))
	own := openVolume("content")
	var err error
	if demo := page.Get("timedemo"); demo.Truthy() && own.size == 0 {
		err = runTimedemo(demo.String())
	} else {
		err = play(own)
	}
	if err != nil {
		page.Call("failed", err.Error())
	}
	select {} // the page's listeners would fail if the program had ended
}

func warn(err error) { fmt.Fprintln(os.Stderr, "warning:", err) }

// openScenario takes an empty volume for the built-in game.
func openScenario(own *volume) (*scenario.Scenario, error) {
	if own.size == 0 {
		return scenario.Open(content.FS())
	}
	files, err := pack.Open(own, own.size)
	if err != nil {
		return nil, err
	}
	return content.Opener().Open(files)
}

func play(own *volume) (err error) {
	// page/files.js knows these names.
	c := game.Config{Warn: warn, Seed: rand.Uint64, Saves: "/saves", SettingsFile: "/" + settings.FileName, Screenshots: "Downloads"}
	if c.Scenario, err = openScenario(own); err != nil {
		return err
	}
	if readSettings(&c); own.size > 0 {
		c.Settings.Absent = settings.DeveloperControls
	}
	window, err := web.Open(page.Get("stage"), c.Settings.Size)
	if err != nil {
		return err
	}
	h := &host{Window: window, follows: c.Settings.Machine == settings.Default().Machine}
	if h.follows {
		c.Settings.Size = frameFor(window.Room())
	}
	if err := errors.Join(window.SetFrameSize(c.Settings.Size), window.SetMode(c.Settings.Fit, false), wiring.SetRenderer(&c, wiring.CachedRenderer)); err != nil {
		return err
	}
	wiring.SetDevices(&c, window, web.OpenSpeaker)
	defer c.Sounds.Close()
	g, err := game.New(c)
	if err != nil {
		return err
	}
	platform, options := wiring.Loop(h, g, &c)
	options.Clock = window
	err = errors.Join(engine.Run(context.Background(), platform, h.attach(g), options), g.Close())
	page.Call("ended")
	return err
}

// readSettings begins a new player with a picture that fills the window. No page can begin in fullscreen.
func readSettings(c *game.Config) {
	_, missing := os.Stat(c.SettingsFile)
	if c.Settings, c.SettingsFault = settings.Read(c.SettingsFile); missing != nil {
		c.Settings.Fit = true
		if err := settings.Update(c.SettingsFile, settings.Default(), c.Settings); err != nil {
			warn(err)
		}
	}
	c.Settings.Fullscreen = false
}

// runTimedemo is sapper timedemo NAME --json, once all the art is here.
func runTimedemo(name string) error {
	const frames = 1000
	await(page.Call("downloadAll"))
	demo, err := timedemo.BuiltIn(name)
	if err != nil {
		return err
	}
	machine := settings.Default().Machine
	renderer, err := wiring.CachedRenderer(machine, nil)
	if err != nil {
		return err
	}
	options := timedemo.Options{Size: machine.Size, Renderer: renderer, Frames: frames, Warn: warn}
	result, err := demo.Run(context.Background(), options)
	if err != nil {
		return err
	}
	result.Renderer = "cached"
	text, err := json.MarshalIndent(result, "", "  ")
	page.Call("measured", string(text))
	return err
}
