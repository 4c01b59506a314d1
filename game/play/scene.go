package play

import (
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/ui/hud"
)

// updateInterface brings the HUD into step with the world, or what stands in for it during a scene.
func (g *Game) updateInterface() {
	g.Modal, g.Staged = g.sim.Modal(), g.sim.Board.Scene != nil
	if !g.Staged {
		if g.scene != nil {
			g.scene.Close()
			g.scene = nil
		}
		g.hud.Update()
		g.Modal = g.hud.Modal()
		return
	}
	if g.scene == nil {
		g.scene = hud.NewScene(g.hud)
	}
	g.scene.Update()
}

// addWindows is the screen's Windows.
func (g *Game) addWindows(list *ui.DisplayList, between int) {
	if g.scene != nil {
		g.scene.AddTo(list, between)
	} else {
		g.hud.AddTo(list, between)
	}
}

// interfaceStill reports whether the picture will change only through input.
func (g *Game) interfaceStill() bool {
	if g.scene != nil {
		return g.scene.Still()
	}
	return g.hud.Still()
}
