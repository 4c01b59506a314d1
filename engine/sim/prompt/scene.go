package prompt

import "github.com/sapper-engine/sapper/engine/sim/world"

// Black is the Darkness of a screen that has faded out.
const Black = 256

// Scene is what a staged scene shows besides the world. While there is one, the hero takes no orders.
type Scene struct {
	Darkness int          `json:"darkness,omitzero"` // from 0 to Black
	Picture  string       `json:"picture,omitzero"`  // a PNG of the content folder, in place of the world
	Text     string       `json:"text,omitzero"`     // the line that shows, if any
	Speaker  world.PropID `json:"speaker,omitzero"`  // none for a caption
	Lines    int          `json:"lines,omitzero"`    // how many have been shown, counting this one
	Waiting  bool         `json:"waiting,omitzero"`  // the world has stopped until the player has read it
	Skipping bool         `json:"skipping,omitzero"` // the rest should pass as fast as it can, unseen
}

// Asking reports whether a question, a conversation or a trade is open. Any scene waits for it, as the world does.
func (b *Board) Asking() bool {
	return b.Question != nil || b.Conversation != nil || b.Trading() != nil
}
