package script

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	maxSceneSteps = 1024                              // that are yet to be played
	maxSceneTicks = 10 * 60 * 1000 / world.TickMillis // ten minutes
	maxLine       = 500                               // bytes, which fit on the screen
	maxShake      = 32                                // pixels
)

// stepKind says what a sceneStep is, and so which of its fields count.
type stepKind uint8

// The kinds of step, whose numbers are in saves.
const (
	waitStep    stepKind = iota // Ticks
	signalStep                  // Call
	cameraStep                  // to Prop, or else Spot, in Ticks
	fadeStep                    // to the darkness Amount, in Ticks
	pictureStep                 // the file Text
	lineStep                    // Text, from any Prop, for Ticks or else until it is read
	directStep                  // Prop does Tasks
	soundStep                   // Text, Amount semitones higher, at Prop, or else Spot, or else the camera
	shakeStep                   // by Amount pixels, for Ticks
	closeStep                   // puts back the picture, the camera and the light
)

// sceneStep is one step of a scene, as plain data.
type sceneStep struct {
	Kind      stepKind        `json:"kind,omitzero"`
	Ticks     int             `json:"ticks,omitzero"`
	Amount    int             `json:"amount,omitzero"`
	Text      string          `json:"text,omitzero"`
	Prop      world.PropID    `json:"prop,omitzero"`
	Spot      world.Spot      `json:"spot,omitzero"`
	Tasks     []schedule.Task `json:"tasks,omitempty"`
	Call      world.Call      `json:"call,omitzero"`
	Alongside bool            `json:"alongside,omitzero"` // the next step does not wait for it
}

func stepsSize(steps []sceneStep) (size int64) {
	for _, s := range steps {
		size += schedule.Job{Tasks: s.Tasks}.Size() + s.Call.Size() + world.TextSize(s.Text)
	}
	return size
}

// SceneState is a scene that is being played.
type SceneState struct {
	Shown   prompt.Scene   `json:"shown"`
	Steps   []sceneStep    `json:"steps,omitempty"` // that are left, the present one first
	Begun   bool           `json:"begun,omitzero"`  // the present one has
	Elapsed int            `json:"elapsed,omitzero"`
	Age     int            `json:"age,omitzero"` // its ticks and steps so far
	Shot    shot           `json:"shot"`
	Cast    []world.PropID `json:"cast,omitempty"` // those who have been directed
}

// shot is the camera's latest move, at the end of which it stays or follows.
type shot struct {
	From    world.Spot   `json:"from,omitzero"`
	To      world.Spot   `json:"to,omitzero"` // where Follows last was, if there is one
	Follows world.PropID `json:"follows,omitzero"`
	Ticks   int          `json:"ticks,omitzero"`
	Left    int          `json:"left,omitzero"` // of those; -1 once it has rested for a tick
}

// Shake is a shaking of the picture, which dies away.
type Shake struct {
	Ticks  int `json:"ticks"`
	Left   int `json:"left"`
	Pixels int `json:"pixels"`
}

// clone shares only what is never changed. A nil state gives nil.
func (s *SceneState) clone() *SceneState {
	if s == nil {
		return nil
	}
	c := *s
	c.Steps, c.Cast = slices.Clone(s.Steps), slices.Clone(s.Cast)
	return &c
}

// Translated returns a copy in which each spot and call has been through a function. A nil state gives nil.
func (s *SceneState) Translated(spot func(world.Spot) world.Spot, call func(world.Call) world.Call) *SceneState {
	if s == nil {
		return nil
	}
	translate := func(at *world.Spot) {
		if at.Pos != (world.Pos{}) { // or else it is not in use
			*at = spot(*at)
		}
	}
	s = s.clone()
	translate(&s.Shot.From)
	translate(&s.Shot.To)
	for i := range s.Steps {
		step := &s.Steps[i]
		translate(&step.Spot)
		step.Call, step.Tasks = call(step.Call), slices.Clone(step.Tasks)
		for k := range step.Tasks {
			translate(&step.Tasks[k].Spot)
			step.Tasks[k].Call = call(step.Tasks[k].Call)
		}
	}
	return s
}

func inRange(most int, values ...int) bool {
	return slices.Min(values) >= 0 && slices.Max(values) <= most
}

// check makes sure of what the stage takes for granted. The planner checks tasks when it is given them.
func (s *SceneState) check() error {
	switch {
	case s == nil:
		return nil
	case len(s.Steps) > 2*maxSceneSteps || len(s.Cast) > maxSceneSteps:
		return errors.New("the scene has too many steps or characters")
	case !inRange(2*maxSceneTicks, s.Elapsed, s.Age, s.Shot.Ticks) || !inRange(s.Shot.Ticks+1, s.Shot.Left+1) || !inRange(prompt.Black, s.Shown.Darkness):
		return errors.New("a counter of the scene is out of range")
	case len(s.Shown.Text) > maxLine || s.Shown.Picture != "" && !fs.ValidPath(s.Shown.Picture):
		return errors.New("the scene's line or picture cannot be shown")
	}
	for i, step := range s.Steps {
		if !step.valid() {
			return fmt.Errorf("step %d of the scene cannot be played", i+1)
		}
	}
	return nil
}

func (s *sceneStep) valid() bool {
	switch {
	case s.Kind > closeStep || !inRange(maxSceneTicks, s.Ticks) || len(s.Text) > maxLine:
		return false
	case s.Kind == pictureStep:
		return s.Text == "" || fs.ValidPath(s.Text)
	case s.Kind == soundStep:
		return inRange(2*maxPitch, s.Amount+maxPitch)
	case s.Kind == shakeStep:
		return inRange(maxShake, s.Amount)
	}
	return inRange(prompt.Black, s.Amount)
}

func (s Shake) check() error {
	if !inRange(maxSceneTicks, s.Ticks) || !inRange(s.Ticks, s.Left) || !inRange(maxShake, s.Pixels) {
		return errors.New("the shake is out of range")
	}
	return nil
}
