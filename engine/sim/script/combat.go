package script

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	maxZones     = 64
	maxZoneSize  = 12 * world.CellSize
	maxStates    = 1024
	maxPush      = 16 * world.CellSize
	maxPushTicks = 1000
)

// Combat is the part of State that the functions of api_combat.go keep.
type Combat struct {
	Zones      []prompt.Zone     `json:"zones,omitempty"`
	States     []prompt.State    `json:"states,omitempty"`
	Pushes     []Push            `json:"pushes,omitempty"`
	Difficulty prompt.Difficulty `json:"difficulty,omitzero"`
}

// Push is what is left of a character's slide.
type Push struct {
	Who   world.PropID `json:"who"`
	X     world.Unit   `json:"x,omitzero"`
	Y     world.Unit   `json:"y,omitzero"`
	Ticks int          `json:"ticks"`
}

func (m *Machine) combatState() Combat {
	// Appending to nil leaves an empty list nil, so that a game that has none hashes as one that never had any.
	return Combat{
		Zones: append([]prompt.Zone(nil), m.board.Zones...), States: append([]prompt.State(nil), m.board.States...),
		Pushes: append([]Push(nil), m.pushes...), Difficulty: m.board.Difficulty,
	}
}

func (m *Machine) restoreCombat(c Combat) error {
	lasts := func(start, end int) bool { return start >= 0 && end > start && end-start <= maxTicks }
	within := func(n, limit world.Unit) bool { return n >= -limit && n <= limit }
	badZone := func(z prompt.Zone) bool {
		const farthest = 2 * maxCells * world.CellSize
		return z.Shape > prompt.Line || !lasts(z.Start, z.Full) || min(z.Size, z.Width) < 0 || max(z.Size, z.Width) > maxZoneSize ||
			!within(z.From.X, farthest) || !within(z.From.Y, farthest) || !within(z.Aim.X, prompt.AimLength) || !within(z.Aim.Y, prompt.AimLength)
	}
	badState := func(s prompt.State) bool { return len(s.Name) > maxName || !lasts(s.Start, s.End) }
	badPush := func(p Push) bool {
		return p.Ticks < 1 || p.Ticks > maxPushTicks || !within(p.X, maxPush) || !within(p.Y, maxPush)
	}
	switch {
	case len(c.Zones) > maxZones || slices.ContainsFunc(c.Zones, badZone):
		return errors.New("the zones are beyond their limits")
	case len(c.States) > maxStates || slices.ContainsFunc(c.States, badState):
		return errors.New("the characters' states are beyond their limits")
	case len(c.Pushes) > world.MaxCharacters || slices.ContainsFunc(c.Pushes, badPush):
		return errors.New("the pushes are beyond their limits")
	case !c.Difficulty.Valid():
		return fmt.Errorf("there is no difficulty %d", c.Difficulty)
	}
	m.board.Zones, m.board.States, m.board.Difficulty = slices.Clone(c.Zones), slices.Clone(c.States), c.Difficulty
	m.pushes = slices.Clone(c.Pushes)
	return nil
}

// AdvanceCombat slides those who are pushed, and drops the zones and the states that are over. Call it after World.Tick.
func (m *Machine) AdvanceCombat() {
	w := m.world
	for i := range m.pushes {
		p := &m.pushes[i]
		// Each tick takes a little less than the one before, so that the slide eases to a stop.
		dx, dy := 2*p.X/world.Unit(p.Ticks+1), 2*p.Y/world.Unit(p.Ticks+1)
		p.X, p.Y, p.Ticks = p.X-dx, p.Y-dy, p.Ticks-1
		if !w.Slide(p.Who, dx, dy) {
			p.Ticks = 0
		}
	}
	m.pushes = slices.DeleteFunc(m.pushes, func(p Push) bool { return p.Ticks == 0 })
	m.board.Zones = slices.DeleteFunc(m.board.Zones, func(z prompt.Zone) bool {
		c := w.Character(z.Owner)
		return w.Ticks > z.Full+prompt.ZoneLingers || w.Prop(z.Owner) == nil || c != nil && c.Dead
	})
	m.board.States = slices.DeleteFunc(m.board.States, func(s prompt.State) bool { return w.Ticks >= s.End || w.Living(s.Who) == nil })
}
