package game

import (
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/level"
)

var (
	walkerBlip   = framebuf.RGB(0xE8, 0x48, 0x38)
	standingBlip = framebuf.RGB(0xFF, 0xE8, 0x60)
	exitBlip     = framebuf.RGB(0x50, 0xD8, 0xFF)
)

// plot puts a level's characters and exits on the minimap.
func plot(m *ui.Minimap, l *level.Level) {
	m.Hero, m.Blips = level.ChartPoint(l.World.Actors[level.Hero].Pos), m.Blips[:0]
	for _, exit := range l.Exits {
		for _, cell := range [...]world.Cell{
			{X: exit.Area.Min.X, Y: exit.Area.Min.Y}, {X: exit.Area.Max.X - 1, Y: exit.Area.Min.Y},
			{X: exit.Area.Min.X, Y: exit.Area.Max.Y - 1}, {X: exit.Area.Max.X - 1, Y: exit.Area.Max.Y - 1},
		} {
			m.Blips = append(m.Blips, ui.Blip{At: level.ChartPoint(cell.Centre()), Color: exitBlip})
		}
	}
	for id := level.Hero + 1; int(id) < len(l.World.Actors); id++ {
		actor, colour := &l.World.Actors[id], walkerBlip
		if actor.Speed == 0 {
			colour = standingBlip
		}
		m.Blips = append(m.Blips, ui.Blip{At: level.ChartPoint(actor.Pos), Color: colour})
	}
}
