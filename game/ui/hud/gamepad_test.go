package hud

import (
	"image"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
)

// steerPointer brings the pointer to within two pixels of a point, with the right stick.
func (r *rig) steerPointer(to image.Point) {
	r.t.Helper()
	for range 300 {
		off := to.Sub(r.In.Pointer())
		far := max(off.X, -off.X, off.Y, -off.Y)
		if far <= 2 {
			return
		}
		r.Tilt(input.RightStick, off.Mul(min(200+far*10, input.FullTilt)).Div(far), 1)
	}
	r.t.Fatalf("the pointer is at %v, and not %v", r.In.Pointer(), to)
}

func TestAUsesWhatIsOffered(t *testing.T) {
	r := newRig(t)
	vase := r.named("vase")
	if r.Pad(input.PadGuide); r.labels.offer.text != "Vase  [A] Take" {
		t.Errorf("the offer is %q", r.labels.offer.text)
	}
	r.Pad(input.PadA)
	r.Wait(walk)
	r.wantHeld(vase, world.Hero, world.Carried)
}

func TestTheRightStickDragsAndOpensMenus(t *testing.T) {
	r := newRig(t)
	sword := r.mine("sword")
	r.Pad(input.PadY)
	r.steerPointer(r.on(sword))
	r.Send(input.Event{Kind: input.PadPress, Pad: input.PadA})
	r.steerPointer(r.control("weapon"))
	r.Send(input.Event{Kind: input.PadRelease, Pad: input.PadA})
	r.wantHeld(sword, world.Hero, world.Worn)
	if r.Pad(input.PadX); r.desktop.menu == nil || len(r.commands) != 1 {
		t.Errorf("X should open a menu, and neither button do its other job: %v", r.commands)
	}
	if r.Pad(input.PadB, input.PadB); r.desktop.menu != nil || len(r.desktop.windows) > 0 {
		t.Error("B should close the menu, and then the inventory")
	}
}

func TestQuestionsAreAnsweredWithoutPointing(t *testing.T) {
	for name, answer := range map[string]func(*rig){
		"keys": func(r *rig) {
			r.Tap(input.KeyEnter, input.KeyUp, input.KeyUp, input.KeyEnter, input.KeyLeft, input.KeyEnter)
		},
		"pad": func(r *rig) { r.Pad(input.PadDown, input.PadA, input.PadLeft, input.PadA) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.visit("bed")
			r.Wait(unreadTicks)
			answer(r)
			r.wantSaid("7 hours")
		})
	}
}

func TestTheMarkMovesToTheWordJustRaised(t *testing.T) {
	r := newRig(t)
	r.visit("smith")
	r.Pad(input.PadRight, input.PadRight, input.PadRight, input.PadA)
	if got := r.sim.Board.Conversation.Asked; got != "iron" {
		t.Errorf("the third word is %q", got)
	}
	if r.Pad(input.PadA); r.sim.Board.Conversation.Asked != "name" {
		t.Errorf("with none raised, the first that is unasked should be next: %+v", r.sim.Board.Conversation)
	}
	c := *r.sim.Board.Conversation
	if c.Speech = "I [Sell] things."; c.Words[likelyWord(c)].Text != "sell" {
		t.Errorf("the mark is on word %d of %v", likelyWord(c), c.Words)
	}
}

func TestTheOfferLeavesTheHerosHeadInSight(t *testing.T) {
	r := newRig(t)
	vase, lifted := r.named("vase"), 0
	r.Pad(input.PadGuide)
	for i := range 9 {
		at := r.world.Locate(vase).Cell()
		r.Fault(r.world.Place(world.Hero, world.Spot{Pos: world.Cell{X: at.X + i%3 - 1, Y: at.Y + i/3 - 1}.Centre()}))
		r.Wait(2)
		offer, body := r.labels.offer, r.view.body(world.Hero, view.Now)
		if head := ui.CutTop(&body, body.Dy()/3, 0); offer.area.Overlaps(head) {
			t.Errorf("the offer at %v covers the head at %v", offer.area, head)
		}
		if offer.prop == vase && offer.area.Max.Y < offer.over.Y-labelHeight {
			lifted++
		}
	}
	if lifted == 0 {
		t.Error("the hero was never in its way")
	}
}
