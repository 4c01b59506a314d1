package hud

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/level"
)

// TopChartCell is the side of a cell on the top-down chart, in pixels.
const TopChartCell = 2

// leastShrink is how many map pixels, in sixteenths, go to one of the large map of a small level.
const leastShrink = 32

// WayColor marks a way to another place on a map.
var WayColor = framebuf.RGB(0x50, 0xD8, 0xFF)

// ChartPoint returns where the minimap's chart shows a position.
func ChartPoint(p view.Projection, at world.Pos) image.Point {
	if p == view.Iso {
		return level.ChartPoint(at)
	}
	return p.Project(at).Div(view.TopCell / TopChartCell)
}

// levelMap is the window of the large map, with the ways, the goal and the hero.
type levelMap struct {
	*pane
	desktop *desktop
	guide   *guide

	terrain    *framebuf.Surface // before anything is marked on it; nil while the window is closed
	chart      *framebuf.Surface // the minimap's, that it was made from
	projection view.Projection
	corner     image.Point // in map pixels
	shrink     int         // as in leastShrink
}

func newLevelMap(d *desktop, g *guide) *levelMap {
	m := &levelMap{desktop: d, guide: g}
	m.pane = d.newWindow(m.update)
	m.placed, m.fullView = true, true
	m.close = func() {
		d.hide(m.pane)
		m.terrain, m.chart, m.Dst = nil, nil, nil
	}
	return m
}

// cell takes a point of the terrain.
func (m *levelMap) cell(at image.Point) world.Cell {
	return m.projection.Pick(m.corner.Add(at.Mul(m.shrink).Div(16))).Cell()
}

// point returns where the terrain shows a prop.
func (m *levelMap) point(id world.PropID) image.Point {
	return m.projection.Project(m.world.Locate(id).Pos).Sub(m.corner).Mul(16).Div(m.shrink)
}

// drawTerrain fits all that is not blank into some room.
func (m *levelMap) drawTerrain(room image.Point) {
	const leastWidth = 380
	m.chart, m.projection = m.Panels.Minimap.Chart(), m.view.display.View.Projection
	width, height := m.world.Grid().Size()
	colorOf := func(c world.Cell) framebuf.Color {
		if m.chart == nil || !c.In(ui.Sized(width, height)) {
			return 0
		}
		at := ChartPoint(m.projection, c.Centre())
		return m.chart.Pixel(at.X, at.Y)
	}
	var bounds image.Rectangle
	for y := range height {
		for x := range width {
			if c := (world.Cell{X: x, Y: y}); colorOf(c) != 0 || c == m.hero().Pos.Cell() {
				bounds = bounds.Union(ui.Around(m.projection.Project(c.Centre()), 2*view.TopCell))
			}
		}
	}
	m.shrink = max(bounds.Dx()*16/room.X+1, bounds.Dy()*16/room.Y+1, leastShrink)
	size := bounds.Size().Mul(16).Div(m.shrink)
	size = image.Pt(max(size.X, min(room.X, leastWidth)), max(size.Y, min(room.Y, leastWidth/2)))
	m.corner, m.terrain = ui.Centre(bounds).Sub(size.Mul(m.shrink).Div(32)), framebuf.New(size.X, size.Y)
	for y := range size.Y {
		for x := range size.X {
			m.terrain.Row(y)[x] = uint16(colorOf(m.cell(image.Pt(x, y))))
		}
	}
}

func (m *levelMap) update() {
	const legendHeight = 18
	hero, goal := m.hero().Pos.Cell(), m.world.Locate(m.guide.mark).Cell()
	if !m.Begin(ui.Digest(m.view.display.View.Projection).Int(int(m.hero().Level), hero.X, hero.Y, goal.X, goal.Y)) {
		return
	}
	border := image.Pt(2*padding, titleHeight+legendHeight+padding)
	if m.terrain == nil || m.chart != m.Panels.Minimap.Chart() {
		m.drawTerrain(m.play.Inset(edgeMargin).Size().Sub(border))
		m.Resize(image.Rectangle{Max: m.terrain.Rect.Size().Add(border)})
		m.centre()
	}
	r := m.window(m.Dst.Rect, m.world.Defs.Maps[m.hero().Level].Title)
	r.Max.Y -= legendHeight
	m.Copy(m.terrain, r.Min)
	m.Outline(r, ui.Brass)
	m.Add(ui.Control{Area: r, Name: "map", Click: func(at image.Point) { m.travel(m.cell(at.Sub(r.Min))) }})
	if m.markWays(r); m.guide.mark != world.NoProp {
		m.markGoal(m.point(m.guide.mark).Add(r.Min))
	}
	m.markHero(m.point(world.Hero).Add(r.Min))
	m.legend(image.Pt(ui.Centre(r).X-170, r.Max.Y+legendHeight/2+2))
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

// markWays leaves out the name of a way that would hide another, or a mark. Pointing at the way still gives it.
func (m *levelMap) markWays(r image.Rectangle) {
	ways, taken := m.world.Ways(m.hero().Level), []image.Rectangle{ui.Around(m.point(world.Hero).Add(r.Min), 6)}
	for _, way := range ways {
		taken = append(taken, ui.Around(m.point(way).Add(r.Min), 3))
	}
	for _, way := range ways {
		if _, leads := m.beyond(way); !leads {
			continue
		}
		at, title := m.point(way).Add(r.Min), m.name(way)
		size := image.Pt(m.Fonts.Small().Width(title)+6, labelHeight)
		for _, off := range [...]image.Point{{-size.X / 2, -size.Y - 7}, {-size.X / 2, 8}, {-size.X - 8, -size.Y / 2}, {8, -size.Y / 2}} {
			if area := ui.Confine(size, at.Add(off), r.Inset(1)); !slices.ContainsFunc(taken, area.Overlaps) {
				taken = append(taken, area)
				m.Shade(area, ui.Night, blitter.Opaque*5/8)
				m.Pen(m.Fonts.Small(), ui.Chalk).Text(ui.Baseline(area).Add(image.Pt(3, 0)), title)
				break
			}
		}
		m.markWay(at)
		m.Add(ui.Control{Area: ui.Around(at, 6), Name: title, Hint: "To " + title, Activate: func() {
			m.close()
			m.desktop.act(m.firstVerb(way), way)
			m.orders.travelling = true
		}})
	}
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
	m.Pen(m.Fonts.Small(), ui.Gold).Text(at.Add(image.Pt(-6, 4)), "Click to walk there")
}
