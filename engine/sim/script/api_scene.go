package script

import (
	"io/fs"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	defaultFade  = 20 // ticks
	defaultShake = 4  // pixels
)

// sceneFunctions play scenes, and shake the picture.
var sceneFunctions = functions{
	"scene(steps)": noResult(func(c call) {
		var steps []sceneStep
		for _, element := range c.arg(0).list(maxSceneSteps) {
			steps = append(steps, element.step())
		}
		c.spend(functionSteps * len(steps))
		c.memory.take(stepsSize(steps))
		c.Stage.add(steps)
		if c.Runner.current().inConversation && c.board.Conversation != nil {
			c.Conversations.current().Over = true
		}
	}),
	"in_scene()":            boolResult(func(c call) bool { return c.board.Scene != nil }),
	"shake(ticks, pixels?)": noResult(func(c call) { c.Stage.startShake(shakeOf(c)) }),
}

// stepFunctions make the steps of a scene.
var stepFunctions = functions{
	"camera(place, ticks?, wait?)": func(c call) starlark.Value {
		at, id := c.arg(0).place()
		return newStep(sceneStep{Kind: cameraStep, Prop: id, Spot: at, Ticks: c.arg(1).orInt(0).sceneTicks(), Alongside: !c.onByDefault(2)})
	},
	"fade_out(ticks?)": fadeTo(prompt.Black),
	"fade_in(ticks?)":  fadeTo(0),
	"picture(file:picture)": func(c call) starlark.Value {
		file := c.arg(0).orBlank().word()
		if file != "" && !fs.ValidPath(file) {
			sandbox.Refuse(`file is %s, and must be a path within the game's folder, such as "art/map.png"`, c.arg(0).Value)
		}
		return newStep(sceneStep{Kind: pictureStep, Text: file})
	},
	"caption(text:keys, ticks?)":     func(c call) starlark.Value { return lineOf(world.NoProp, c.arg(0), c.arg(1)) },
	"speech(who, text:keys, ticks?)": func(c call) starlark.Value { return lineOf(c.arg(0).id(), c.arg(1), c.arg(2)) },
	"direct(who, tasks, wait?)": func(c call) starlark.Value {
		tasks := c.arg(1).tasks()
		if len(tasks) > schedule.MaxTasks {
			sandbox.Refuse("there are %d tasks, and the limit is %d", len(tasks), schedule.MaxTasks)
		}
		return newStep(sceneStep{Kind: directStep, Prop: c.arg(0).character().ID, Tasks: tasks, Alongside: !c.onByDefault(2)})
	},
	"cue_sound(name:effect, at?, pitch?)": func(c call) starlark.Value {
		s := sceneStep{Kind: soundStep, Text: c.arg(0).word(), Amount: c.arg(2).orInt(0).between(-maxPitch, maxPitch)}
		s.Spot.Level = world.Nowhere
		if c.arg(1).given() {
			s.Spot, s.Prop = c.arg(1).place()
		}
		return newStep(s)
	},
	"cue_shake(ticks, pixels?)": func(c call) starlark.Value {
		ticks, pixels := shakeOf(c)
		return newStep(sceneStep{Kind: shakeStep, Ticks: ticks, Amount: pixels})
	},
}

func shakeOf(c call) (ticks, pixels int) {
	return c.arg(0).sceneTicks(), c.arg(1).orInt(defaultShake).between(0, maxShake)
}

func fadeTo(darkness int) function {
	return func(c call) starlark.Value {
		return newStep(sceneStep{Kind: fadeStep, Amount: darkness, Ticks: c.arg(0).orInt(defaultFade).sceneTicks()})
	}
}

func lineOf(speaker world.PropID, text, ticks argument) starlark.Value {
	s := sceneStep{Kind: lineStep, Prop: speaker, Text: text.textUpTo(maxLine)}
	if s.Text == "" {
		sandbox.Refuse("the text is blank")
	}
	if ticks.given() {
		s.Ticks = ticks.between(1, maxSceneTicks)
	}
	return newStep(s)
}

func (a argument) sceneTicks() int { return a.between(0, maxSceneTicks) }

// step is a sceneStep as a script holds it.
type step struct {
	sandbox.Opaque
	sceneStep
}

func newStep(s sceneStep) starlark.Value { return &step{sceneStep: s} }

func (s *step) String() string { return "<step>" }
func (s *step) Type() string   { return "step" }

// step also takes a task, as the hero's. The scene itself waits and signals, so that it can when the hero is dead.
func (a argument) step() sceneStep {
	if !a.given() {
		sandbox.Refuse("one of the steps is None: a function such as sound or shake acts at once, so use cue_sound, cue_shake or signal")
	}
	t, isTask := a.Value.(*task)
	switch {
	case !isTask:
		return as[*step](a, "step or task").sceneStep
	case t.Kind == schedule.Signal:
		return sceneStep{Kind: signalStep, Call: t.Call}
	case t.Kind == schedule.Act && t.Action == world.Stand && t.Name == "" && t.Target == world.NoProp && !t.Faces:
		return sceneStep{Kind: waitStep, Ticks: min(t.Ticks, maxSceneTicks)}
	}
	return sceneStep{Kind: directStep, Prop: world.Hero, Tasks: []schedule.Task{t.Task}}
}
