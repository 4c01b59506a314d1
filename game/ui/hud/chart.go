package hud

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim"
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

// survey is the large map of a level, before anything is marked on it.
type survey struct {
	chart      *framebuf.Surface // the minimap's, that it was made from
	projection view.Projection
	corner     image.Point // in map pixels
	shrink     int         // as in leastShrink
	picture    *framebuf.Surface
}

func (s *survey) cell(at image.Point) world.Cell {
	return s.projection.Pick(s.corner.Add(at.Mul(s.shrink).Div(16))).Cell()
}

func (s *survey) point(at world.Pos) image.Point {
	return s.projection.Project(at).Sub(s.corner).Mul(16).Div(s.shrink)
}

// newSurvey fits all that is not blank into some room.
func (h *HUD) newSurvey(room image.Point) survey {
	s := survey{chart: h.Panels.Minimap.Chart, projection: h.display.View.Projection}
	width, height := h.world.Grid().Size()
	colorOf := func(c world.Cell) framebuf.Color {
		if s.chart == nil || !image.Point(c).In(sized(width, height)) {
			return 0
		}
		at := ChartPoint(s.projection, c.Centre())
		return s.chart.Pixel(at.X, at.Y)
	}
	var bounds image.Rectangle
	for y := range height {
		for x := range width {
			if c := (world.Cell{X: x, Y: y}); colorOf(c) != 0 || c == h.hero().Pos.Cell() {
				at := s.projection.Project(c.Centre())
				bounds = bounds.Union(image.Rectangle{Min: at, Max: at}.Inset(-2 * view.TopCell))
			}
		}
	}
	s.shrink = max(bounds.Dx()*16/room.X+1, bounds.Dy()*16/room.Y+1, leastShrink)
	size := bounds.Size().Mul(16).Div(s.shrink)
	size = image.Pt(max(size.X, min(room.X, hintWidth)), max(size.Y, min(room.Y, hintWidth/2)))
	s.corner, s.picture = centre(bounds).Sub(size.Mul(s.shrink).Div(32)), framebuf.New(size.X, size.Y)
	for y := range size.Y {
		for x := range size.X {
			s.picture.Set(x, y, colorOf(s.cell(image.Pt(x, y))))
		}
	}
	return s
}

// newChart is the large map, with the ways, the goal and the hero.
func (h *HUD) newChart() *pane {
	const keyHeight = 18
	p, s := h.newWindow(), survey{}
	p.close = func() {
		h.shut(p)
		s, p.picture, p.placed = survey{}, nil, false
	}
	p.state = func() digest {
		hero, goal := h.hero().Pos.Cell(), h.world.Locate(h.guide.mark).Cell()
		return digest(h.display.View.Projection).number(int(h.hero().Level)).number(hero.X).number(hero.Y).number(goal.X).number(goal.Y)
	}
	p.compose = func() {
		border := image.Pt(2*padding, titleHeight+keyHeight+padding)
		if s.picture == nil || s.chart != h.Panels.Minimap.Chart {
			s, p.placed = h.newSurvey(h.play.Inset(signMargin).Size().Sub(border)), false
		}
		inner := p.frame(image.Rectangle{Max: s.picture.Rect.Size().Add(border)}, h.world.Defs.Maps[h.hero().Level].Title)
		inner.Max.Y -= keyHeight
		p.Blitter.Tile(p.picture, s.picture, inner.Min)
		p.Outline(p.picture, inner, ui.Brass)
		p.add(control{area: inner, name: "map", unlit: true, click: func() { h.setOut(p, s.cell(h.pointer.clicked.Sub(inner.Min))) }})
		h.markChart(p, &s, inner)
		p.chartKey(image.Pt(centre(inner).X-170, inner.Max.Y+keyHeight/2+2))
		if !p.placed {
			p.placed = true
			p.moveTo(centre(h.play).Sub(centre(p.picture.Rect)), h.play)
		}
	}
	return p
}

// setOut closes the map, and walks to a cell, or to one near it that the hero can reach.
func (h *HUD) setOut(chart *pane, to world.Cell) {
	const slack = 4 // cells, since the map is small
	for ring := range slack + 1 {
		for i := range (2*ring + 1) * (2*ring + 1) {
			goal := world.Cell{X: to.X - ring + i%(2*ring+1), Y: to.Y - ring + i/(2*ring+1)}.Centre()
			if h.world.Reaches(world.Hero, h.world.Locate(world.Hero), goal) {
				chart.close()
				h.do(sim.Command{Verb: sim.WalkTo, Pos: goal})
				h.travelling = true
				return
			}
		}
	}
	h.Say("You know of no way there.")
}

// halt ends a walk that began on the map, which would lead the hero from one fight into the next.
func (h *HUD) halt() {
	if h.travelling && h.hero().Action == world.Walk {
		h.do(sim.Command{Verb: sim.WalkTo, Pos: h.hero().Pos})
	}
}

// markChart leaves out the name of a way that would hide another, or a mark. Pointing at the way still gives it.
func (h *HUD) markChart(p *pane, s *survey, r image.Rectangle) {
	hero := s.point(h.hero().Pos).Add(r.Min)
	taken := []image.Rectangle{image.Rectangle{Min: hero, Max: hero}.Inset(-6)}
	ways := h.world.Ways(h.hero().Level)
	for _, way := range ways {
		at := s.point(h.world.Locate(way).Pos).Add(r.Min)
		taken = append(taken, image.Rectangle{Min: at, Max: at}.Inset(-3))
	}
	for _, way := range ways {
		to, leads := h.beyond(way)
		if !leads {
			continue
		}
		at, title := s.point(h.world.Locate(way).Pos).Add(r.Min), h.world.Defs.Maps[to.Level].Title
		size := image.Pt(ui.Small().Width(title)+6, labelHeight)
		for _, off := range [...]image.Point{{-size.X / 2, -size.Y - 7}, {-size.X / 2, 8}, {-size.X - 8, -size.Y / 2}, {8, -size.Y / 2}} {
			area := image.Rectangle{Max: size}.Add(confine(at.Add(off), size, r.Inset(1)))
			if !slices.ContainsFunc(taken, area.Overlaps) {
				taken = append(taken, area)
				p.Blitter.Shade(p.picture, area, ui.Night, blitter.Opaque*5/8)
				p.Pen(ui.Small(), ui.Chalk).Text(p.picture, baseOf(area).Add(image.Pt(3, 0)), title)
				break
			}
		}
		p.wayMark(at)
		p.add(control{area: image.Rectangle{Min: at, Max: at}.Inset(-6), name: title, hint: "To " + title, click: func() {
			p.close()
			h.act(h.firstVerb(way), way)
			h.travelling = true
		}})
	}
	if h.guide.mark != world.NoProp {
		ui.Ring(p.picture, s.point(h.world.Locate(h.guide.mark).Pos).Add(r.Min))
	}
	p.heroMark(hero)
}

func (p *pane) wayMark(at image.Point) {
	p.Blitter.Fill(p.picture, image.Rect(-3, -3, 4, 4).Add(at), ui.Night)
	p.Blitter.Fill(p.picture, image.Rect(-2, -2, 3, 3).Add(at), WayColor)
}

// heroMark is the minimap's diamond, at a size to be found on a large map.
func (p *pane) heroMark(at image.Point) {
	for i, color := range [...]framebuf.Color{ui.Night, keywordInk, 0xFFFF} {
		for radius, y := 7-i*3/2, -7; y <= 7; y++ {
			if half := radius - max(y, -y); half >= 0 {
				p.Blitter.Fill(p.picture, image.Rect(-half, y, half+1, y+1).Add(at), color)
			}
		}
	}
}

func (p *pane) chartKey(at image.Point) {
	for _, sign := range [...]struct {
		draw func(image.Point)
		text string
	}{{p.heroMark, "You"}, {func(at image.Point) { ui.Ring(p.picture, at) }, "Next step"}, {p.wayMark, "A way out"}} {
		sign.draw(at)
		at.X = p.Pen(ui.Small(), ui.Chalk).Text(p.picture, at.Add(image.Pt(11, 4)), sign.text).X + 26
	}
	p.Pen(ui.Small(), ui.Gold).Text(p.picture, at.Add(image.Pt(-6, 4)), "Click to walk there")
}
