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

// ActionNames are the actions as files and scripts name them.
var ActionNames = [...]string{
	Stand: "stand", Walk: "walk", Attack: "attack", Shoot: "shoot", Cast: "cast", Hurt: "hurt", Die: "die", Sit: "sit", Work: "work",
}

// ActorID is an index into World.Actors.
type ActorID int

// Actor is a character in the world.
type Actor struct {
	Level       LevelID // Nowhere if its slot is free
	Pos         Pos
	Prev        Pos // Pos before the last tick, for drawing between ticks
	Facing      Facing
	Action      Action
	ActionTicks int  // since the action began
	Speed       Unit // a tick; with 0 the actor stays put and keeps its Action
	Roam        int  // radius in cells to wander about where it was placed; 0 stays

	idle  bool // the last tick left it with nothing to do, and it has had no order since
	rest  int  // ticks until its next stroll
	lasts int  // the ActionTicks at which it goes back to standing; 0 is never

	route   route
	steered bool // walk toward Facing in the next tick
	jammed  int  // ticks for which other actors have held up its steering
	home    Cell // the centre of its roaming
	readied MissileKind
	release int // the ActionTicks at which that flies

	// Only a character has these.
	self     PropID
	filed    whereabouts // where the level's index has it
	noticed  whereabouts // where the eggs last saw it
	arriving bool        // it has come through a way, and been under orders ever since
	insists  bool        // it has had such an order since the last tick
}

func (a *Actor) spot() Spot { return Spot{a.Level, a.Pos} }

// act switches to action, restarting the clock only if it is a change.
func (a *Actor) act(action Action) {
	if a.Action != action {
		a.Action, a.ActionTicks, a.lasts, a.readied = action, 0, 0, 0
	}
}

// Perform stops an actor and starts an action from its beginning. After some
// ticks the actor stands again; with 0 it carries on. Moving ends the action sooner. The dead do nothing.
func (w *World) Perform(id ActorID, action Action, ticks int) {
	if a := &w.Actors[id]; !w.dead(a) {
		w.Stop(id)
		a.Action, a.ActionTicks, a.lasts, a.readied = action, 0, max(ticks, 0), 0
	}
}

// Stop cancels an actor's route or steering.
func (w *World) Stop(id ActorID) {
	w.Actors[id].route.cancel()
	w.Actors[id].steered, w.Actors[id].idle = false, false
}

// Face turns an actor toward a place, unless it is there, or dead.
func (w *World) Face(id ActorID, toward Pos) {
	if a := &w.Actors[id]; !w.dead(a) {
		a.Facing = a.Facing.turnedToward(toward.minus(a.Pos))
	}
}
