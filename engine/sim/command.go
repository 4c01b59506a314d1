// Package sim runs a living world: it joins the world, the schedules and the scripts, and takes the player's commands.
package sim

import "github.com/sapper-engine/sapper/engine/sim/world"

// Verb says what a command is, and so which of its fields count.
type Verb uint8

// The verbs, whose numbers are in saves. The hero first walks to whatever must be within reach.
const (
	Steer   Verb = iota + 1 // for one tick, toward the world.Facing N
	WalkTo                  // Pos
	Use                     // Prop; for a character, talk
	UseOn                   // Prop, on Target
	UseAt                   // Prop, at Pos
	Look                    // Prop
	Take                    // Prop
	Drop                    // Prop, at Pos
	Put                     // Prop, into the container or the hands of Target
	Wear                    // Prop
	Remove                  // Prop, which is worn
	Attack                  // Prop
	Say                     // Text, a word of the conversation
	Answer                  // N, to the question
	Press                   // widget N of the window of Prop; for a list, Target is the item
	Close                   // the window of Prop
	Cancel                  // the question, or else the conversation, the request for a target, or the passing of time
	Wait                    // let N minutes pass
	Perform                 // the world.Action N, on the spot
)

// Command is one thing that the player does. It holds nothing of the screen,
// so the same commands give the same world in any view.
type Command struct {
	Verb   Verb         `json:"verb"`
	Prop   world.PropID `json:"prop,omitzero"`
	Target world.PropID `json:"target,omitzero"`
	Pos    world.Pos    `json:"at,omitzero"`
	N      int          `json:"n,omitzero"`
	Text   string       `json:"text,omitzero"`
}
