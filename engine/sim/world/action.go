package world

import "slices"

// Action is what an actor is seen to be doing. It is an index into Defs.Actions.
type Action uint8

// The actions that every game has. The world switches between Stand and Walk by itself; see ActorTable.Perform for the rest.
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

// MaxActions is how many a game can have, counting those that every game has.
const MaxActions = 256

// ActionNames are the ids of the actions that every game has.
var ActionNames = [...]string{
	Stand: "stand", Walk: "walk", Attack: "attack", Shoot: "shoot", Cast: "cast", Hurt: "hurt", Die: "die", Sit: "sit", Work: "work",
}

// ActionDef says how an action is shown. A character plays the clip that is named as the action, if its art has one.
type ActionDef struct {
	ID       string
	Borrows  string // the clip for those who lack their own; if it is blank, they stand
	From, To int    // the part of the borrowed clip, in percent
	Stretch  bool   // it plays once, over the ticks for which it is performed
}

var builtinActions = BuiltinActions()

// BuiltinActions returns a new list of those that every game has, with which Defs.Actions must begin.
func BuiltinActions() (actions []ActionDef) {
	for _, id := range ActionNames {
		actions = append(actions, ActionDef{ID: id})
	}
	return actions
}

func (d *Defs) actions() []ActionDef {
	if d == nil || d.Actions == nil {
		return builtinActions
	}
	return d.Actions
}

// Action returns an action's definition, which is read-only. Nil Defs have those that every game has.
func (d *Defs) Action(a Action) *ActionDef { return &d.actions()[a] }

// ActionNamed returns the action with an id, or else Stand and false.
func (d *Defs) ActionNamed(id string) (Action, bool) {
	i := slices.IndexFunc(d.actions(), func(a ActionDef) bool { return a.ID == id })
	return Action(max(i, 0)), i >= 0
}
