package world

// Action is what an actor is seen to be doing.
type Action uint8

// The actions. The world itself only switches between Stand and Walk.
const (
	Stand Action = iota
	Walk
	Attack
	Shoot
	Cast
	Hurt
	Die
	Sit
	Work
)

// ActorID is an index into World.Actors.
type ActorID int

// Actor is a character in the world.
type Actor struct {
	Pos         Pos
	Prev        Pos // Pos before the last tick, for drawing between ticks
	Facing      Facing
	Action      Action
	ActionTicks int  // since the action began
	Speed       Unit // a tick; with 0 the actor stays put and keeps its Action
	Roam        int  // radius in cells to wander about where it was placed; 0 stays

	route   route
	steered bool // walk toward Facing in the next tick
	jammed  int  // ticks for which other actors have held up its steering
	home    Cell // the centre of its roaming
	rest    int  // ticks until its next stroll
}

// act switches to action, restarting the clock only if it is a change.
func (a *Actor) act(action Action) {
	if a.Action != action {
		a.Action, a.ActionTicks = action, 0
	}
}
