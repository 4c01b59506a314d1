package hud

import (
	"cmp"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
)

// picker lets a gamepad choose something in view, or a place. The world waits meanwhile.
type picker struct {
	desktop *desktop
	request *pickRequest   // nil unless the player is choosing
	target  *prompt.Target // the script's request that was last seen

	props []world.PropID // to choose among, the likeliest first
	prop  world.PropID   // NoProp while a place is being chosen
	place image.Point    // on the screen
}

// pickRequest says what may be chosen. Either of its pairs may be blank.
type pickRequest struct {
	scripted bool // it stands for the board's Target

	accepts func(world.PropID) bool
	onProp  func(world.PropID) // nil means that the prop's own verbs are offered

	placeVerb string
	onPlace   func(world.Pos)
}

func (p *picker) begin(r pickRequest) {
	d := p.desktop
	p.props, p.prop, p.place = nil, world.NoProp, d.view.onScreen(d.hero().Pos, view.Now)
	if r.accepts != nil {
		p.props = slices.DeleteFunc(slices.Clone(d.view.within(d.view.cells())), func(id world.PropID) bool { return !r.accepts(id) })
		slices.SortStableFunc(p.props, func(a, b world.PropID) int {
			return cmp.Or(p.rank(a)-p.rank(b), d.squaredDistance(a)-d.squaredDistance(b))
		})
	}
	if r.scripted && r.accepts != nil {
		p.props = append(p.props, world.Hero)
	}
	if p.request = &r; len(p.props) > 0 {
		p.prop = p.props[0]
	}
}

// rank puts enemies first, and what there is nothing to do with last.
func (p *picker) rank(id world.PropID) int {
	if c := p.desktop.world.Character(id); c != nil && p.desktop.hostile(c) {
		return 0
	} else if p.desktop.idle(id) {
		return 2
	}
	return 1
}

// lookAround offers all that is in view, and any place to walk to.
func (p *picker) lookAround() {
	p.begin(pickRequest{accepts: func(world.PropID) bool { return true }, placeVerb: "Walk there", onPlace: p.desktop.orders.walkTo})
}

// placings are the entries of a thing's menu that stand in for dragging it.
func (p *picker) placings(id world.PropID) (entries []menuEntry) {
	const mostHolders = 6
	d := p.desktop
	thing := d.thing(id)
	if thing == nil || thing.Object.Fixed || isKnown(thing) {
		return nil
	}
	var holders []world.PropID
	for _, w := range d.sim.Board.Windows {
		for _, widget := range w.Widgets {
			if widget.Kind == prompt.Contents {
				holders = append(holders, widget.Of)
			}
		}
	}
	holders = append(holders, d.contents(world.Hero, func(bag *world.Prop) bool { return bag.Object.Holds > 0 && !slices.Contains(holders, bag.ID) })...)
	for _, holder := range holders {
		if holder != id && (thing.Where == world.OnMap || holder != thing.Holder) && len(entries) < mostHolders {
			entries = append(entries, menuEntry{d.Theme.Sprintf("Put in: %s", d.name(holder)), func() { d.orders.put(id, holder) }})
		}
	}
	isSurface := func(other world.PropID) bool { return d.thing(other) != nil && d.thing(other).Object.Surface > 0 }
	return append(entries, menuEntry{"Give or place…", func() {
		d.inventory.close()
		p.begin(pickRequest{
			accepts: func(other world.PropID) bool { return other != id && (d.receives(other) || isSurface(other)) },
			onProp: func(other world.PropID) {
				if d.receives(other) {
					d.orders.put(id, other)
				} else {
					d.orders.drop(id, d.world.Locate(other).Pos)
				}
			},
			placeVerb: "Put it there", onPlace: func(at world.Pos) { d.orders.drop(id, d.orders.reachable(at)) },
		})
	}})
}

// update takes up a script's request for a target, for which the pack gets out of the way. If the player opens that again, it has the focus.
func (p *picker) update() {
	d := p.desktop
	target := d.sim.Board.Target
	if !d.Devices.focusing() || d.modal != nil || d.sim.Hurry() > 0 {
		p.request, p.target = nil, nil
		return
	}
	if target != p.target {
		if p.target, p.request = target, nil; target != nil {
			d.inventory.close()
		}
	}
	if target != nil && d.isOpen(d.inventory) {
		p.request = nil
	} else if target != nil && p.request == nil {
		r := pickRequest{scripted: true}
		if target.On {
			r.accepts, r.onProp = func(id world.PropID) bool { return id != target.Prop }, d.orders.useOn
		}
		if target.At {
			r.placeVerb, r.onPlace = "Choose", func(at world.Pos) { d.orders.do(sim.Command{Verb: sim.UseAt, Prop: target.Prop, Pos: at}) }
		}
		p.begin(r)
	}
}

// cancel reports whether the player was choosing for some reason of their own.
func (p *picker) cancel() bool {
	own := p.request != nil && !p.request.scripted && p.desktop.menu == nil
	if own {
		p.request = nil
	}
	return own
}

// switchButton changes between choosing a thing and a place. Y is the pack's while a script asks, and X the menu's otherwise.
func (p *picker) switchButton() input.PadButton {
	if p.request.scripted {
		return input.PadX
	}
	return input.PadY
}

func (p *picker) handle(in *input.State) {
	d, r := p.desktop, p.request
	d.Devices.reserve(p.switchButton())
	switch move := d.Devices.move; {
	case in.Pressed(input.PadA):
		p.choose()
	case in.Pressed(p.switchButton()) && p.prop != world.NoProp && r.onPlace != nil:
		p.prop, p.place = world.NoProp, d.view.onScreen(d.world.Locate(p.prop).Pos, view.Now)
	case in.Pressed(p.switchButton()) && len(p.props) > 0:
		p.prop = p.props[0]
	case p.prop == world.NoProp:
		steering := cmp.Or(dPad(in), octant(in.Tilt(input.LeftStick)))
		p.place = ui.Confine(image.Pt(1, 1), p.place.Add(steering.Mul(cursorSpeed)), d.play).Min
	case in.Pressed(input.PadX) && r.onProp == nil:
		p.request = nil
		d.openMenu(p.prop, ui.Centre(d.view.headOf(p.prop)), p.placings(p.prop)...)
	case move.Turn != 0:
		p.prop = p.props[ui.Cycle(slices.Index(p.props, p.prop), move.Turn, len(p.props))]
	case move.Step != image.Point{}:
		from, least := d.view.headOf(p.prop), -1
		for _, id := range p.props {
			if cost, ahead := stepCost(from, d.view.headOf(id), move.Step); ahead && (least < 0 || cost < least) {
				p.prop, least = id, cost
			}
		}
	}
}

func (p *picker) choose() {
	d, r := p.desktop, p.request
	switch p.request = nil; {
	case p.prop == world.NoProp && r.onPlace != nil:
		r.onPlace(d.view.placeAt(world.NoProp, p.place))
	case p.prop == world.NoProp:
	case r.onProp != nil:
		r.onProp(p.prop)
	default:
		d.act(d.firstVerb(p.prop), p.prop)
	}
}

// headOf returns the pixel of the screen at the top of a prop.
func (v *viewport) headOf(id world.PropID) image.Rectangle {
	at, _ := v.display.Above(id, view.Now)
	return ui.Box(at.X, at.Y, 1, 1)
}

func (p *picker) hover() hover {
	const clearance = 20
	if p.request == nil || p.prop == world.NoProp {
		return hover{}
	}
	return hover{prop: p.prop, beside: p.desktop.view.headOf(p.prop).Inset(-clearance)}
}

func (p *picker) prompts() (does buttonPrompts) {
	r, other := p.request, ""
	if r == nil {
		return does
	}
	does.a, does.b = r.placeVerb, "Cancel"
	if p.prop != world.NoProp {
		if does.a, does.shoulders = "Choose", "Next"; r.onProp == nil {
			does.a, does.x = p.desktop.firstVerb(p.prop).name, "More"
		}
		if r.onPlace != nil {
			other = "A place"
		}
	} else if len(p.props) > 0 {
		other = "A thing"
	}
	if does.y = other; r.scripted {
		does.x, does.y, does.pack = other, "", r.accepts != nil
	}
	return does
}

func (p *picker) addTo(list *ui.DisplayList) {
	if p.request != nil && p.prop == world.NoProp {
		addCrosshairs(list, p.place)
	} else if p.request != nil {
		list.Arrow(p.desktop.view.headOf(p.prop).Min.Add(image.Pt(0, healthBar.Min.Y-2)), image.Pt(0, 1))
	}
}
