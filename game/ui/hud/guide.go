package hud

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
)

const (
	// rerouteEvery is the ticks between searches for the way to a goal, which may be someone who walks.
	rerouteEvery         = 30
	noteWidth, noteLines = 184, 4 // at most
	cornerHeight         = 100    // about what the note and the news under it take
)

// guide leads the player to the next step of one quest.
type guide struct {
	pinned string       // the title that the player chose to track
	mark   world.PropID // on the hero's level: the goal, or the way toward it
	sought digest       // what mark was found for
	note   *pane
}

// Pinned returns the title of the quest that the player has chosen to follow. It is blank if they have not.
func (h *HUD) Pinned() string { return h.guide.pinned }

// Pin is the inverse of Pinned. A title that is no open quest's does no harm.
func (h *HUD) Pin(title string) { h.guide.pinned = title }

// tracked returns the open quest that the player chose, or else the latest to get an entry. It may be nil.
func (h *HUD) tracked() (latest *prompt.Quest) {
	quests := h.sim.Board.Quests
	for i := range quests {
		if q := &quests[i]; q.Todo != "" {
			if latest = q; q.Title == h.guide.pinned {
				break
			}
		}
	}
	return latest
}

func (h *HUD) updateGuide() {
	g, goal := &h.guide, world.NoProp
	if q := h.tracked(); q != nil && h.world.Prop(q.Goal) != nil && h.world.Bearer(q.Goal) != world.Hero {
		goal = h.outermost(q.Goal)
	}
	sought := digest(0).id(goal).number(int(h.hero().Level)).number(int(h.world.Locate(goal).Level)).number(h.world.Ticks / rerouteEvery)
	if sought != g.sought && h.sim.Hurry() == 0 {
		g.sought, g.mark = sought, h.firstStep(goal)
	}
	if h.world.Prop(g.mark) == nil || h.world.Locate(g.mark).Level != h.hero().Level {
		g.mark = world.NoProp
	}
	m := h.Panels.Minimap
	m.Goal, m.HasGoal = ChartPoint(h.display.View.Projection, h.world.Locate(g.mark).Pos), g.mark != world.NoProp
}

// overGoal returns the tip of the small arrow that hangs over the goal, or over the way to it.
func (h *HUD) overGoal(between int) (image.Point, bool) {
	const clearance = 8
	id := h.guide.mark
	at, seen := h.display.Above(id, between)
	if p := h.world.Prop(id); p != nil && p.Egg != nil {
		at, seen = h.onScreen(p.Spot.Pos, between).Sub(image.Pt(0, clearance)), true
	}
	if id == h.overhead.offer.prop || h.overhead.labelling {
		at.Y -= labelHeight
	}
	return at.Sub(image.Pt(0, clearance)), seen && h.modal == nil
}

func (h *HUD) listGoal(list *ui.List, between int) {
	const bobTicks = 8
	if at, seen := h.overGoal(between); seen {
		bob := h.world.Ticks / bobTicks % 4
		list.Arrow(at.Sub(image.Pt(0, min(bob, 4-bob))), image.Pt(0, 1))
	}
}

// goalAt lets the arrow be clicked for what it points at, which may be behind something.
func (h *HUD) goalAt(at image.Point) world.PropID {
	if p := h.world.Prop(h.guide.mark); p != nil && (p.Egg == nil || h.sim.Board.Target == nil && !h.pointer.grip.held) {
		if tip, seen := h.overGoal(view.Now); seen && at.Sub(tip).In(image.Rect(-7, -13, 8, 4)) {
			return p.ID
		}
	}
	return world.NoProp
}

// newNote shows the next step in a corner. It takes no clicks.
func (h *HUD) newNote() *pane {
	p := &pane{Canvas: h.Canvas}
	p.state = func() digest {
		if q := h.tracked(); q != nil {
			return digest(1).text(q.Title).text(q.Todo)
		}
		return 0
	}
	p.compose = func() {
		q := h.tracked()
		if q == nil {
			p.picture = nil
			return
		}
		const indent, margin = 20, 5
		width, lines := ui.Small().Measure(q.Todo, noteWidth-indent-margin)
		width, lines = min(max(width, ui.Bold().Width(q.Title))+indent+margin, noteWidth), min(lines, noteLines)
		r := sized(width, (lines+1)*smallPitch+2*margin)
		p.slate(r)
		ui.Ring(p.picture, image.Pt(indent/2, margin+smallPitch/2))
		p.Pen(ui.Bold(), ui.Gold).Within(p.picture, image.Pt(indent, margin+smallPitch-3), q.Title, width-indent-margin)
		p.paragraph(image.Rect(indent, margin+smallPitch+1, width-margin, r.Max.Y-1), p.Pen(ui.Small(), ui.Chalk), smallPitch, q.Todo)
		p.moveTo(image.Pt(h.play.Max.X, 0), h.play.Inset(signMargin))
	}
	return p
}

// slate starts a dark card with a thin edge.
func (p *pane) slate(r image.Rectangle) {
	p.resize(r)
	p.Cover(p.picture, r, p.Wood)
	p.Blitter.Shade(p.picture, r, ui.Night, blitter.Opaque/2)
	p.Outline(p.picture, r, ui.Brass)
}
