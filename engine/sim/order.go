package sim

import (
	"fmt"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// An order is a command for which the hero may have to walk. On the way it is
// a job that ends in a signal, so that the planner saves it.
const (
	orderJob    = "order"
	arrivedCall = ":arrived" // no script's function has such a name
	failedCall  = ":failed"

	cannotReach = "You cannot reach that."
	talkReach   = 2 * world.CellSize // across a counter
)

func (h *controller) order(c Command) {
	walks, ok := h.walksFor(c)
	if !ok {
		h.scripts.Notices.Tell(cannotReach)
		return
	}
	h.scripts.SetTarget(nil)
	h.stop()
	for len(walks) > 0 && h.alreadyAt(walks[0]) {
		walks = walks[1:]
	}
	if len(walks) == 0 {
		h.carryOut(c)
		return
	}
	arrive := schedule.Task{Kind: schedule.Signal, Call: world.Call{Function: arrivedCall, Args: []world.Value{
		{Kind: world.IntValue, Int: int64(c.Verb)}, propValue(c.Prop), propValue(c.Target),
		h.placeOf(c),
	}}}
	job := schedule.Job{Name: orderJob, Tasks: append(walks, arrive), Failed: world.Call{Function: failedCall}}
	if h.planner.Interrupt(world.Hero, job) != nil {
		h.scripts.Notices.Tell(cannotReach)
	}
}

// placeOf returns the spot that an order names, or None.
func (h *controller) placeOf(c Command) world.Value {
	if c.Verb != UseAt && c.Verb != Drop {
		return world.Value{}
	}
	at, _ := h.spotOnLevel(c.Pos)
	return world.Value{Kind: world.SpotValue, Spot: at}
}

// arrived checks an order again, since the world has moved on during the walk.
func (h *controller) arrived(args []world.Value) {
	if len(args) != 4 {
		return // from a damaged save
	}
	c := Command{Verb: Verb(args[0].Int), Prop: args[1].Prop, Target: args[2].Prop, Pos: args[3].Spot.Pos}
	if _, ok := h.walksFor(c); ok && h.placeOf(c).Spot == args[3].Spot {
		h.carryOut(c)
	} else {
		h.scripts.Notices.Tell(cannotReach)
	}
}

// walksFor returns where an order takes the hero, or false if it cannot be done.
func (h *controller) walksFor(c Command) (walks []schedule.Task, ok bool) {
	first := h.access(c.Prop)
	if first == world.NoProp || !suits(c.Verb, h.world.Prop(c.Prop)) {
		return nil, false
	}
	toProp := schedule.Task{Kind: schedule.Go, Target: first, Range: world.Reach}
	if h.canTalkTo(first) {
		toProp.Range = talkReach
	}
	onward := schedule.Task{Kind: schedule.Go, Range: world.Reach}
	switch c.Verb {
	case UseAt, Drop:
		onward.Spot, ok = h.spotOnLevel(c.Pos)
	case UseOn, Put:
		if onward.Target = h.access(c.Target); onward.Target == world.NoProp && c.Verb == Put {
			onward.Target = h.accessInside(c.Target)
		}
		ok = onward.Target != world.NoProp
	default:
		return []schedule.Task{toProp}, true
	}
	if onward.Target == world.Hero || (c.Verb == UseOn || c.Verb == UseAt) && h.ranged(c.Prop) {
		return []schedule.Task{toProp}, ok
	}
	return []schedule.Task{toProp, onward}, ok
}

// suits reports whether a verb makes sense for a prop. The rules decide the rest.
func suits(verb Verb, p *world.Prop) bool {
	switch verb {
	case Use:
		return true
	case UseOn, UseAt:
		return p.Object != nil
	case Remove:
		return p.Where == world.Worn
	case Take, Drop, Put, Wear:
		return p.Where != world.Known && p.ID != world.Hero
	}
	return false
}

func (h *controller) ranged(id world.PropID) bool {
	object := h.world.Prop(id).Object
	return object != nil && object.Traits["ranged"].Int != 0
}

func (h *controller) alreadyAt(walk schedule.Task) bool {
	if walk.Target == world.NoProp {
		return h.isBeside(walk.Spot)
	}
	return walk.Target == world.Hero || h.world.Within(world.Hero, walk.Target, walk.Range)
}

// orderMessages are what each order but Use sends to its prop.
var orderMessages = map[Verb]script.Message{
	UseOn: script.UseOn, UseAt: script.UseAt, Take: script.Take, Drop: script.Drop, Put: script.Put, Wear: script.Wear, Remove: script.Remove,
}

// carryOut turns the hero toward what an order is done to, and does it.
func (h *controller) carryOut(c Command) {
	toward, args := h.world.Locate(c.Prop).Pos, []world.Value{propValue(world.Hero)}
	switch c.Verb {
	case UseAt, Drop:
		toward, args = c.Pos, append(args, h.placeOf(c))
	case UseOn, Put:
		toward, args = h.world.Locate(c.Target).Pos, append(args, propValue(c.Target))
	}
	h.world.Face(heroActor, toward)
	if c.Verb == Use {
		h.use(c.Prop)
	} else {
		h.scripts.Send(orderMessages[c.Verb], c.Prop, args...)
	}
}

func (h *controller) use(id world.PropID) {
	on, at := h.scripts.Owns(id, script.UseOn), h.scripts.Owns(id, script.UseAt)
	switch {
	case h.canTalkTo(id):
		h.scripts.Conversations.Begin(id)
	case (on || at) && !h.scripts.Owns(id, script.Use):
		question := prompt.UseOnWhat
		if !on {
			question = prompt.UseWhere
		}
		h.scripts.SetTarget(&prompt.Target{Prop: id, Text: fmt.Sprintf(question, h.scripts.NameOf(h.world.Prop(id))), On: on, At: at})
	default:
		h.scripts.Send(script.Use, id, propValue(world.Hero))
	}
}
