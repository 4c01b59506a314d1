package hud

import (
	"image"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

const (
	barkWidth, barkLines = 170, 6 // at most
	barkTicks            = 60     // and two for each letter
	tailHeight           = 6
	floatTicks           = 34
	floatMargin          = 3  // to either side
	largePitch           = 20 // of large floats
	mostOverhead         = 24 // of barks, and of floats
)

// heavyOutline goes round large text, which is drawn twice, a pixel apart, to make it bold.
var heavyOutline = [...]image.Point{{-1, -1}, {2, -1}, {-1, 1}, {2, 1}, {0, -1}, {1, 2}}

// overhead is the text that scripts put over things on the map.
type overhead struct {
	*env
	barks  []bark
	floats []float
}

// bark is speech in a bubble.
type bark struct {
	who    world.PropID
	bubble rleasm.Sprite
	left   int // ticks
}

// float is rising text. It stays where it began, even if its prop moves or goes.
type float struct {
	over  world.PropID
	text  string
	font  *ui.Font
	color framebuf.Color
	area  image.Rectangle // in map pixels; the text stands on its foot
	age   int             // in ticks
}

// addBark replaces what the speaker was saying.
func (o *overhead) addBark(who world.PropID, text string) {
	who = o.outermost(who)
	o.barks = slices.DeleteFunc(o.barks, func(b bark) bool { return b.who == who })
	if text != "" && len(o.barks) < mostOverhead && o.view.shows(who) {
		o.barks = append(o.barks, bark{who, o.newBubble(text), barkTicks + 2*min(len(text), 200)})
	}
}

// newBubble has the tip of its tail in the middle of its foot.
func (o *overhead) newBubble(text string) rleasm.Sprite {
	width, lines := o.Theme.Fonts.Small().Measure(text, barkWidth)
	width, lines = max(width+12, 4*tailHeight), min(lines, barkLines)
	body := image.Rect(-width/2, -lines*ui.SmallPitch-7-tailHeight, width-width/2, -tailHeight)
	alpha := func(at image.Point) uint8 {
		corner := (at.X == body.Min.X || at.X == body.Max.X-1) && (at.Y == body.Min.Y || at.Y == body.Max.Y-1)
		if at.In(body) && !corner || at.Y >= body.Max.Y && at.Y < 0 && max(at.X, -at.X) < -at.Y {
			return 0xFF
		}
		return 0
	}
	p, r := o.newPane(), image.Rect(body.Min.X, body.Min.Y, body.Max.X, 0)
	p.Resize(r)
	p.Cover(r, p.Parchment)
	p.Shade(r, 0xFFFF, blitter.Opaque/4)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if alpha(image.Pt(x-1, y))&alpha(image.Pt(x+1, y))&alpha(image.Pt(x, y-1))&alpha(image.Pt(x, y+1)) == 0 {
				p.Fill(ui.Box(x, y, 1, 1), ui.Ink)
			}
		}
	}
	for i, line := range o.Theme.Fonts.Small().Wrap(text, barkWidth)[:lines] {
		p.Pen(p.Fonts.Small(), ui.Ink).Centred(body, body.Min.Y+(i+1)*ui.SmallPitch, line)
	}
	o.Fault(p.Cut(alpha))
	return p.Shape
}

// addFloat starts over the health bar, or in the nearest place that is clear of other floats.
// All rise at one speed, so none ever covers another.
func (o *overhead) addFloat(n prompt.Notice) {
	over := o.outermost(n.Prop)
	at, seen := o.view.display.Above(over, view.Now)
	if !seen || len(o.floats) == mostOverhead {
		return
	}
	f, height := float{over: over, text: ui.Shortened(n.Text), font: o.Theme.Fonts.Bold(), color: ui.Gold}, ui.SmallPitch
	if n.Large {
		f.font, height = o.Theme.Fonts.Heading(), largePitch
	}
	if n.Colour != world.NoColour {
		f.color = framebuf.RGB(n.Colour.RGB())
	} else if n.Prop == world.Hero && strings.HasPrefix(f.text, "-") { // to tell blows taken from blows given
		f.color = worseColor
	}
	width := f.font.Width(f.text) + 2*floatMargin
	first := ui.Box(-width/2, healthBar.Min.Y-height-2, width, height).Add(at).Add(o.view.display.View.Camera(view.Now))
	covers := func(other float) bool { return other.area.Overlaps(f.area) }
	for try := 0; try == 0 || slices.ContainsFunc(o.floats, covers); try++ {
		lanes := [...]int{0, cellSide, -cellSide}
		f.area = first.Add(image.Pt(lanes[try%len(lanes)], -try/len(lanes)*height/2))
	}
	o.floats = append(o.floats, f)
}

func (o *overhead) update() {
	if !o.sim.Modal() {
		for i := range o.barks {
			o.barks[i].left--
		}
		for i := range o.floats {
			o.floats[i].age++
			o.floats[i].area = o.floats[i].area.Sub(image.Pt(0, 1))
		}
	}
	o.barks = slices.DeleteFunc(o.barks, func(b bark) bool { return b.left <= 0 || o.sim.Hurry() > 0 })
	o.floats = slices.DeleteFunc(o.floats, func(f float) bool { return f.age >= floatTicks })
}

// lift is how much higher a float is drawn, so as not to cover what its prop is saying.
func (o *overhead) lift(f float) int {
	if i := slices.IndexFunc(o.barks, func(b bark) bool { return b.who == f.over }); i >= 0 {
		return o.barks[i].bubble.Size().Y
	}
	return 0
}

// addTo stacks a bubble above any older ones that are in its way.
func (o *overhead) addTo(list *ui.DisplayList, between int) {
	drawn := make([]image.Rectangle, 0, mostOverhead)
	for _, b := range o.barks {
		at, seen := o.view.display.Above(b.who, between)
		if !seen {
			continue
		}
		size := b.bubble.Size()
		area := ui.Confine(size, at.Add(o.play.Min).Sub(image.Pt(size.X/2, size.Y-healthBar.Min.Y)), o.play)
		for i := 0; i < len(drawn); i++ {
			if drawn[i].Overlaps(area) {
				area, i = area.Sub(image.Pt(0, area.Max.Y-drawn[i].Min.Y)), -1
			}
		}
		drawn = append(drawn, area)
		list.Sprite(b.bubble, area.Min, blitter.Style{})
	}
	for _, f := range o.floats {
		at := image.Pt(f.area.Min.X+floatMargin, f.area.Max.Y-2-o.lift(f)).Sub(o.view.display.Frame.Camera).Add(o.play.Min)
		if f.font != o.Theme.Fonts.Heading() {
			list.Outlined(f.font, f.color, at, f.text)
			continue
		}
		for _, offset := range heavyOutline {
			list.Text(f.font, 0, at.Add(offset), f.text)
		}
		list.Text(f.font, f.color, at, f.text)
		list.Text(f.font, f.color, at.Add(image.Pt(1, 0)), f.text)
	}
}
