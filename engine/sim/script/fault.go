package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
)

const (
	quietTicks     = 1000 // before the same fault is reported again
	maxFaults      = 256  // that are remembered
	maxFaultFrames = 12
)

// explain gives an error as FILE:LINE:COLUMN: CAUSE, followed by the calls that led there, the latest first.
func explain(err error) string {
	failure, ok := errors.AsType[*starlark.EvalError](err)
	if !ok {
		return err.Error()
	}
	cause := strings.Replace(clip(failure.Msg, maxText), "Starlark computation cancelled", "stopped", 1)
	frames := slices.DeleteFunc(slices.Clone(failure.CallStack), func(f starlark.CallFrame) bool {
		return f.Pos.Filename() == "<builtin>"
	})
	if len(frames) == 0 {
		return cause
	}
	slices.Reverse(frames)
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s", frames[0].Pos, cause)
	for i, frame := range frames {
		if i == maxFaultFrames {
			fmt.Fprintf(&text, "\n  and %d more", len(frames)-i)
			break
		}
		if len(frames) > 1 || frame.Name != "<toplevel>" {
			fmt.Fprintf(&text, "\n  in %s, %s", frame.Name, frame.Pos)
		}
	}
	return text.String()
}

// fault reports an error, unless one at the same place was reported lately.
func (m *Machine) fault(text string) {
	place, _, _ := strings.Cut(text, ": ")
	if last, seen := m.reported[place]; seen && m.world.Ticks-last < quietTicks {
		return
	}
	if len(m.reported) >= maxFaults {
		clear(m.reported)
	}
	m.reported[strings.Clone(place)] = m.world.Ticks
	m.notify(prompt.Notice{Kind: prompt.Fault, Text: text})
}

// clip shortens text to about limit bytes.
func clip(text string, limit int) string {
	if len(text) > limit {
		text = text[:limit] + "..."
	}
	return strings.ToValidUTF8(text, "")
}
