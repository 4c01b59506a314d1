package hud

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

const (
	// mapLabelKey is the entry of a prop's store that names it on the map.
	mapLabelKey    = "map_label"
	mapLabelHeight = 14
	mapLabelWidth  = 170 // at most
	// sameWay is how many cells apart two ways to one place can be, and still count as one wide one.
	sameWay = 2
)

// compass names the directions on the screen, by their y and then their x.
var compass = [3][3]string{{"north-west", "north", "north-east"}, {"west", "middle", "east"}, {"south-west", "south", "south-east"}}

// mapLabel is a way, or a place that has a name.
type mapLabel struct {
	prop world.PropID
	text string
	way  bool
}

// found reports whether the hero has seen any of a prop's cells, or is being led to it.
func (m *levelMap) found(p *world.Prop) bool {
	if p.Egg != nil {
		for c := range world.CellsOf(p.Egg.Area) {
			if m.explorer.seen(c.Centre()) {
				return true
			}
		}
	}
	return p.ID == m.guide.mark || m.explorer.seen(p.Spot.Pos)
}

// labels returns the ways that have been found, each with a text of its own, and then the places.
func (m *levelMap) labels() (labels []mapLabel) {
	here := m.hero().Level
	for _, id := range m.world.Ways(here) {
		p := m.world.Prop(id)
		text := cmp.Or(p.Storage[mapLabelKey].Text, m.name(id))
		if _, leads := m.beyond(id); leads && m.found(p) {
			labels = append(labels, mapLabel{id, text, true})
		}
	}
	all := slices.Clone(labels)
	labels = slices.DeleteFunc(labels, func(l mapLabel) bool {
		return slices.ContainsFunc(all, func(other mapLabel) bool {
			return other.prop < l.prop && other.text == l.text && m.world.Locate(other.prop).Cell().StepsTo(m.world.Locate(l.prop).Cell()) <= sameWay
		})
	})
	m.tellApart(labels)
	for _, placed := range m.world.Defs.Maps[here].Props {
		p := m.world.Prop(m.world.Placed(here, placed.Origin))
		if p == nil || p.Where != world.OnMap || p.Spot.Level != here || p.Egg != nil && p.Egg.Kind == world.WayEgg {
			continue
		}
		if text := p.Storage[mapLabelKey].Text; text != "" && m.found(p) {
			labels = append(labels, mapLabel{p.ID, text, false})
		}
	}
	return labels
}

// tellApart adds to labels that are alike where each lies among them, and a number if that is not enough.
func (m *levelMap) tellApart(labels []mapLabel) {
	before, used := slices.Clone(labels), map[string]int{}
	point := func(l mapLabel) image.Point { return m.explorer.Point(m.world.Locate(l.prop).Pos) }
	for i, l := range before {
		var away image.Point
		alike := 0
		for _, other := range before {
			if other.text == l.text {
				away, alike = away.Add(point(l).Sub(point(other))), alike+1
			}
		}
		if side := octant(away); alike > 1 {
			l.text += ", " + m.Translate(compass[side.Y+1][side.X+1])
		}
		if used[l.text]++; used[l.text] > 1 {
			l.text = fmt.Sprint(l.text, " ", used[l.text])
		}
		labels[i] = l
	}
}

// writeLabels puts each where it hides no other, and no mark. One that has no room is still told by pointing at its mark.
func (m *levelMap) writeLabels(r image.Rectangle, point func(world.PropID) image.Point) {
	labels, taken := m.labels(), []image.Rectangle{ui.Around(point(world.Hero), 7)}
	if m.guide.mark != world.NoProp {
		taken = append(taken, ui.Around(point(m.guide.mark), 7))
	}
	for _, l := range labels {
		taken = append(taken, ui.Around(point(l.prop), 4))
	}
	areas, colors := make([]image.Rectangle, len(labels)), map[bool]framebuf.Color{true: WayColor, false: ui.Gold}
	for i, l := range labels {
		at, size := point(l.prop), image.Pt(min(m.Fonts.Small().Width(l.text), mapLabelWidth)+6, mapLabelHeight)
		if areas[i] = freeArea(at, size, r.Inset(2), taken); !areas[i].Empty() {
			taken = append(taken, areas[i].Inset(-1))
			m.line(at, ui.Confine(image.Pt(1, 1), at, areas[i]).Min, colors[l.way])
		}
	}
	for i, l := range labels {
		if area := areas[i]; !area.Empty() {
			m.Shade(area, ui.Night, blitter.Opaque*3/4)
			m.Pen(m.Fonts.Small(), colors[l.way]).Within(ui.Baseline(area).Add(image.Pt(3, 0)), l.text, mapLabelWidth)
		}
		m.addLabel(l, point(l.prop), areas[i])
	}
}

// addLabel draws a label's mark, and lets that and its text be clicked.
func (m *levelMap) addLabel(l mapLabel, at image.Point, text image.Rectangle) {
	c := ui.Control{Area: ui.Around(at, 6), Name: l.text, Hint: m.Sprintf("Walk to: %s", l.text)}
	if l.way {
		m.markWay(at)
		c.Activate = func() {
			m.close()
			m.desktop.act(m.firstVerb(l.prop), l.prop)
			m.orders.travelling = true
		}
	} else {
		m.Diamond(at, 3, ui.Night)
		m.Diamond(at, 2, ui.Gold)
		c.Activate = func() { m.travel(m.world.Locate(l.prop).Cell()) }
	}
	m.Add(c)
	c.Area, c.Name = text, "label of "+l.text
	m.Add(c)
}

// freeArea returns one of a size within limit, as near a point as it can be without overlapping any that is taken. It may be empty.
func freeArea(at, size image.Point, limit image.Rectangle, taken []image.Rectangle) image.Rectangle {
	const nearest, step, farthest = 5, 4, 120
	for away := nearest; away <= farthest; away += step {
		left, right, above, below := -size.X-away, away, -size.Y-away, away
		for _, off := range [...]image.Point{
			{-size.X / 2, above}, {-size.X / 2, below}, {right, -size.Y / 2}, {left, -size.Y / 2}, {0, above}, {-size.X, above}, {0, below}, {-size.X, below},
		} {
			if area := ui.Confine(size, at.Add(off), limit); !slices.ContainsFunc(taken, area.Overlaps) {
				return area
			}
		}
	}
	return image.Rectangle{}
}

func (m *levelMap) line(from, to image.Point, color framebuf.Color) {
	along := to.Sub(from)
	steps := max(along.X, -along.X, along.Y, -along.Y)
	for i := range steps {
		m.Fill(ui.Sized(1, 1).Add(from.Add(along.Mul(i).Div(steps))), color)
	}
}
