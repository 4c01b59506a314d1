package play

import (
	"cmp"
	"encoding/json"
	"maps"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/game/ui/hud"
)

// These methods are for a host: whatever puts menus and saves round a game.

// questSection is the extra of a save that holds the title of the quest that the player follows.
const questSection = "quest"

// Extras returns the interface's own sections of a save, which Options.Extras takes back.
func (g *Game) Extras() map[string][]byte {
	extras := map[string][]byte{}
	maps.Copy(extras, g.opt.Extras)
	delete(extras, save.Thumbnail) // it shows another moment
	if delete(extras, questSection); g.hud.Pinned() != "" {
		extras[questSection] = []byte(g.hud.Pinned())
	}
	extras[exploredSection], _ = json.Marshal(g.hud.Explored()) // numbers and bytes cannot fail
	return extras
}

// Resume is for when the host's menus close, so that the next frame already names the device that closed them.
func (g *Game) Resume(device input.Device) {
	if g.Interrupt(); g.Devices.Adopt(device) {
		g.updateInterface()
	}
}

// HUD returns the interface.
func (g *Game) HUD() *hud.HUD { return g.hud }

// SaveName returns one to offer for a save: the quest that the player follows, or else the place.
func (g *Game) SaveName() string { return cmp.Or(g.hud.Pinned(), g.Level.Title) }

// Reconfigure follows a change to Options.Settings without a tick. After an error the view and lighting are as they were.
func (g *Game) Reconfigure() error {
	vision := g.Vision()
	if vision.Light, vision.Steady = g.Options.Settings.Light, g.Options.Settings.Steady; g.Level.Has(g.Options.Settings.View) {
		vision.View = g.Options.Settings.View
	}
	if vision == g.Vision() {
		return nil
	}
	if err := g.SetVision(vision); err != nil {
		return err
	}
	g.follow()
	return nil
}
