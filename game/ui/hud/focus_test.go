package hud

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/settings"
)

// reach walks the focus over all that the d-pad leads to, until it is on a choice.
func (r *rig) reach(wanted func(ui.Control) bool) {
	r.t.Helper()
	chance := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		if choices, marked := r.Choices(); marked >= 0 && wanted(choices[marked]) {
			return
		}
		r.Pad(input.PadUp + input.PadButton(chance.IntN(4)))
	}
	r.t.Fatalf("the d-pad does not lead there; the log says %q", r.log.Messages)
}

func (r *rig) reachProp(id world.PropID) {
	r.t.Helper()
	r.reach(func(c ui.Control) bool { return c.Item == uint64(id) })
}

func (r *rig) takeChoice(name string) {
	r.t.Helper()
	r.reach(func(c ui.Control) bool { return c.Name == name })
	r.Pad(input.PadA)
}

func TestTheDPadFillsAndEmptiesAChest(t *testing.T) {
	r := newRigOn(t, settings.SmallestSize)
	sword, chest := r.mine("sword"), r.named("chest")
	r.Pad(input.PadB, input.PadA)
	r.reachProp(chest)
	r.Pad(input.PadA)
	if r.Wait(walk); r.prompts.shown.a != takeAllName {
		t.Fatalf("the buttons do %+v", r.prompts.shown)
	}
	r.Pad(input.PadY)
	r.reachProp(sword)
	r.Pad(input.PadX)
	r.takeChoice("Put in: " + r.name(chest))
	r.Wait(walk)
	r.wantHeld(sword, chest, world.Inside)
	if r.Pad(input.PadRightShoulder); r.focus.pane() == r.inventory.pane {
		t.Error("the focus is still in the pack")
	}
	r.takeChoice(takeAllName)
	r.Wait(walk)
	r.wantHeld(sword, world.Hero, world.Carried)
}

func TestAGamepadGivesAndPlacesWhileTheWorldWaits(t *testing.T) {
	for _, to := range []string{"smith", "ground"} {
		r := newRigOn(t, settings.SmallestSize)
		sword := r.mine("sword")
		r.Pad(input.PadY)
		r.reachProp(sword)
		r.Pad(input.PadX)
		ticks := r.world.Ticks
		r.takeChoice("Give or place…")
		want := sim.Command{Verb: sim.Put, Prop: sword, Target: r.named("smith")}
		if r.reachProp(want.Target); to == "ground" {
			r.Pad(input.PadY, input.PadDown, input.PadDown)
			want = sim.Command{Verb: sim.Drop, Prop: sword, Pos: r.orders.reachable(r.view.placeAt(world.NoProp, r.focus.picker.place))}
		}
		if r.world.Ticks != ticks {
			t.Errorf("%d ticks have passed", r.world.Ticks-ticks)
		}
		if r.Pad(input.PadA); !slices.Equal(r.commands, []sim.Command{want}) || r.Modal() {
			t.Errorf("the commands are %+v; want %+v, and the world to go on", r.commands, want)
		}
	}
}

func TestAGamepadSpellsAWordThatIsNotOnOffer(t *testing.T) {
	r := newRigOn(t, settings.SmallestSize)
	r.visit("smith")
	r.Pad(input.PadY, input.PadA, input.PadB, input.PadY) // B leaves only the letters, and forgets the a
	for _, letter := range []string{"o", "x", "y"} {
		r.takeChoice(letter)
	}
	if r.Pad(input.PadX, input.PadY); r.sim.Board.Conversation.Asked != "ox" {
		t.Errorf("the conversation is %+v", r.sim.Board.Conversation)
	}
}

func TestHintsAreWordedForTheDeviceInUse(t *testing.T) {
	r := newRig(t)
	const hint = "Click, or press {use}. {gamepad} {use}, {X}, {menu}, {quicksave}."
	for _, step := range []struct {
		event input.Event
		want  string
	}{
		{input.Event{Kind: input.PadPress, Pad: input.PadGuide}, "A, X, Start, B » Quicksave."},
		{input.Event{Kind: input.PadPress, Pad: input.PadGuide, Device: input.PlayStation}, "✕, □, Options, ○ » Quicksave."},
		{input.Event{Kind: input.KeyPress, Key: input.KeyZ}, "Click, or press E."},
		{input.Event{Kind: input.PadPress, Pad: input.PadGuide, Device: input.Nintendo}, "A, X, +, B » Quicksave."},
	} {
		if r.Send(step.event); r.Devices.withKeys(hint) != step.want {
			t.Errorf("after %+v the hint is %q; want %q", step.event, r.Devices.withKeys(hint), step.want)
		}
	}
}

func TestTheFocusCostsNoAllocations(t *testing.T) {
	r := newRigOn(t, settings.SmallestSize)
	for _, buttons := range [][]input.PadButton{{input.PadY}, {input.PadB, input.PadB}, {input.PadA}} { // the pack, the actions, looking around
		r.Pad(buttons...)
		r.draw()
		if n := testing.AllocsPerRun(5, func() { r.drawInterface(view.Now) }); n != 0 || !r.focus.active() {
			t.Errorf("after %v: %v allocations, and the buttons do %+v", buttons, n, r.prompts.shown)
		}
	}
}
