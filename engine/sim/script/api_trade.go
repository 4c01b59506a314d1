package script

import (
	"math"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
)

const maxActions = 2 // of a ware: each has a key, and a button of the mouse and of the gamepad

// tradeFunctions open the trading screen, and make the wares that go on it.
var tradeFunctions = functions{
	"trade(keeper, theirs, mine, money:object, speech?)": noResult(func(c call) {
		keeper := c.arg(0).prop()
		t := &prompt.Trade{Money: c.arg(3).object().ID, Speech: c.arg(4).orBlank().text()}
		for side := range t.Sides {
			for _, element := range c.arg(1 + side).list(maxItems) {
				t.Sides[side] = append(t.Sides[side], as[*ware](element, "ware").Ware)
			}
		}
		c.Hurry = 0
		c.openWindow(prompt.Window{Owner: keeper.ID, Title: c.NameOf(keeper), Trade: t})
	}),
	"ware(thing, price, actions:call.keeper.who.thing, note?)": func(c call) starlark.Value {
		w := prompt.Ware{Prop: c.arg(0).id(), Price: c.arg(1).between(0, math.MaxInt32), Note: c.arg(3).orBlank().word()}
		for _, action := range c.arg(2).list(maxActions) {
			pair := action.exactly(2, "(text, fn)")
			w.Actions = append(w.Actions, prompt.Action{Text: pair[0].word(), Call: pair[1].call(nil)})
		}
		return &ware{Ware: w}
	},
}

type ware struct {
	sandbox.Opaque
	prompt.Ware
}

func (w *ware) String() string { return "<ware>" }
func (w *ware) Type() string   { return "ware" }
