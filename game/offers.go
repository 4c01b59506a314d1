package game

import (
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/settings"
)

// offerControls takes away the controls that the content has no use for, besides those that the program withholds.
// A game with no switch for the lighting has its own, whatever the settings file says.
func (g *Game) offerControls() {
	sc, now, absent := g.config.Scenario, &g.config.Settings, g.withheld
	if len(sc.Views) == 1 {
		absent = absent.With(settings.View)
	}
	for _, feature := range scenario.Features {
		if c, is := settings.ParseControl(feature); is && !sc.Offers(feature) {
			absent = absent.With(c)
		}
	}
	if !sc.Offers("spells") {
		absent |= settings.SpellControls
	}
	if now.Absent = absent; absent.Has(settings.Light) {
		now.Light = light.ModeBaked
		if sc.Lighting == light.ModeGrid.String() {
			now.Light = light.ModeGrid
		}
		g.prefs.written.Light = now.Light // which is no choice of the player's
	}
}
