package hud

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/settings"
)

const labelHeight = 14

// healthBar is from the top of a character.
var healthBar = image.Rect(-16, -6, 16, -1)

// labels is the names and the health bars over things on the map.
type labels struct {
	*env
	hurt    []world.PropID
	names   []label
	showAll bool      // each thing in view has its name
	latched bool      // the names stay, with no key held
	offer   label     // what the Use control would do, for a player who is not pointing
	offered ui.Digest // what its text was made from
}

type label struct {
	prop world.PropID
	text string
	area image.Rectangle // on the screen, at the latest tick
	over image.Point     // the top of its prop then
}

func (l *labels) handle(in *input.State) {
	held := l.Devices.bindings.Held(in, settings.Names)
	l.latched = l.latched != l.Devices.clicked[settings.Names] && !held // a click cannot be held
	l.showAll = held || l.latched
}

// update takes whether a gamepad's A is taken for something else.
func (l *labels) update(taken bool) {
	l.hurt = l.view.appendCharacters(l.hurt[:0], func(c *world.Character) bool { return !c.Dead && healthOf(c).Value < healthOf(c).Most })
	l.updateOffer(taken)
	if l.names = l.names[:0]; l.showAll {
		for _, id := range l.view.within(l.view.cells()) {
			l.names = append(l.names, l.view.newLabel(id, l.title(id), l.names))
		}
	}
}

// updateOffer labels the nearest thing with what the Use control would do to it, clear of the hero's head.
func (l *labels) updateOffer(taken bool) {
	id, key := world.NoProp, ""
	if !taken && !l.Devices.pointing() && !l.sim.Modal() && !l.showAll && l.sim.Hurry() == 0 && !l.world.Character(world.Hero).Dead {
		id = l.inReach()
	}
	if id == l.orders.searched() && !l.orders.wantsThing() { // its window shows the key
		id = world.NoProp
	}
	if id != world.NoProp { // naming a key asks the window system
		key = l.Devices.Name(settings.Use)
	}
	if key == "" {
		l.offer, l.offered = label{}, 0
		return
	}
	does := l.firstVerb(id).name
	if l.orders.wantsThing() {
		does = "Choose"
	}
	if now := l.propDigest(id).Text(key).Text(does); now != l.offered {
		l.offer.text, l.offered = l.title(id)+"  ["+key+"] "+l.Theme.Translate(does), now
	}
	l.offer = l.view.newLabel(id, l.offer.text, nil)
	l.offer.area = l.offer.area.Add(image.Pt(0, healthBar.Min.Y))
	head := l.view.body(world.Hero, view.Now)
	if head.Max.Y -= head.Dy() / 2; l.offer.area.Overlaps(head) {
		l.offer.area = l.offer.area.Add(image.Pt(0, head.Min.Y+healthBar.Min.Y-1-l.offer.area.Max.Y))
	}
}

// newLabel puts text over a prop, and above any other labels that are in its way.
func (v *viewport) newLabel(id world.PropID, text string, others []label) label {
	at, _ := v.display.Above(id, view.Now)
	size := image.Pt(v.fonts.Small().Width(text)+6, labelHeight)
	area := ui.Confine(size, at.Sub(image.Pt(size.X/2, size.Y+2)), v.area)
	for i := 0; i < len(others); i++ {
		if others[i].area.Overlaps(area) {
			area, i = area.Sub(image.Pt(0, area.Max.Y-others[i].area.Min.Y+1)), -1
		}
	}
	return label{id, text, area, at}
}

func (l *labels) propAt(at image.Point) world.PropID {
	for _, name := range l.names {
		if at.In(name.area) {
			return name.prop
		}
	}
	return world.NoProp
}

// addTo lists all but the offer. It takes the prop that the pointer is over.
func (l *labels) addTo(list *ui.DisplayList, pointedAt world.PropID, between int) {
	for _, id := range l.hurt {
		if at, seen := l.view.display.Above(id, between); seen {
			healthOf(l.world.Character(id)).Bar(healthBar.Add(at), list.Shade)
		}
	}
	for _, name := range l.names {
		color := ui.Chalk
		if _, lives := name.prop.Actor(); lives || name.prop == pointedAt {
			color = ui.Gold
		}
		name.addTo(list, l.view, color, between)
	}
}

// addTo moves the label with its prop since the tick that placed it.
func (l label) addTo(list *ui.DisplayList, v *viewport, color framebuf.Color, between int) {
	if at, seen := v.display.Above(l.prop, between); seen && l.prop != world.NoProp {
		area := l.area.Add(at.Sub(l.over))
		list.Shade(area, ui.Night, blitter.Opaque*2/3)
		list.Text(v.fonts.Small(), color, ui.Baseline(area).Add(image.Pt(3, 0)), l.text)
	}
}
