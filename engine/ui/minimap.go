package ui

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
)

// markerKey is the colour that the hero's marker does not draw.
const markerKey framebuf.Color = 0xF81F

var markerArt = [...]string{
	"   #   ",
	"  #o#  ",
	" #o*o# ",
	"#o***o#",
	" #o*o# ",
	"  #o#  ",
	"   #   ",
}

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

	blit   *blitter.Blitter
	area   image.Rectangle
	marker *framebuf.Surface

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

func newMinimap(b *blitter.Blitter, area image.Rectangle) *Minimap {
	palette := map[rune]framebuf.Color{' ': markerKey, '#': Night, 'o': Gold, '*': 0xFFFF}
	marker := framebuf.New(len(markerArt[0]), len(markerArt))
	for y, row := range markerArt {
		for x, symbol := range row {
			marker.Set(x, y, palette[symbol])
		}
	}
	return &Minimap{blit: b, area: area, marker: marker, shownBlips: make([]Blip, 0, usualItems)}
}

func (m *Minimap) addTo(list *List) {
	if now := (minimapState{m.Chart, m.Hero, m.Goal, m.HasGoal}); now != m.shown || !slices.Equal(m.Blips, m.shownBlips) {
		m.shown, m.shownBlips = now, append(m.shownBlips[:0], m.Blips...)
		m.version++
	}
	list.Widget(m, m.area, m.version)
}

// Draw implements Widget.
func (m *Minimap) Draw(clip *framebuf.Surface) {
	centre := m.area.Min.Add(m.area.Size().Div(2))
	shift := centre.Sub(m.Hero)
	m.blit.Fill(clip, m.area, 0)
	if m.Chart != nil {
		m.blit.Tile(clip, m.Chart, m.Chart.Rect.Min.Add(shift))
	}
	for _, blip := range m.Blips {
		if at := blip.At.Add(shift); at.In(m.area) {
			m.blit.Fill(clip, image.Rect(-1, -1, 1, 1).Add(at), blip.Color)
		}
	}
	if m.HasGoal {
		m.drawGoal(clip, centre)
	}
	m.DrawHero(clip, centre)
}

// Area returns its place on the screen.
func (m *Minimap) Area() image.Rectangle { return m.area }

// DrawHero draws the hero's marker, for a larger map.
func (m *Minimap) DrawHero(dst *framebuf.Surface, at image.Point) {
	m.blit.Keyed(dst, m.marker, at.Sub(m.marker.Rect.Size().Div(2)), markerKey)
}

func (m *Minimap) drawGoal(clip *framebuf.Surface, centre image.Point) {
	off, room := m.Goal.Sub(m.Hero), m.area.Size().Div(2).Sub(image.Pt(ringRadius, ringRadius))
	x, y := max(off.X, -off.X), max(off.Y, -off.Y)
	switch {
	case x <= room.X && y <= room.Y:
		Ring(clip, centre.Add(off))
	case x*room.Y > y*room.X:
		Arrow(clip, centre.Add(off.Mul(room.X+3).Div(x)), off)
	default:
		Arrow(clip, centre.Add(off.Mul(room.Y+3).Div(y)), off)
	}
}
