package screen

import (
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/ui/hud"
)

var (
	redBlip    = framebuf.RGB(0xE8, 0x48, 0x38)
	yellowBlip = framebuf.RGB(0xFF, 0xE8, 0x60)
	deadBlip   = framebuf.RGB(0x70, 0x70, 0x70)
)

func (s *Screen) showChart() {
	s.chart = s.Level.Chart
	s.Panels.Minimap.SetChart(chartOf(s.Level, s.Display.Settings().View))
}

// chartOf returns a level's chart, turned to match a projection.
func chartOf(l *level.Level, p view.Projection) *framebuf.Surface {
	if p == view.Iso || l.Chart == nil {
		return l.Chart
	}
	width, height := l.World.Grid().Size()
	chart := framebuf.New(width*hud.TopChartCell, height*hud.TopChartCell)
	for y := range chart.Rect.Dy() {
		for x := range chart.Rect.Dx() {
			from := level.ChartPoint(world.Cell{X: x / hud.TopChartCell, Y: y / hud.TopChartCell}.Centre())
			chart.Row(y)[x] = uint16(l.Chart.Pixel(from.X, from.Y))
		}
	}
	return chart
}

// plot puts the characters and exits of the hero's level on the minimap.
func plot(m *ui.Minimap, l *level.Level, p view.Projection) {
	m.Hero, m.Blips = hud.ChartPoint(p, l.World.Actors[level.Hero].Pos), m.Blips[:0]
	for _, exit := range l.Exits {
		for _, cell := range [...]world.Cell{
			{X: exit.Area.Min.X, Y: exit.Area.Min.Y}, {X: exit.Area.Max.X - 1, Y: exit.Area.Min.Y},
			{X: exit.Area.Min.X, Y: exit.Area.Max.Y - 1}, {X: exit.Area.Max.X - 1, Y: exit.Area.Max.Y - 1},
		} {
			m.Blips = append(m.Blips, ui.Blip{At: hud.ChartPoint(p, cell.Centre()), Color: hud.WayColor})
		}
	}
	w := l.World
	here := w.Actors[level.Hero].Level
	if w.Defs != nil {
		for _, way := range w.Ways(here) {
			m.Blips = append(m.Blips, ui.Blip{At: hud.ChartPoint(p, w.Locate(way).Pos), Color: hud.WayColor})
		}
	}
	for id := level.Hero + 1; int(id) < len(w.Actors); id++ {
		if actor := &w.Actors[id]; actor.Level == here {
			m.Blips = append(m.Blips, ui.Blip{At: hud.ChartPoint(p, actor.Pos), Color: blipOf(w, id)})
		}
	}
}

// blipOf is red for an enemy or, where nobody has any, for one who roams.
func blipOf(w *world.World, id world.ActorID) framebuf.Color {
	switch c := w.Character(w.PropOf(id)); {
	case c != nil && c.Dead:
		return deadBlip
	case c != nil && w.Hostile(c.ID, world.Hero), c == nil && w.Actors[id].Speed > 0:
		return redBlip
	}
	return yellowBlip
}
