package prompt

import (
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Trade is what a window shows in place of widgets: its owner's goods beside the hero's. It stops the world until it is closed.
type Trade struct {
	Sides  [2][]Ware `json:"sides"`           // the owner's, and the hero's
	Money  string    `json:"money"`           // the id of the object that prices count
	Speech string    `json:"speech,omitzero"` // the owner's latest words
}

// Ware is a thing on one side of a Trade.
type Ware struct {
	Prop    world.PropID `json:"prop"`
	Price   int          `json:"price"`
	Note    string       `json:"note,omitzero"`
	Actions []Action     `json:"actions,omitempty"` // the first is what a click does
}

// Action is something that can be done with a Ware.
type Action struct {
	Text string     `json:"text"`
	Call world.Call `json:"call"`
}

// Ware returns the one that shows a prop, or nil.
func (t *Trade) Ware(id world.PropID) *Ware {
	for _, side := range t.Sides {
		if i := slices.IndexFunc(side, func(w Ware) bool { return w.Prop == id }); i >= 0 {
			return &side[i]
		}
	}
	return nil
}

// Trading returns the latest window that is a trade, or nil. A trade waits for any scene to end.
func (b *Board) Trading() *Window {
	for i := len(b.Windows) - 1; i >= 0 && b.Scene == nil; i-- {
		if b.Windows[i].Trade != nil {
			return &b.Windows[i]
		}
	}
	return nil
}

// WithCalls returns a copy of the window in which each call, even a blank one, has been put through change.
func (w Window) WithCalls(change func(world.Call) world.Call) Window {
	w.Build, w.Widgets = change(w.Build), slices.Clone(w.Widgets)
	for i := range w.Widgets {
		w.Widgets[i].Call = change(w.Widgets[i].Call)
	}
	if w.Trade == nil {
		return w
	}
	w.Trade = new(*w.Trade)
	for side := range w.Trade.Sides {
		wares := slices.Clone(w.Trade.Sides[side])
		for i := range wares {
			actions := slices.Clone(wares[i].Actions)
			for j := range actions {
				actions[j].Call = change(actions[j].Call)
			}
			wares[i].Actions = actions
		}
		w.Trade.Sides[side] = wares
	}
	return w
}
