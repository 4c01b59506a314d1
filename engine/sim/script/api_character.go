package script

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	maxFlags = 64
	// searchSteps is about what a look at every character costs, in the interpreter's steps.
	searchSteps = 100
)

// characterAttributes are those that only characters have.
var characterAttributes = map[string]attribute{
	"stats": {get: func(m *Machine, p *world.Prop) starlark.Value { return &m.storesOf(p.ID)[1] }},
	"age":   intAttribute(func(m *Machine, p *world.Prop) int { return m.world.Character(p.ID).Age }),
	"on":    propAttribute(func(m *Machine, p *world.Prop) world.PropID { return m.world.Character(p.ID).On }),
	"enemy": propAttribute(func(m *Machine, p *world.Prop) world.PropID {
		m.spend(searchSteps)
		return m.world.Enemy(p.ID)
	}),
	"doing": textAttribute(func(m *Machine, p *world.Prop) string { return m.planner.Doing(p.ID) }),
	"action": textAttribute(func(m *Machine, p *world.Prop) string {
		actor, _ := p.ID.Actor()
		return m.world.Defs.Action(m.world.Actors[actor].Action).ID
	}),
	"speed":  {get: speedOf, set: setSpeed},
	"outfit": textAttribute(outfitOf).setBy(setOutfit),
	"behaviour": textAttribute(func(m *Machine, p *world.Prop) string { return behaviourNames[m.world.Character(p.ID).Behaviour] }).
		setBy(func(m *Machine, p *world.Prop, to argument) {
			m.world.Character(p.ID).Behaviour = world.Behaviour(to.oneOf(behaviourNames))
		}),
	"foe": propAttribute(func(m *Machine, p *world.Prop) world.PropID { return m.world.Character(p.ID).Foe }).
		setBy(func(m *Machine, p *world.Prop, to argument) {
			foe := to.idOrNone()
			if foe != world.NoProp {
				foe = to.character().ID
			}
			m.world.Character(p.ID).Foe = foe
		}),
	"schedule": textAttribute(func(m *Machine, p *world.Prop) string { return m.planner.Timetable(p.ID) }).
		setBy(func(m *Machine, p *world.Prop, to argument) {
			m.spend(searchSteps)
			sandbox.Must(m.planner.SetTimetable(p.ID, asset.Fold(to.orBlank().word())))
		}),
}

// characterMethods are those that only characters have.
var characterMethods = functions{
	"has(flag)":           boolResult(func(c call) bool { return slices.Contains(c.self().character().Flags, c.arg(0).word()) }),
	"set_flag(flag, on?)": noResult(setFlag),
	"kill()":              noResult(func(c call) { c.world.Kill(c.self().id()) }),
	"revive()":            noResult(func(c call) { c.world.Revive(c.self().id()) }),
	"sees(other)":         boolResult(func(c call) bool { return c.world.Sees(c.self().id(), c.arg(0).id()) }),
	"hostile(other)":      boolResult(func(c call) bool { return c.world.Hostile(c.self().id(), c.arg(0).id()) }),
	"can_open(door)":      boolResult(func(c call) bool { return c.world.CanOpen(c.self().id(), c.arg(0).id()) }),
	"knows(kind:object)": func(c call) starlark.Value {
		object := c.arg(0).object()
		return c.firstHeld(func(p *world.Prop) bool { return p.Where == world.Known && p.Object == object }).Truth()
	},
	"worn(slot)": func(c call) starlark.Value {
		slot := c.arg(0).word()
		return c.firstHeld(func(p *world.Prop) bool { return p.Where == world.Worn && p.Object.Slot == slot })
	},
	"face(place)": noResult(func(c call) { c.world.Face(c.self().actor(), c.arg(0).spot().Pos) }),
	"flash(tint, ticks)": noResult(func(c call) {
		c.self().character().Flash = world.Flash{Tint: c.arg(0).tint(), Until: c.world.Ticks + c.arg(1).ticks()}
	}),
	"perform(action:action, ticks)": noResult(func(c call) {
		if action, ticks := c.arg(0).action(), c.arg(1).ticks(); !c.self().character().Dead {
			c.world.Perform(c.self().actor(), action, ticks)
		}
	}),
	"launch(kind:missile, at)": noResult(func(c call) { c.world.Launch(c.self().actor(), c.arg(0).missile(), c.arg(1).spot().Pos) }),

	"has_job(name)":                   boolResult(func(c call) bool { return c.planner.Has(c.self().id(), c.arg(0).word()) }),
	"queue(name, tasks, failed?)":     func(c call) starlark.Value { return c.addJob(c.planner.Queue) },
	"interrupt(name, tasks, failed?)": func(c call) starlark.Value { return c.addJob(c.planner.Interrupt) },
	"then(tasks)":                     continueJob,
	"cancel(name?)": noResult(func(c call) {
		c.spend(functionSteps)
		c.planner.Cancel(c.self().id(), c.arg(0).orBlank().word())
	}),
}

func setFlag(c call) {
	who, flag, on := c.self().character(), c.arg(0).word(), c.onByDefault(1)
	// The flags may still be the species' own, so they are copied.
	switch i, has := slices.BinarySearch(who.Flags, flag); {
	case on && !has && len(who.Flags) >= maxFlags:
		sandbox.Refuse("a character has %d flags at most", maxFlags)
	case on && !has:
		c.spend(len(who.Flags) / 2)
		who.Flags = slices.Insert(slices.Clone(who.Flags), i, flag)
	case !on && has:
		c.spend(len(who.Flags) / 2)
		who.Flags = slices.Delete(slices.Clone(who.Flags), i, i+1)
	}
}

// firstHeld returns the first prop that the receiver holds directly and that passes a test, or None.
func (c call) firstHeld(test func(*world.Prop) bool) starlark.Value {
	for _, id := range c.world.AppendContents(nil, c.self().id()) {
		if c.spend(1); test(c.world.Prop(id)) {
			return c.prop(id)
		}
	}
	return starlark.None
}

// addJob returns False for the dead, since any blow may kill between a script's look and its order.
func (c call) addJob(add func(world.PropID, schedule.Job) error) starlark.Value {
	who, j := c.self().character(), job(c.arg(0), c.arg(1), c.arg(2))
	if who.Dead {
		return starlark.False
	}
	sandbox.Must(add(who.ID, j))
	return starlark.True
}

func continueJob(c call) starlark.Value {
	who, tasks := c.self().character(), c.arg(0).tasks()
	if who.Dead {
		return starlark.False
	}
	c.memory.take(schedule.Job{Tasks: tasks}.Size())
	sandbox.Must(c.planner.Continue(who.ID, tasks...))
	return starlark.True
}
