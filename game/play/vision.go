package play

import (
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/settings"
)

var (
	viewNews  = [view.Projections]string{view.Iso: "Isometric view.", view.Top: "Top-down view."}
	lightNews = [light.Modes]string{light.ModeBaked: "Baked lighting, with shadows.", light.ModeGrid: "Grid lighting, with your lantern."}
	greyNews  = map[bool]string{true: "The colour drains from the world.", false: "Colour returns."}
	xrayNews  = map[bool]string{true: "You see through walls.", false: "Walls are solid again."}
)

// waits are the times that the wait key skips to.
var waits = [...]struct {
	until world.Time
	news  string
}{
	{5*world.Hour + 30*world.Minute, "You wait for dawn."},
	{12 * world.Hour, "You wait until noon."},
	{19 * world.Hour, "You wait for dusk."},
	{22 * world.Hour, "You wait for night."},
}

// switchVision acts on the keys that change how the level is shown.
func (g *Screen) switchVision(in *input.State) {
	for _, control := range [...]settings.Control{settings.View, settings.Light, settings.Grey, settings.XRay} {
		if !g.devices.Pressed(in, control) {
			continue
		}
		s, news := g.display.Settings(), ""
		switch control {
		case settings.View:
			s.View = (s.View + 1) % view.Projections
			news = viewNews[s.View]
		case settings.Light:
			s.Light = (s.Light + 1) % light.Modes
			news = lightNews[s.Light]
		case settings.Grey:
			s.Grey = !s.Grey
			news = greyNews[s.Grey]
		default:
			s.XRay = !s.XRay
			news = xrayNews[s.XRay]
		}
		if !g.level.Has(s.View) {
			g.say([...]string{view.Iso: "This place has only the top-down view.", view.Top: "This place has only the isometric view."}[s.View])
		} else if err := g.display.Change(s); err != nil {
			g.report(err)
		} else {
			g.panels.Minimap.Chart = chartOf(g.level, s.View)
			g.say(news)
		}
	}
}

// skipAhead moves the clock to the next of waits.
func (g *Screen) skipAhead() {
	clock := &g.level.World.Clock
	next := waits[0]
	for _, w := range waits {
		if w.until > clock.OfDay() {
			next = w
			break
		}
	}
	*clock += (next.until - *clock).OfDay()
	g.say(next.news)
}
