package game

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/ui/hud"
	"github.com/sapper-engine/sapper/internal/autoplay"
)

const mostPresses = 120_000

// padPlayer is an autoplay.Controller that has a d-pad, four face buttons, two shoulders, Start and Select.
// It reads the screen's choices and the world, and sends nothing but presses of those.
type padPlayer struct {
	*rig
	padWalker
	device  input.Device
	chance  *rand.Rand
	look    func(screen string) // is told when something worth a look is on the screen
	presses int

	anyWording bool // the screen may name the keyboard and the mouse
}

func (p *padPlayer) sim() *sim.Sim { return p.session.sim }

func (p *padPlayer) hud() *hud.HUD { return p.session.play.HUD() }

// press taps some buttons together, for one tick.
func (p *padPlayer) press(buttons ...input.PadButton) {
	for _, b := range buttons {
		p.In.Apply(input.Event{Kind: input.PadPress, Device: p.device, Pad: b})
		p.In.Apply(input.Event{Kind: input.PadRelease, Device: p.device, Pad: b})
	}
	p.presses += len(buttons)
	p.Wait(1)
}

// dPadFor returns the buttons that point some way.
func dPadFor(direction image.Point) (buttons []input.PadButton) {
	for i, arrow := range ui.Arrows {
		if arrow.X*direction.X+arrow.Y*direction.Y > 0 {
			buttons = append(buttons, input.PadUp+input.PadButton(i))
		}
	}
	return buttons
}

func (p *padPlayer) choices() ([]ui.Control, int) {
	if top := p.menus.Top(); top != nil {
		all := p.menus.Page.Controls
		return all, slices.IndexFunc(all, func(c ui.Control) bool { return c.Name == top.Focus })
	}
	return p.hud().Choices()
}

func named(names ...string) func(ui.Control) bool {
	return func(c ui.Control) bool { return slices.Contains(names, c.Name) }
}

func showing(id world.PropID) func(ui.Control) bool {
	return func(c ui.Control) bool { return c.Item == uint64(id) }
}

func (p *padPlayer) asked() bool { return p.menus.Depth() == 0 && p.sim().Modal() }

// seek moves the mark to a choice. It scrolls for one that is out of sight, and gives up if a question comes.
func (p *padPlayer) seek(wanted func(ui.Control) bool) bool {
	const patience, sweep = 150, 25
	asked := p.asked()
	for tries := 0; tries < patience && p.asked() == asked; tries++ {
		choices, marked := p.choices()
		if marked >= 0 && wanted(choices[marked]) {
			return true
		}
		step := image.Pt(0, 1-tries/sweep%2*2)
		if i := slices.IndexFunc(choices, wanted); i >= 0 && marked >= 0 {
			from, to := choices[marked].Area, choices[i].Area
			if step = image.Pt(0, to.Min.Y-from.Min.Y); to.Min.Y < from.Max.Y && from.Min.Y < to.Max.Y {
				step = image.Pt(to.Min.X-from.Min.X, 0)
			}
		}
		if tries > sweep && p.chance.IntN(3) == 0 { // the straight way leads round in a circle
			step = ui.Arrows[p.chance.IntN(len(ui.Arrows))]
		}
		p.press(dPadFor(step)...)
	}
	return false
}

// read waits until a question or a last reply takes an answer.
func (p *padPlayer) read() {
	for p.asked() && !p.Still() {
		p.Wait(1)
	}
}

// take seeks a choice, and presses A.
func (p *padPlayer) take(wanted func(ui.Control) bool) bool {
	found := p.seek(wanted)
	if found {
		p.read()
		p.press(input.PadA)
	}
	return found
}

// pick takes some choices in turn, which must be there.
func (p *padPlayer) pick(names ...string) {
	p.t.Helper()
	for _, name := range names {
		if !p.take(named(name)) {
			p.stuck("choosing " + name)
		}
	}
}

func (p *padPlayer) stuck(what string) {
	p.t.Helper()
	p.look("stuck")
	choices, _ := p.choices()
	var names []string
	for _, c := range choices {
		names = append(names, c.Name)
	}
	p.t.Fatalf("stuck %s, among %q; warnings: %v", what, names, p.warnings)
}

// settle reads any scene, and chooses the first calling or perk.
func (p *padPlayer) settle() {
	for board := &p.sim().Board; p.menus.Depth() == 0 && (board.Scene != nil && !board.Asking() || autoplay.AsksOfGrowth(board.Question)); {
		if board.Question != nil {
			p.look("growth " + board.Question.Text[:5])
		} else if board.Scene.Text != "" {
			p.look("scene")
		}
		p.press(input.PadA)
	}
}

// closeAll gives the d-pad back to the hero.
func (p *padPlayer) closeAll() {
	for s := p.sim(); !s.Modal() && (p.hud().Modal() || p.hud().InventoryIsOpen() || len(s.Board.Windows) > 0 || s.Board.Target != nil); {
		p.press(input.PadB)
	}
}

// Tick implements autoplay.Controller.
func (p *padPlayer) Tick() {
	if p.presses > mostPresses {
		p.stuck("after far more presses than the route needs")
	}
	var buttons []input.PadButton
	if p.Walking() && !p.sim().Modal() && p.sim().Hurry() == 0 {
		p.closeAll()
		buttons = dPadFor(p.steer(p.world(), p.session.play.Display.View.Projection))
	}
	if p.press(buttons...); len(p.sim().Board.Zones) > 0 {
		p.look("fight")
	}
	p.settle()
}

// Achieve implements autoplay.Controller. It begins again if a question or a scene gets in the way.
func (p *padPlayer) Achieve(step sim.Command) {
	if step.Verb == sim.WalkTo {
		p.setGoal(p.world(), step.Pos)
		return
	}
	for range 5 {
		p.stop()
		if p.settle(); p.sim().Outcome() != "" || p.attempt(step) {
			p.settle()
			return
		}
	}
	p.t.Logf("the hero is at %v, and the prop at %v", p.world().Locate(world.Hero).Cell(), p.world().Locate(step.Prop).Cell())
	p.t.Logf("the step is %+v", step)
	p.stuck("at that step")
}

func (p *padPlayer) attempt(step sim.Command) (done bool) {
	board := &p.sim().Board
	switch {
	case step.Verb == sim.Answer:
		p.look("question")
		return p.take(named(board.Question.Choices[step.N]))
	case step.Verb == sim.Say:
		return board.Conversation == nil || board.Question != nil || p.say(step.Text)
	case step.Verb == sim.Cancel || step.Verb == sim.Close && board.Trading() != nil:
		p.press(input.PadB)
	case step.Verb == sim.Press:
		p.look("trade")
		if !p.seek(showing(step.Target)) {
			return false
		}
		p.press([...]input.PadButton{input.PadA, input.PadX}[step.N])
	case board.Asking():
	case step.Verb == sim.Close:
		p.closeAll()
	case step.Verb == sim.UseOn:
		return p.useOn(step.Prop, step.Target)
	case step.Verb == sim.Attack && p.world().Living(step.Prop) == nil:
	case step.Verb == sim.Attack:
		return p.act(step.Prop, "Attack")
	case step.Verb == sim.Take:
		return p.act(step.Prop, "Take")
	case step.Verb == sim.Wear:
		return p.world().Prop(step.Prop).Where == world.Worn || p.act(step.Prop, "Wear")
	case step.Verb == sim.Use:
		return p.act(step.Prop, "Use", "Open", "Shut", "Talk", "Search")
	default:
		p.t.Fatalf("the route has a step that this player has not learnt: %+v", step)
	}
	return true
}

// say spells a word that is not on offer.
func (p *padPlayer) say(word string) bool {
	talk := p.sim().Board.Conversation
	if talk.Over {
		p.read()
		p.press(input.PadA)
		return true
	}
	p.look("conversation")
	for _, w := range talk.Words {
		if w.Text == word {
			return p.take(named(ui.Capitalised(word)))
		}
	}
	p.press(input.PadY)
	p.pick(strings.Split(word, "")...)
	p.look("spelling")
	p.press(input.PadY)
	return true
}

// act does one of some verbs to a prop, wherever that is.
func (p *padPlayer) act(id world.PropID, verbs ...string) bool {
	switch prop := p.world().Prop(id); {
	case prop == nil || prop.Hidden:
		return true
	case prop.Where == world.Known:
		p.closeAll()
		p.press(input.PadB)
		p.look("actions")
		return p.take(named(ui.Capitalised(p.world().NameOf(id))))
	case prop.Where == world.OnMap:
		if !p.approach(id) {
			return p.asked() && !autoplay.AsksOfGrowth(p.sim().Board.Question) // someone has spoken first
		}
		if offer, _ := p.choices(); showing(id)(offer[0]) && named(verbs...)(offer[0]) {
			p.press(input.PadA)
			return true
		}
		if p.press(input.PadB); !p.take(named(hud.LookAround)) || !p.cycleTo(id) {
			return false
		}
		p.look("looking around")
	case prop.Holder == world.Hero:
		p.closeAll()
		defer p.closePack()
		if p.press(input.PadY); !p.seek(showing(id)) {
			return false
		}
		p.look("pack")
	case !p.seek(showing(id)):
		return false
	default:
		p.look("container")
	}
	p.press(input.PadX)
	p.look("verbs")
	return p.take(named(verbs...))
}

func (p *padPlayer) closePack() {
	if p.hud().InventoryIsOpen() && !p.asked() {
		p.press(input.PadY)
	}
}

// approach walks until a prop is near, and reports whether it got there with nothing open.
func (p *padPlayer) approach(id world.PropID) bool {
	const near, patience = 3 * world.CellSize, 20_000
	defer p.stop()
	for ticks := 0; !p.world().Within(world.Hero, id, near); ticks++ {
		if p.setGoal(p.world(), p.world().Locate(id).Pos); p.asked() || p.sim().Outcome() != "" || ticks == patience {
			return false
		}
		if p.Tick(); !p.Walking() {
			break
		}
	}
	p.closeAll()
	return !p.asked()
}

// cycleTo marks a prop on the map, by the shoulder button.
func (p *padPlayer) cycleTo(id world.PropID) bool {
	choices, marked := p.choices()
	wanted := slices.IndexFunc(choices, showing(id))
	for ; wanted >= 0 && marked != wanted; _, marked = p.choices() {
		p.press(input.PadRightShoulder)
	}
	return wanted >= 0
}

// useOn does not go near an enemy, at whom a spell aims by itself.
func (p *padPlayer) useOn(id, target world.PropID) bool {
	if p.world().Prop(id).Where != world.Known && !p.approach(target) || !p.act(id, "Use") {
		return false
	}
	if p.sim().Board.Target == nil {
		return true
	}
	p.look("target")
	if !p.cycleTo(target) {
		return false
	}
	p.press(input.PadA)
	return true
}
