package hud

import (
	"cmp"
	"image"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

const (
	mapLegendHeight = 18
	mapName         = "map" // of the picture's control
)

var (
	// WayColor marks a way to another place on a map.
	WayColor = framebuf.RGB(0x50, 0xD8, 0xFF)

	mapBorder   = image.Pt(2*padding, titleHeight+mapLegendHeight+padding) // what the window adds to the picture
	smallestMap = image.Pt(400, 220)                                       // which has room for the legend
)

// levelMap is the window of the large map, with the ways, the named places, the goal and the hero.
type levelMap struct {
	*pane
	desktop  *desktop
	guide    *guide
	explorer *explorer
	fixtures int // the level's revision when the window last opened
}

func newLevelMap(d *desktop, g *guide, x *explorer) *levelMap {
	m := &levelMap{desktop: d, guide: g, explorer: x}
	m.pane = d.newWindow(m.update)
	m.placed, m.fullView, m.crosshairs = true, true, true
	m.close = func() {
		d.hide(m.pane)
		m.Dst = nil
	}
	return m
}

func (m *levelMap) update() {
	x, hero, goal := m.explorer, m.hero().Pos.Cell(), m.world.Locate(m.guide.mark).Cell()
	if revision := m.world.Revision(m.hero().Level); m.Dst == nil && revision != m.fixtures {
		m.fixtures = revision
		x.Invalidate(ui.Around(x.Point(m.hero().Pos), 40)) // a door or a bridge there may have changed
	}
	if !m.Begin(m.Devices.Digest().Int(x.Revision, hero.X, hero.Y, goal.X, goal.Y)) {
		return
	}
	size := image.Pt(max(x.Large.Rect.Dx(), smallestMap.X), max(x.Large.Rect.Dy(), smallestMap.Y)).Add(mapBorder)
	if m.Dst == nil || m.Dst.Rect.Size() != size {
		m.Resize(image.Rectangle{Max: size})
		m.centre()
	}
	r := m.window(m.Dst.Rect, m.world.Defs.Maps[m.hero().Level].Title)
	r.Max.Y -= mapLegendHeight
	shift := ui.Centre(r).Sub(ui.Centre(x.Large.Rect))
	point := func(id world.PropID) image.Point {
		return ui.Confine(image.Pt(1, 1), x.Point(m.world.Locate(id).Pos).Add(shift), r.Inset(7)).Min
	}
	m.Fill(r, 0)
	m.Copy(&x.Large, x.Large.Rect.Min.Add(shift))
	m.Outline(r, ui.Brass)
	m.Add(ui.Control{Area: r, Name: mapName, Click: func(at image.Point) { m.travel(x.Place(at.Sub(shift)).Cell()) }})
	if m.writeLabels(r, point); m.guide.mark != world.NoProp {
		m.markGoal(point(m.guide.mark))
	}
	if m.markHero(point(world.Hero)); m.focus == (image.Point{}) {
		m.focus = point(cmp.Or(m.guide.mark, world.Hero))
	}
	m.legend(image.Pt(ui.Centre(r).X-170, r.Max.Y+mapLegendHeight/2+2))
}

// travel closes the map, and walks to a cell, or to one near it that the hero can reach.
func (m *levelMap) travel(to world.Cell) {
	const slack = 4 // cells, since the map is small
	for ring := range slack + 1 {
		for i := range (2*ring + 1) * (2*ring + 1) {
			goal := world.Cell{X: to.X - ring + i%(2*ring+1), Y: to.Y - ring + i/(2*ring+1)}.Centre()
			if m.world.Reaches(world.Hero, m.world.Locate(world.Hero), goal) {
				m.close()
				m.orders.walkTo(goal)
				m.orders.travelling = true
				return
			}
		}
	}
	m.log.Say("You know of no way there.")
}

func (m *levelMap) markGoal(at image.Point) { ui.Ring(m.Dst, at) }

func (m *levelMap) markWay(at image.Point) {
	m.Fill(image.Rect(-3, -3, 4, 4).Add(at), ui.Night)
	m.Fill(image.Rect(-2, -2, 3, 3).Add(at), WayColor)
}

// markHero is the minimap's diamond, at a size to be found on a large map.
func (m *levelMap) markHero(at image.Point) {
	for i, color := range [...]framebuf.Color{ui.Night, keywordInk, 0xFFFF} {
		m.Diamond(at, 7-i*3/2, color)
	}
}

func (m *levelMap) legend(at image.Point) {
	for _, entry := range [...]struct {
		mark func(image.Point)
		text string
	}{{m.markHero, "You"}, {m.markGoal, "Next step"}, {m.markWay, "A way out"}} {
		entry.mark(at)
		at.X = m.Pen(m.Fonts.Small(), ui.Chalk).Text(at.Add(image.Pt(11, 4)), entry.text).X + 26
	}
	m.Pen(m.Fonts.Small(), ui.Gold).Text(at.Add(image.Pt(-6, 4)), m.Devices.worded("Click to walk there{gamepad}The d-pad aims"))
}
