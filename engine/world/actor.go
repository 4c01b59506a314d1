package world

// Action is what an actor is seen to be doing.
type Action uint8

// The actions. The world switches between Stand and Walk by itself; see World.Perform for the rest.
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
	Level       LevelID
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
	lasts   int  // the ActionTicks at which it goes back to standing; 0 is never
	readied MissileKind
	release int // the ActionTicks at which that flies
}

// act switches to action, restarting the clock only if it is a change.
func (a *Actor) act(action Action) {
	if a.Action != action {
		a.Action, a.ActionTicks, a.lasts, a.readied = action, 0, 0, 0
	}
}

// Perform stops an actor and starts an action from its beginning. After some
// ticks the actor stands again; with 0 it carries on. Moving ends the action sooner.
func (w *World) Perform(id ActorID, action Action, ticks int) {
	a := &w.Actors[id]
	a.route.cancel()
	a.steered, a.readied = false, 0
	a.Action, a.ActionTicks, a.lasts = action, 0, max(ticks, 0)
}
