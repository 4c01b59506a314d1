package hud

import (
	"cmp"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/prompt"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/framebuf"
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

// tracked returns the open quest that the player chose, or else the latest to change. It may be nil.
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

// firstStep returns the goal if the hero need not leave the level, and otherwise the first of the
// shortest chain of ways to it. A leg that cannot be walked, for a lock perhaps, is the last resort.
func (h *HUD) firstStep(goal world.PropID) world.PropID {
	type stop struct {
		at    world.Spot
		first world.PropID
		cost  int
	}
	if goal == world.NoProp {
		return goal
	}
	w, end := h.world, h.world.Locate(goal)
	best, least := world.NoProp, -1
	open, reached := []stop{{at: w.Locate(world.Hero)}}, map[world.Spot]bool{}
	for len(open) > 0 {
		from := slices.MinFunc(open, func(a, b stop) int { return a.cost - b.cost })
		open = slices.DeleteFunc(open, func(s stop) bool { return s.at == from.at })
		if least >= 0 && from.cost >= least {
			break
		}
		reached[from.at] = true
		if from.at.Level == end.Level {
			if cost := from.cost + h.leg(from.at, goal); least < 0 || cost < least {
				best, least = cmp.Or(from.first, goal), cost
			}
		}
		for _, way := range w.Ways(from.at.Level) {
			if to, leads := h.beyond(way); leads && !reached[to] {
				open = append(open, stop{to, cmp.Or(from.first, way), from.cost + h.leg(from.at, way)})
			}
		}
	}
	return best
}

// beyond returns where a way leads.
func (h *HUD) beyond(way world.PropID) (world.Spot, bool) {
	mark := h.world.Named(h.world.Prop(way).Egg.To)
	return h.world.Locate(mark), h.world.Prop(mark) != nil
}

// leg is the cost of walking from a spot to a prop on its level, or to beside it.
func (h *HUD) leg(from world.Spot, to world.PropID) int {
	const barred, eachWay = 100_000, 5
	off := image.Point(h.world.Locate(to).Cell()).Sub(image.Point(from.Cell()))
	cost := max(off.X, -off.X, off.Y, -off.Y) + eachWay
	cells := h.world.Footprint(to)
	for _, c := range [...]image.Point{
		image.Point(h.world.Locate(to).Cell()), cells.Min.Sub(image.Pt(1, 0)), cells.Min.Sub(image.Pt(0, 1)),
		cells.Max.Sub(image.Pt(1, 0)), cells.Max.Sub(image.Pt(0, 1)),
	} {
		if h.world.Reaches(world.Hero, from, world.Cell(c).Centre()) {
			return cost
		}
	}
	return cost + barred
}

// drawGoal hangs a small arrow over the goal, or over the way to it.
func (h *HUD) drawGoal(dst *framebuf.Surface, between int) {
	const bobTicks, clearance = 8, 8
	id := h.guide.mark
	at, seen := h.display.Above(id, between)
	if p := h.world.Prop(id); p != nil && p.Egg != nil {
		at, seen = h.onScreen(p.Spot.Pos, between).Sub(image.Pt(0, clearance)), true
	}
	if !seen || h.modal != nil {
		return
	}
	if id == h.overhead.offer.prop || h.overhead.labelling {
		at.Y -= labelHeight
	}
	bob := h.world.Ticks / bobTicks % 4
	ui.Arrow(h.Canvas.Blitter, dst, at.Sub(image.Pt(0, clearance+min(bob, 4-bob))), image.Pt(0, 1))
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
		ui.Ring(p.Blitter, p.picture, image.Pt(indent/2, margin+smallPitch/2))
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
