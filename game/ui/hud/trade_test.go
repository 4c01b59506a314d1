package hud

import (
	"image"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
)

// shopping opens the smith's trade, which has the chest's key, coins and vase for 3 coins each.
func shopping(t *testing.T, screen image.Point) *rig {
	r := newRigOn(t, screen)
	r.visit("smith")
	r.Type("trade")
	r.Tap(input.KeyEnter)
	if r.desktop.trade == nil || r.desktop.modal != r.desktop.trade.pane {
		t.Fatalf("there is no trade; the log says %q", r.log.Messages)
	}
	return r
}

func TestTradingTakesOnePressOnAnyDevice(t *testing.T) {
	for name, play := range map[string]func(r *rig, vase world.PropID){
		"mouse": func(r *rig, vase world.PropID) {
			r.Click(r.on(vase))
			r.wantHeld(vase, r.named("chest"), world.Inside)
			r.Click(r.control("Buy"))
			r.Click(r.on(r.mine("sword")))
			r.Click(r.control("Sell"))
			r.RightClick(r.on(r.holding(r.named("chest"), "key")))
			r.Click(r.control("OK"))
			r.Click(r.control(closeName))
		},
		"keys": func(r *rig, _ world.PropID) {
			r.Tap(input.KeyDown, input.KeyS, input.KeyEnter, input.KeyRight, input.KeyPageUp, input.KeyE)
			r.Tap(input.KeyLeft, input.KeySpace, input.KeyEnter, input.KeyEscape)
		},
		"pad": func(r *rig, _ world.PropID) {
			r.Pad(input.PadDown, input.PadDown, input.PadA, input.PadRight, input.PadLeftShoulder, input.PadA)
			r.Pad(input.PadLeft, input.PadX, input.PadA)
			if r.Devices.stick.pointing {
				r.t.Error("the gamepad was given a pointer")
			}
			r.Pad(input.PadB)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := shopping(t, image.Pt(640, 480))
			vase, sword := r.holding(r.named("chest"), "vase"), r.mine("sword")
			play(r, vase)
			r.wantHeld(vase, world.Hero, world.Carried)
			r.wantHeld(sword, r.named("chest"), world.Inside)
			if r.wantSaid("2 for key"); r.Modal() || r.desktop.trade != nil {
				t.Error("the trade is still open")
			}
		})
	}
}

func TestHagglingStaysInTheTradingScreenWhichLeavesTheBarsClear(t *testing.T) {
	for _, screen := range []image.Point{{640, 480}, {800, 600}, {1280, 720}} {
		r := shopping(t, screen)
		if n := testing.AllocsPerRun(5, func() { r.Handle(&r.In); r.Update(); r.drawInterface(view.Now) }); n != 0 || !r.Still() {
			t.Errorf("%v: %v allocations while nothing changes", screen, n)
		}
		r.Tap(input.KeySpace)
		trade, question := r.desktop.trade.Bounds(), r.desktop.modal.Bounds()
		if r.sim.Board.Question == nil || !question.In(trade) || !trade.In(r.room) || r.desktop.trade.rows < leastWareRows {
			t.Errorf("%v: the trade is at %v with %d rows, and the question at %v", screen, trade, r.desktop.trade.rows, question)
		}
		if r.Tap(input.KeyEscape); r.desktop.modal != r.desktop.trade.pane {
			t.Errorf("%v: Esc did not go back to the wares", screen)
		}
	}
}

func TestRowsStayWhereTheyAreAfterADeal(t *testing.T) {
	r := shopping(t, image.Pt(800, 600))
	key, vase := r.holding(r.named("chest"), "key"), r.holding(r.named("chest"), "vase")
	at := r.on(vase)
	r.Click(r.on(key))
	buy := r.control("Buy")
	r.Click(buy)
	r.wantHeld(key, world.Hero, world.Carried)
	given := len(r.commands)
	r.Click(buy)
	r.Tap(input.KeyEnter)
	if r.on(vase) != at || len(r.commands) != given {
		t.Errorf("the vase went from %v to %v, and a second press gave %v", at, r.on(vase), r.commands[given:])
	}
}
