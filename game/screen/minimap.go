package screen

import (
	"image"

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

// topChartCell is the side of a cell on the top-down chart, in pixels.
const topChartCell = 2

func (s *Screen) showChart() {
	if s.OnMinimap == nil {
		s.Panels.Minimap.SetChart(chartOf(s.Level, s.Display.Settings().View))
	}
}

// onMinimap is OnMinimap, or else what goes with the level's own chart.
func (s *Screen) onMinimap(at world.Pos) (_ image.Point, seen bool) {
	switch p := s.Display.View.Projection; {
	case s.OnMinimap != nil:
		return s.OnMinimap(at)
	case p == view.Iso:
		return level.ChartPoint(at), true
	default:
		return p.Project(at).Div(view.TopCell / topChartCell), true
	}
}

// chartOf returns a level's chart, turned to match a projection.
func chartOf(l *level.Level, p view.Projection) *framebuf.Surface {
	if p == view.Iso || l.Chart == nil {
		return l.Chart
	}
	width, height := l.World.Grid().Size()
	chart := framebuf.New(width*topChartCell, height*topChartCell)
	for y := range chart.Rect.Dy() {
		for x := range chart.Rect.Dx() {
			from := level.ChartPoint(world.Cell{X: x / topChartCell, Y: y / topChartCell}.Centre())
			chart.Row(y)[x] = uint16(l.Chart.Pixel(from.X, from.Y))
		}
	}
	return chart
}

// plot puts the characters and exits of the hero's level on the minimap.
func (s *Screen) plot() {
	m, w := &s.Panels.Minimap, s.Level.World
	m.Hero, _ = s.onMinimap(w.Actors[level.Hero].Pos)
	m.Blips = m.Blips[:0]
	add := func(at world.Pos, color framebuf.Color) {
		if point, seen := s.onMinimap(at); seen {
			m.Blips = append(m.Blips, ui.Blip{At: point, Color: color})
		}
	}
	for _, exit := range s.Level.Exits {
		for _, cell := range [...]world.Cell{
			{X: exit.Area.Min.X, Y: exit.Area.Min.Y}, {X: exit.Area.Max.X - 1, Y: exit.Area.Min.Y},
			{X: exit.Area.Min.X, Y: exit.Area.Max.Y - 1}, {X: exit.Area.Max.X - 1, Y: exit.Area.Max.Y - 1},
		} {
			add(cell.Centre(), hud.WayColor)
		}
	}
	here := w.Actors[level.Hero].Level
	if w.Defs != nil {
		for _, way := range w.Ways(here) {
			add(w.Locate(way).Pos, hud.WayColor)
		}
	}
	for id := level.Hero + 1; int(id) < len(w.Actors); id++ {
		if actor := &w.Actors[id]; actor.Level == here {
			add(actor.Pos, blipOf(w, id))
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
