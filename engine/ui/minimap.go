package ui

import (
	"image"

	"github.com/sapper-engine/sapper/framebuf"
)

// Blip is a dot on the minimap.
type Blip struct {
	At    image.Point
	Color framebuf.Color
}

// Minimap shows the part of a chart around the hero. Points are in the chart's pixels.
type Minimap struct {
	Area  image.Rectangle // on the screen
	Hero  image.Point
	Blips []Blip
	// Goal is marked if HasGoal is set, or pointed to from the rim if it is beyond that.
	Goal    image.Point
	HasGoal bool

	theme  *Theme
	chart  *framebuf.Surface
	charts int // how many it has had
}

// SetChart takes nil to show nothing but the marks. Call it again when the chart's pixels change.
func (m *Minimap) SetChart(chart *framebuf.Surface) { m.chart, m.charts = chart, m.charts+1 }

func (m *Minimap) addTo(list *DisplayList) {
	state := Digest(m.charts).Int(m.Hero.X, m.Hero.Y)
	for _, blip := range m.Blips {
		state = state.Int(blip.At.X, blip.At.Y, int(blip.Color))
	}
	if m.HasGoal {
		state = state.Int(m.Goal.X, m.Goal.Y)
	}
	list.Widget(m, m.Area, state)
}

// Draw implements Widget.
func (m *Minimap) Draw(clip *framebuf.Surface) {
	c, centre := m.theme.On(clip), Centre(m.Area)
	shift := centre.Sub(m.Hero)
	if c.Fill(m.Area, 0); m.chart != nil {
		c.Copy(m.chart, m.chart.Rect.Min.Add(shift))
	}
	for _, blip := range m.Blips {
		if at := blip.At.Add(shift); at.In(m.Area) {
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
	off, room := m.Goal.Sub(m.Hero), m.Area.Size().Div(2).Sub(image.Pt(ringRadius, ringRadius))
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
