package play

import (
	"image"
	"maps"

	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/worldview"
)

// These methods are for a host: whatever puts menus and saves round a game from Play.

// questSection is the extra of a save that holds the title of the quest that the player follows.
const questSection = "quest"

// Interrupt forgets a held click, and what the screen shows, since the host has had both input and screen.
func (g *Screen) Interrupt() {
	g.controls, g.screen.surface, g.plotted = controls{}, nil, false
}

// Say adds a message to the log.
func (g *Screen) Say(message string) { g.say(message) }

// Extras returns the interface's own sections of a save, which Options.Extras takes back.
func (g *Screen) Extras() map[string][]byte {
	extras := map[string][]byte{}
	maps.Copy(extras, g.life.extras)
	delete(extras, save.Thumbnail) // it shows another moment
	if delete(extras, questSection); g.life.hud.Pinned() != "" {
		extras[questSection] = []byte(g.life.hud.Pinned())
	}
	return extras
}

// Vision returns how the level is shown, which the player's keys change.
func (g *Screen) Vision() worldview.Settings { return g.display.Settings() }

// Reconfigure follows a change to Options.Settings without a tick. After an error the view and lighting are as they were.
func (g *Screen) Reconfigure() error {
	g.relabel()
	vision := g.Vision()
	vision.View, vision.Light = g.options.Settings.View, g.options.Settings.Light
	if vision == g.Vision() {
		return nil
	}
	if err := g.display.Change(vision); err != nil {
		return err
	}
	g.panels.Minimap.Chart = chartOf(g.level, vision.View)
	g.follow()
	return nil
}

// Scenery returns a new picture of the middle of the play area, of at most a size, with no interface over it.
func (g *Screen) Scenery(size image.Point) *framebuf.Surface {
	play := ui.PlayArea(g.options.Size)
	size = image.Pt(min(size.X, play.Dx()), min(size.Y, play.Dy()))
	picture := framebuf.New(size.X, size.Y).Moved(play.Max.Div(2).Sub(size.Div(2)))
	g.display.Draw(&picture, view.Now)
	g.screen.surface = nil // the display's next frame follows this one
	return &picture
}
