package script

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	// RefreshTicks is how often Refresh should be called while the world runs.
	RefreshTicks = 8

	maxHints  = 16                  // that are watched; one more withdraws the oldest
	hintTicks = 2 * int(world.Hour) // for which one is watched, and after which it is withdrawn
)

// Hint is one that lasts only while a function of the hero returns true.
type Hint struct {
	Text  string     `json:"text"`
	Holds world.Call `json:"holds"`
	Until int        `json:"until"` // in World.Ticks
}

// Refresh builds the live windows again, and withdraws the hints that no longer hold.
// It does nothing while a question is open, since the script that asked is only half done.
func (m *Machine) Refresh() {
	if m.board.Question != nil {
		return
	}
	m.refreshing = true
	for i := len(m.board.Windows) - 1; i >= 0; i = min(i, len(m.board.Windows)) - 1 { // a function may close windows
		if w := &m.board.Windows[i]; w.Build.Function != "" {
			m.Call(w.Build, w.Owner, propValue(world.Hero))
		}
	}
	for i := len(m.hints) - 1; i >= 0; i-- {
		if !m.holds(m.hints[i]) {
			m.withdrawHint(i)
		}
	}
	m.refreshing = false
}

// holds is false if the function fails, or is gone since the game was saved.
func (m *Machine) holds(h Hint) (holds bool) {
	fn, found := m.exports.values[h.Holds.Function].(*starlark.Function)
	if !found || m.world.Ticks >= h.Until {
		return false
	}
	f := m.Runner.newFiber(fn)
	f.args, f.then = append(f.args, m.prop(world.Hero)), func(result bool) { holds = result }
	m.Runner.start(f)
	return holds
}

func (m *Machine) withdrawHint(i int) {
	m.Notices.add(prompt.Notice{Kind: prompt.HintOver, Text: m.hints[i].Text})
	m.hints = slices.Delete(m.hints, i, i+1)
}

// refuseInRefresh stops a function that Refresh calls from doing what the player would get no end of.
func (m *Machine) refuseInRefresh() {
	if m.refreshing {
		sandbox.Refuse("it cannot be called while a live window is built or a hint is tested")
	}
}

func giveHint(c call) {
	c.refuseInRefresh()
	c.spend(noticeSteps)
	text := c.arg(0).text()
	if c.arg(1).given() {
		h := Hint{text, c.arg(1).call(nil), c.world.Ticks + hintTicks}
		c.hints = slices.DeleteFunc(c.hints, func(old Hint) bool { return old.Text == text })
		if len(c.hints) == maxHints {
			c.withdrawHint(0)
		}
		c.hints = append(c.hints, h)
	}
	c.Notices.add(prompt.Notice{Kind: prompt.Hint, Text: text, Urgent: c.arg(1).given()})
}

func openLiveWindow(c call) {
	owner, build := c.arg(0).id(), c.arg(1).call(c.rest())
	c.memory.take(build.Size())
	_, err := starlark.Call(c.meter.Thread, c.arg(1).Value, append(starlark.Tuple{c.prop(owner), c.prop(world.Hero)}, c.rest()...), nil)
	sandbox.Must(err)
	if i := c.Windows.indexOf(owner); i >= 0 {
		c.board.Windows[i].Build = build
	}
}
