package script

import (
	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	defaultTimeout = int(10 * world.Minute)
	jointTimeout   = int(30 * world.Minute)
)

// taskFunctions make the tasks that a character's queue, interrupt and then take.
var taskFunctions = functions{
	"go(place, reach?)": func(c call) starlark.Value {
		return taskAt(schedule.Task{Kind: schedule.Go, Range: c.arg(1).orInt(1).length()}, c.arg(0))
	},
	"act(action:action, ticks, facing?:prop) at load": func(c call) starlark.Value {
		t := taskPlaying(schedule.Task{Kind: schedule.Act, Ticks: c.arg(1).ticks()}, c.arg(0))
		if !c.arg(2).given() {
			return newTask(t)
		}
		_, t.Faces = c.arg(2).Value.(spot)
		return taskAt(t, c.arg(2))
	},
	"wait(ticks) at load": func(c call) starlark.Value {
		return newTask(schedule.Task{Kind: schedule.Act, Action: world.Stand, Ticks: c.arg(0).ticks()})
	},
	"rest(seat, action:action, ticks)": func(c call) starlark.Value {
		return newTask(taskPlaying(schedule.Task{Kind: schedule.Rest, Target: c.arg(0).id(), Ticks: c.arg(2).ticks()}, c.arg(1)))
	},
	"roam(about, cells)": func(c call) starlark.Value {
		return taskAt(schedule.Task{Kind: schedule.Roam, Range: c.arg(1).length()}, c.arg(0))
	},
	"flee(prop, cells)": func(c call) starlark.Value {
		return newTask(schedule.Task{Kind: schedule.Flee, Target: c.arg(0).id(), Range: c.arg(1).length()})
	},
	"signal(fn:call.who, *args)": func(c call) starlark.Value {
		return newTask(schedule.Task{Kind: schedule.Signal, Call: c.arg(0).call(c.rest())})
	},
	"reserve(prop, timeout?)": func(c call) starlark.Value {
		return newTask(schedule.Task{Kind: schedule.Reserve, Target: c.arg(0).id(), Ticks: c.arg(1).timeout(defaultTimeout)})
	},
	"release(prop)": func(c call) starlark.Value {
		return newTask(schedule.Task{Kind: schedule.Release, Target: c.arg(0).id()})
	},
	"meet(other, name, timeout?)": func(c call) starlark.Value {
		return newTask(schedule.Task{
			Kind: schedule.Meet, Target: c.arg(0).character().ID, Name: c.arg(1).word(), Ticks: c.arg(2).timeout(defaultTimeout),
		})
	},
	"together(name, parts, timeout?, failed?)": together,
}

type task struct {
	sandbox.Opaque
	schedule.Task
}

func newTask(t schedule.Task) starlark.Value { return &task{Task: t} }

func (t *task) String() string { return "<task>" }
func (t *task) Type() string   { return "task" }

// taskPlaying gives a task an action. One that the content defines goes by its name, which a later version cannot renumber.
func taskPlaying(t schedule.Task, name argument) schedule.Task {
	if name.m.world == nil { // Compile's trial has no definitions, and the load for each game has
		name.word()
	} else if action := name.action(); action <= world.Work {
		t.Action = action
	} else {
		t.Name = name.m.world.Defs.Action(action).ID
	}
	return t
}

// taskAt gives a task a Target or a Spot.
func taskAt(t schedule.Task, place argument) starlark.Value {
	if at, id := place.place(); id != world.NoProp {
		t.Target = id
	} else {
		t.Spot = at
	}
	return newTask(t)
}

// timeout is never 0, which the planner would take to mean its own default.
func (a argument) timeout(fallback int) int { return max(a.orInt(fallback).ticks(), 1) }

func (a argument) tasks() []schedule.Task {
	elements := a.list(maxList)
	tasks := make([]schedule.Task, len(elements))
	for i, element := range elements {
		tasks[i] = as[*task](element, "task").Task
	}
	a.m.spend(functionSteps * len(tasks))
	return tasks
}

func job(name, tasks, failed argument) schedule.Job {
	j := schedule.Job{Name: name.word(), Tasks: tasks.tasks()}
	if failed.given() {
		j.Failed = failed.call(nil)
	}
	name.m.memory.take(j.Size())
	return j
}

func together(c call) starlark.Value {
	shares := as[*starlark.Dict](c.arg(1), "a dict of characters and their tasks")
	var parts []schedule.Part
	for who, tasks := range shares.Entries() {
		c.spend(2 * functionSteps)
		parts = append(parts, schedule.Part{Who: c.arg(1).with(who).character().ID, Job: job(c.arg(0), c.arg(1).with(tasks), c.arg(3))})
	}
	return starlark.Bool(c.planner.Join(c.arg(0).word(), c.arg(2).timeout(jointTimeout), parts...) == nil)
}
