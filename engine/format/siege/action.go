package siege

import (
	"slices"
	"strconv"
	"strings"
)

// TickMillis is the length of one of Siege's ticks.
const TickMillis = 30

// Facings names the directions on the screen, in the order of Action.Frames. NN is up.
var Facings = [8]string{"NW", "NN", "NE", "EE", "SE", "SS", "SW", "WW"}

// Action is an animation.
type Action struct {
	Name    string
	Frames  [8][]int // by facing, counted from 0; none is empty. A frame may be one that the art lacks
	Turns   bool     // the facings have lists of their own
	Repeats bool     // in order or at random; otherwise the last frame is held
	Ticks   int      // for each frame
	Speed   float64  // in pixels a tick
}

// Steps returns the length of the longest list.
func (a *Action) Steps() (steps int) {
	for _, list := range a.Frames {
		steps = max(steps, len(list))
	}
	return steps
}

// Frame returns what shows at a step. A short list holds its last frame.
func (a *Action) Frame(facing, step int) int {
	return a.Frames[facing][min(step, len(a.Frames[facing])-1)]
}

// readActions leaves out those that are named but have no frames.
func readActions(n *ini) (actions []Action) {
	const maxTicks, usualSpeed, maxSpeed = 10_000, 5, 100
	names := slices.Collect(n.items(header, "Actions"))
	if len(names) > maxActions {
		n.fail(header, "Actions", "names %d, and the limit is %d", len(names), maxActions)
		return nil
	}
	ticks := n.number(header, "FrameMultiplier", 1, 0, maxTicks)
	for _, name := range names {
		section := "Action " + name
		a := Action{Name: name, Ticks: max(n.number(section, "FrameMultiplier", ticks, 0, maxTicks), 1), Speed: usualSpeed}
		if speed, err := strconv.ParseFloat(n.text(section, "MovementPerFrame"), 64); err == nil && speed > 0 {
			a.Speed = min(speed, maxSpeed)
		}
		shared := a.readList(n, section, "Frames")
		for i, facing := range Facings {
			if a.Frames[i] = a.readList(n, section, facing+"Frames"); a.Frames[i] != nil {
				if a.Turns = true; shared == nil {
					shared = a.Frames[i]
				}
			}
		}
		for i := range a.Frames {
			if a.Frames[i] == nil {
				a.Frames[i] = shared
			}
		}
		if shared != nil {
			actions = append(actions, a)
		}
	}
	return actions
}

func (a *Action) readList(n *ini, section, key string) (frames []int) {
	for item := range n.items(section, key) {
		switch word := strings.ToUpper(item); word {
		case "END", "DIE", "LOOP", "RANDOM":
			a.Repeats = word == "LOOP" || word == "RANDOM"
			return frames
		}
		if len(frames) == maxSteps {
			n.fail(section, key, "has more than %d frames", maxSteps)
			break
		}
		frames = append(frames, n.parse(section, key, item, 0, maxFrames)-1)
	}
	return frames
}
