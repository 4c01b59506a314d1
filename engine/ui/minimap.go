package ui

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/framebuf"
)

// Blip is a dot on the minimap.
type Blip struct {
	At    image.Point
	Color framebuf.Color
}

// Minimap shows the part of a chart around the hero. Points are in the chart's pixels.
type Minimap struct {
	Chart *framebuf.Surface // nil shows nothing but the marker
	Hero  image.Point
	Blips []Blip
	// Goal is marked if HasGoal is set, or pointed to from the rim if it is beyond that.
	Goal    image.Point
	HasGoal bool

	theme *Theme
	area  image.Rectangle

	// What it showed when it was last listed.
	shown      minimapState
	shownBlips []Blip
	version    int
}

type minimapState struct {
	chart      *framebuf.Surface
	hero, goal image.Point
	hasGoal    bool
}

func newMinimap(t *Theme, area image.Rectangle) *Minimap {
	return &Minimap{theme: t, area: area, shownBlips: make([]Blip, 0, usualItems)}
}

func (m *Minimap) addTo(list *DisplayList) {
	if now := (minimapState{m.Chart, m.Hero, m.Goal, m.HasGoal}); now != m.shown || !slices.Equal(m.Blips, m.shownBlips) {
		m.shown, m.shownBlips = now, append(m.shownBlips[:0], m.Blips...)
		m.version++
	}
	list.Widget(m, m.area, m.version)
}

// Area returns its place on the screen.
func (m *Minimap) Area() image.Rectangle { return m.area }

// Draw implements Widget.
func (m *Minimap) Draw(clip *framebuf.Surface) {
	c, centre := m.theme.On(clip), Centre(m.area)
	shift := centre.Sub(m.Hero)
	if c.Fill(m.area, 0); m.Chart != nil {
		c.Copy(m.Chart, m.Chart.Rect.Min.Add(shift))
	}
	for _, blip := range m.Blips {
		if at := blip.At.Add(shift); at.In(m.area) {
			c.Fill(Around(at, 1), blip.Color)
		}
	}
	if m.HasGoal {
		m.drawGoal(clip, centre)
	}
	for i, color := range [...]framebuf.Color{Night, Gold, 0xFFFF} {
		c.Diamond(centre, 3-i, color)
	}
}

func (m *Minimap) drawGoal(clip *framebuf.Surface, centre image.Point) {
	off, room := m.Goal.Sub(m.Hero), m.area.Size().Div(2).Sub(image.Pt(ringRadius, ringRadius))
	x, y := max(off.X, -off.X), max(off.Y, -off.Y)
	switch {
	case x <= room.X && y <= room.Y:
		Ring(clip, centre.Add(off))
	case x*room.Y > y*room.X:
		arrow(clip, centre.Add(off.Mul(room.X+3).Div(x)), off)
	default:
		arrow(clip, centre.Add(off.Mul(room.Y+3).Div(y)), off)
	}
}
