package game

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/game/saves"
	"github.com/sapper-engine/sapper/game/settings"
)

// This file has what a host such as a web page asks of the game. Call these between two ticks.

// Autosave saves any progress before it returns, for a game that may be ended without warning.
// Unlike Close it leaves the game as it is, so it saves nothing while a question keeps that from being done.
func (g *Game) Autosave() (err error) {
	g.worker.wait()
	const attempts = 2 // as the first may only find that it needs another name
	for i, s := 0, g.session; i < attempts && s != nil && s.folder.Dir != "" && s.unsaved && s.alive() && err == nil; i++ {
		s.storeAutosave(func(fault error) { err = fault })
		g.worker.wait()
	}
	if errors.Is(err, sim.ErrModal) {
		return nil
	}
	return err
}

// RereadSaves has the menus show what another program has done to the saves.
func (g *Game) RereadSaves() {
	g.menus.Saves.Forget()
	g.menus.Page.Invalidate()
}

// Resize changes the resolution for this run alone. It is at least settings.SmallestSize.
func (g *Game) Resize(size image.Point) {
	g.changeSettings(func() { g.config.Settings.Size = size })
	g.prefs.written.Machine = g.config.Settings.Machine
}

// Import takes in a save or a settings file from elsewhere, and says what became of it. It replaces no save.
func (g *Game) Import(file string) (outcome string, err error) {
	g.worker.wait()
	name, t := filepath.Base(file), g.menus.Translation()
	if strings.EqualFold(filepath.Ext(name), filepath.Ext(settings.FileName)) {
		return t.Text("These are now the settings."), g.importSettings(file)
	}
	folder := g.menus.Saves
	data, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	if _, err := g.config.Scenario.Store().Decode(data); err != nil {
		return "", fmt.Errorf("%s is %s: %w", name, saves.Fault(err), err)
	}
	defer g.RereadSaves()
	folder.Forget()
	for _, slot := range folder.Slots() {
		if held, err := os.ReadFile(slot.Path); err == nil && bytes.Equal(held, data) {
			return t.Sprintf("It is here already, as “%s”.", saves.Label(t, slot.Path)), nil
		}
	}
	path := folder.FreePath()
	if err := save.WriteFile(path, data); err != nil {
		return "", fmt.Errorf("%s was not kept: %w", name, err)
	}
	return t.Sprintf("It is now “%s”.", saves.Label(t, path)), nil
}

// importSettings leaves out those that belong to the machine and its window.
func (g *Game) importSettings(file string) error {
	imported, err := settings.Import(file)
	if err != nil {
		return err
	}
	now := &g.config.Settings
	imported.Machine, imported.Fit, imported.Fullscreen, imported.Absent = now.Machine, now.Fit, now.Fullscreen, now.Absent
	g.changeSettings(func() { *now = imported })
	g.menus.Page.Invalidate()
	g.prefs.write()
	return g.prefs.unusable
}
