package world

// Slide moves a character by dx and dy at once, without turning it or making it walk. It stops short at a
// wall or at someone else. It returns false for one who is walking, resting on something or gone, and leaves them be.
// Call it after Tick, so that the move is drawn as a part of that tick.
func (m *Movement) Slide(who PropID, dx, dy Unit) bool {
	c := m.actors.Character(who)
	if c == nil || c.On != NoProp {
		return false
	}
	a := m.actors.body(who)
	if a.Action == Walk || a.route.active() {
		return false
	}
	start, by, grid := a.Pos, vector{int64(dx), int64(dy)}, m.levels.GridOf(a.Level)
	steps := max(by.x, -by.x, by.y, -by.y)
	m.gatherNeighbours(a, personalSpace+2*steps, false)
	for n := int64(1); n <= steps; n++ { // a unit at a time, so that no speed can skip an obstacle
		next := start.plus(vector{by.x * n / steps, by.y * n / steps})
		if !m.canStep(grid, a.Pos, next.minus(a.Pos)) {
			break
		}
		a.Pos = next
	}
	a.idle = false
	m.actors.updateCell(who.actor())
	m.actors.updateIndex(who.actor())
	if a.Pos.Cell() != start.Cell() && !c.Dead {
		m.stepOn(a, start.Cell())
	}
	return true
}
