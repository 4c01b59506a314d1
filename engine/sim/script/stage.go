package script

import (
	"fmt"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	partJob = "scene"   // of a character who is doing as directed
	idleJob = "standby" // under it, which keeps them from their routine until the scene ends

	partTicks   = 1000 // that a part may take, beyond those that its tasks name
	returnTicks = 25   // for the camera to come back
	stepsAtOnce = 256  // in one Run, since signals may add steps without end
)

// Stage plays scenes, one step after another, and shakes the picture.
//
// A scene takes the same ticks whether it is watched or skipped: the world stops for a line
// that waits for the player, and skipping only reads such lines at once and hurries the rest.
type Stage struct {
	m      *Machine
	scene  *SceneState // nil if none is playing; the board shows its Shown
	shake  Shake
	camera world.Camera // which the world points to during a scene

	signalling bool // a step's function has yet to return
	added      int  // how many steps it has put next
}

// add puts steps next if they come from the scene's own signal, and otherwise makes a scene of them, after any others.
func (s *Stage) add(steps []sceneStep) {
	if s.scene == nil {
		s.m.Hurry = 0
		s.m.SetTarget(nil)
		s.m.planner.Cancel(world.Hero, "")
		s.m.world.Stop(0)
		s.show(&SceneState{Shot: shot{Follows: world.Hero, Left: -1}})
	}
	switch left := s.scene.Steps; {
	case len(left)+len(steps) > maxSceneSteps:
		sandbox.Refuse("%d steps would be waiting to be played, and the limit is %d", len(left)+len(steps), maxSceneSteps)
	case s.signalling:
		s.scene.Steps = slices.Insert(left, s.added, steps...)
		s.added += len(steps)
	default:
		s.scene.Steps = append(append(left, steps...), sceneStep{Kind: closeStep})
	}
}

func (s *Stage) show(scene *SceneState) {
	s.scene, s.m.board.Scene = scene, nil
	if scene != nil {
		s.m.board.Scene = &scene.Shown
	}
	s.aim()
}

func (s *Stage) size() int64 {
	if s.scene == nil {
		return 0
	}
	return stepsSize(s.scene.Steps)
}

// Tick begins a tick of the world, whose clock stands in a scene unless time is being passed. Run must end it.
func (s *Stage) Tick() {
	s.m.world.Timeless = s.scene != nil && s.m.Hurry == 0
	if s.shake.Left--; s.shake.Left <= 0 {
		s.shake = Shake{}
	}
	if scene := s.scene; scene != nil {
		scene.Age++
		scene.Shot.Left = max(scene.Shot.Left-1, -1)
		if scene.Begun {
			scene.Elapsed++
		}
	}
}

// Run plays the steps that are due, up to one that takes time or asks the player something.
func (s *Stage) Run() {
	s.m.world.Timeless = false
	for n := 0; s.scene != nil && n < stepsAtOnce; n++ {
		scene := s.scene
		if s.m.board.Asking() {
			scene.Shown.Skipping = false // the player must see what they are answering
			break
		}
		if scene.Age > maxSceneTicks {
			s.m.Notices.fault("a scene was stopped: it has lasted ten minutes, which is the limit")
			scene.Steps = nil
		}
		if len(scene.Steps) == 0 {
			s.release()
			s.show(nil)
		} else if !s.play(scene.Steps[0]) {
			break
		}
	}
	s.aim()
}

// Next ends the line that is showing, if there is one.
func (s *Stage) Next() {
	if scene := s.scene; scene != nil && scene.Begun && len(scene.Steps) > 0 && scene.Steps[0].Kind == lineStep {
		s.dropStep()
	}
}

// Skip has the rest of the scene hurried, up to anything that the player is asked.
func (s *Stage) Skip() { s.scene.Shown.Skipping = true }

func (s *Stage) dropStep() {
	scene := s.scene
	scene.Steps, scene.Begun, scene.Elapsed = scene.Steps[1:], false, 0
	scene.Shown.Text, scene.Shown.Speaker, scene.Shown.Waiting = "", world.NoProp, false
	scene.Age++
}

// play does what the present step has to do by now, and reports whether it is over.
func (s *Stage) play(step sceneStep) bool {
	scene := s.scene
	first, over := !scene.Begun, scene.Elapsed >= step.Ticks
	scene.Begun, scene.Shown.Waiting = true, false
	switch step.Kind {
	case signalStep:
		s.dropStep()
		s.signal(step.Call)
		return true
	case closeStep:
		s.dropStep()
		s.close()
		return true
	case cameraStep:
		if first {
			s.moveCamera(step)
		}
		over = step.Alongside || scene.Shot.Left <= 0
	case fadeStep:
		if over {
			scene.Shown.Darkness = step.Amount
		} else if !first {
			s.fade(step)
		}
	case pictureStep:
		scene.Shown.Picture = step.Text
	case lineStep:
		over = s.speak(step, first)
	case directStep:
		over = s.direct(step)
	case soundStep:
		s.sound(step)
	case shakeStep:
		s.startShake(step.Ticks, step.Amount)
		over = true
	}
	if over {
		s.dropStep()
	}
	return over
}

// fade moves the darkness evenly, and gives the same however often it is called in a tick.
func (s *Stage) fade(step sceneStep) {
	shown, away := &s.scene.Shown, prompt.Black*(step.Ticks-s.scene.Elapsed)/step.Ticks
	shown.Darkness = min(max(shown.Darkness, step.Amount-away), step.Amount+away)
}

func (s *Stage) signal(call world.Call) {
	f := s.m.fiberFor(call)
	if f == nil {
		return
	}
	s.signalling, s.added = true, 0
	f.args = s.m.appendValues(append(f.args, s.m.prop(world.Hero)), call.Args)
	f.then = func(bool) { s.signalling = false }
	s.m.Runner.start(f)
}

// close puts next the steps that give the player back the view of the hero, as far as any are needed.
// None are once the game has ended.
func (s *Stage) close() {
	if s.m.Outcome != "" {
		return
	}
	scene := s.scene
	steps := []sceneStep{{Kind: pictureStep}}
	if scene.Shot.Follows != world.Hero || scene.Shot.Left > 0 {
		back := sceneStep{Kind: cameraStep, Prop: world.Hero}
		if scene.Shown.Darkness < prompt.Black && scene.Shown.Picture == "" {
			back.Ticks = returnTicks
		}
		steps = append(steps, back)
	}
	if scene.Shown.Darkness > 0 {
		steps = append(steps, sceneStep{Kind: fadeStep, Ticks: defaultFade})
	}
	scene.Steps = slices.Insert(scene.Steps, 0, steps...)
}

// speak shows a line. One that waits for the player stops the world, once the scene has come to rest.
func (s *Stage) speak(step sceneStep, first bool) (over bool) {
	scene := s.scene
	if first {
		scene.Shown.Text, scene.Shown.Speaker = step.Text, step.Prop
		scene.Shown.Lines++
	}
	if step.Ticks > 0 {
		return scene.Elapsed >= step.Ticks
	}
	moving := s.shake.Left > 0 || scene.Shot.Left > 0 || slices.ContainsFunc(scene.Cast, s.acting)
	scene.Shown.Waiting = !moving || scene.Elapsed >= partTicks
	return scene.Shown.Waiting && scene.Shown.Skipping
}

func (s *Stage) acting(who world.PropID) bool { return s.m.planner.Has(who, partJob) }

// direct waits for any earlier part of a character's, and then gives them the next. If the scene is to wait
// for that too, the step stays, with no tasks. A part that fails, or takes too long, is just over.
func (s *Stage) direct(step sceneStep) (over bool) {
	scene, planner, who := s.scene, s.m.planner, step.Prop
	if s.acting(who) && scene.Elapsed < partTicks+step.Ticks {
		return false
	}
	planner.Cancel(who, partJob)
	if s.m.world.Living(who) == nil {
		return true
	}
	if !slices.Contains(scene.Cast, who) {
		scene.Cast = append(scene.Cast, who)
	}
	if who != world.Hero {
		// It is given anew, since a job that has begun would walk back to where it did.
		planner.Cancel(who, idleJob)
		s.give(who, idleJob, []schedule.Task{{Kind: schedule.Act, Action: world.Stand, Ticks: maxSceneTicks}})
	}
	if len(step.Tasks) == 0 {
		return true
	}
	s.give(who, partJob, step.Tasks)
	awaited := sceneStep{Kind: directStep, Prop: who}
	for _, t := range step.Tasks {
		awaited.Ticks = min(awaited.Ticks+t.Ticks, maxSceneTicks)
	}
	scene.Steps[0], scene.Elapsed = awaited, 0
	return step.Alongside
}

func (s *Stage) give(who world.PropID, name string, tasks []schedule.Task) {
	if err := s.m.planner.Interrupt(who, schedule.Job{Name: name, Tasks: tasks}); err != nil {
		s.m.Notices.fault(fmt.Sprintf("a step of a scene was left out: %v", err))
	}
}

// release lets the cast go back to their routines, once they have finished any parts.
func (s *Stage) release() {
	for _, who := range s.scene.Cast {
		s.m.planner.Cancel(who, idleJob)
	}
}

func (s *Stage) sound(step sceneStep) {
	at := step.Spot
	if s.m.world.Prop(step.Prop) != nil {
		at = s.m.world.Locate(step.Prop)
	} else if at.Level == world.Nowhere {
		s.aim()
		at = s.camera.Spot()
	}
	s.m.Notices.add(prompt.Notice{Kind: prompt.Sound, Text: step.Text, Prop: step.Prop, Spot: at, Pitch: step.Amount})
}
