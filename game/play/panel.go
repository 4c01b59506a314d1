package play

import (
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/game/ui/hud"
)

// pressPanel acts on a click in the side panel, but only reports one on the menu's button, which works at any time.
func (g *Game) pressPanel(in *input.State) (menu bool) {
	at, clicked := in.Clicked(input.ButtonLeft)
	c := g.Panels.ControlAt(at)
	if !clicked || c == nil {
		return false
	}
	if !g.Paused && !g.sim.Modal() && g.sim.Hurry() == 0 {
		c.Press(at)
	}
	return c.Name == hud.MenuButton
}
