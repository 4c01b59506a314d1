package hud

import (
	"image"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
)

const (
	barkWidth, barkLines = 170, 6 // at most
	barkTicks            = 60     // and two for each letter
	tailHeight           = 6
	floatTicks           = 40
	mostOverhead         = 24 // of barks, and of floats
	labelHeight          = 14
)

// overhead is what is drawn above things on the map.
type overhead struct {
	barks     []bark
	floats    []float
	hurt      []world.PropID
	labelling bool
	latched   bool   // the labels stay, with no key held
	offer     label  // what the Use control would do, for a player who is not pointing
	offered   digest // what its text was made from
	labels    []label
	seen      []world.PropID
}

type bark struct {
	who    world.PropID
	text   string
	bubble *pane
	left   int // ticks
}

// float stays where it began, even if its prop moves or goes.
type float struct {
	text  string
	color framebuf.Color
	from  image.Point // in map pixels
	age   int         // in ticks
}

type label struct {
	prop world.PropID
	text string
	area image.Rectangle // on the screen, at the latest tick
	over image.Point     // the top of its prop then
}

func (h *HUD) inView(id world.PropID) bool {
	at, seen := h.display.Above(id, view.Now)
	return seen && at.In(image.Rect(0, -heroSize.Y/2, h.play.Max.X, h.play.Max.Y))
}

// cellsInView includes those whose props may stand up into it.
func (h *HUD) cellsInView() image.Rectangle {
	v := &h.display.View
	return v.Projection.Cells(h.play.Add(v.Camera(view.Now)).Inset(-heroSize.Y))
}

// outermost returns the prop on the map that holds another, or that one itself.
func (h *HUD) outermost(id world.PropID) world.PropID {
	for p := h.world.Prop(id); p != nil && p.Where != world.OnMap; p = h.world.Prop(id) {
		id = p.Holder
	}
	return id
}

// addBark replaces what the speaker was saying.
func (h *HUD) addBark(who world.PropID, text string) {
	o := &h.overhead
	who = h.outermost(who)
	o.barks = slices.DeleteFunc(o.barks, func(b bark) bool { return b.who == who })
	if text != "" && len(o.barks) < mostOverhead && h.inView(who) {
		o.barks = append(o.barks, bark{who, text, h.newBubble(text), barkTicks + 2*min(len(text), 200)})
	}
}

// newBubble has the tip of its tail at the origin.
func (h *HUD) newBubble(text string) *pane {
	width, lines := ui.Small().Measure(text, barkWidth)
	body := sized(max(width+12, 4*tailHeight), min(lines, barkLines)*smallPitch+7)
	body = body.Sub(image.Pt(body.Dx()/2, body.Dy()+tailHeight))
	inside := func(at image.Point) bool {
		corner := (at.X == body.Min.X || at.X == body.Max.X-1) && (at.Y == body.Min.Y || at.Y == body.Max.Y-1)
		return at.In(body) && !corner || at.Y >= body.Max.Y && at.Y < 0 && max(at.X, -at.X) < -at.Y
	}
	p, r := &pane{Canvas: h.Canvas}, image.Rect(body.Min.X, body.Min.Y, body.Max.X, 0)
	p.resize(r)
	p.Cover(p.picture, r, p.Parchment)
	p.Blitter.Shade(p.picture, r, 0xFFFF, blitter.Opaque/4)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if !inside(image.Pt(x-1, y)) || !inside(image.Pt(x+1, y)) || !inside(image.Pt(x, y-1)) || !inside(image.Pt(x, y+1)) {
				p.picture.Set(x, y, ui.Ink)
			}
		}
	}
	for i, l := range wrap(ui.Small(), text, barkWidth)[:min(lines, barkLines)] {
		p.Pen(ui.Small(), ui.Ink).Centred(p.picture, body, body.Min.Y+(i+1)*smallPitch, l.text)
	}
	h.report(p.cut(func(at image.Point) uint8 {
		if inside(at) {
			return 0xFF
		}
		return 0
	}))
	return p
}

// addFloat starts under any that have only just left the same place.
func (h *HUD) addFloat(id world.PropID, text string) {
	o := &h.overhead
	at, seen := h.display.Above(h.outermost(id), view.Now)
	if !seen || len(o.floats) == mostOverhead {
		return
	}
	at = at.Add(h.display.View.Camera(view.Now))
	for _, f := range o.floats {
		if other := f.from.Sub(image.Pt(0, f.age)); at.Sub(other).In(image.Rect(-cellSide, -smallPitch, cellSide, smallPitch)) {
			at.Y = other.Y + smallPitch
		}
	}
	color := ui.Gold
	if id == world.Hero && strings.HasPrefix(text, "-") { // to tell blows taken from blows given
		color = worseColor
	}
	o.floats = append(o.floats, float{text: text, color: color, from: at})
}

func (h *HUD) updateOverhead() {
	o := &h.overhead
	if !h.Modal() {
		for i := range o.barks {
			o.barks[i].left--
		}
		for i := range o.floats {
			o.floats[i].age++
		}
	}
	o.barks = slices.DeleteFunc(o.barks, func(b bark) bool { return b.left <= 0 || h.sim.Hurry() > 0 })
	o.floats = slices.DeleteFunc(o.floats, func(f float) bool { return f.age >= floatTicks })
	o.hurt = h.appendCharacters(o.hurt[:0], func(c *world.Character) bool {
		health := gaugeOf(c, 0)
		return !c.Dead && health.Value < health.Most
	})
	h.updateOffer()
	if o.labels = o.labels[:0]; o.labelling {
		o.seen = h.appendSeen(o.seen[:0], h.cellsInView())
		for _, id := range o.seen {
			if id != world.Hero {
				o.labels = h.appendLabel(o.labels, id, h.title(id))
			}
		}
	}
}

// appendLabel puts text over a prop, and above any labels that are in its way.
func (h *HUD) appendLabel(labels []label, id world.PropID, text string) []label {
	at, _ := h.display.Above(id, view.Now)
	size := image.Pt(ui.Small().Width(text)+6, labelHeight)
	area := image.Rectangle{Max: size}.Add(confine(at.Sub(image.Pt(size.X/2, size.Y+2)), size, h.play))
	for i := 0; i < len(labels); i++ {
		if labels[i].area.Overlaps(area) {
			area, i = area.Sub(image.Pt(0, area.Max.Y-labels[i].area.Min.Y+1)), -1
		}
	}
	return append(labels, label{id, text, area, at})
}

func (o *overhead) labelAt(at image.Point) world.PropID {
	for _, l := range o.labels {
		if at.In(l.area) {
			return l.prop
		}
	}
	return world.NoProp
}
