package hud

import (
	"image"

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

// guide leads the player to the next step of one quest: by an arrow, a mark on the
// minimap, and its pane, which is a note in a corner that takes no clicks.
type guide struct {
	*pane
	desktop  *desktop
	labels   *labels
	explorer *explorer
	pinned   string       // the title of the quest that is followed
	mark     world.PropID // on the hero's level: the goal, or the way toward it
	sought   ui.Digest    // what mark was found for
}

// tracked returns the quest that is followed or, if that is over, the open one that began first,
// which is likeliest to be the main one. It may be nil.
func (g *guide) tracked() (first *prompt.Quest) {
	for i := range g.sim.Board.Quests {
		switch q := &g.sim.Board.Quests[i]; {
		case q.Todo == "":
		case q.Title == g.pinned:
			return q
		case first == nil || beganBefore(q, first):
			first = q
		}
	}
	return first
}

// beganBefore counts a quest that has no entry as the latest.
func beganBefore(a, b *prompt.Quest) bool {
	return len(a.Entries) > 0 && (len(b.Entries) == 0 || a.Entries[0].Time < b.Entries[0].Time)
}

func (g *guide) update() {
	q, goal := g.tracked(), world.NoProp
	if q != nil {
		g.pinned = q.Title // so that a new quest does not take its place
	}
	if q != nil && g.world.Prop(q.Goal) != nil && g.world.Bearer(q.Goal) != world.Hero {
		goal = g.outermost(q.Goal)
	}
	sought := ui.Digest(1).Mix(ui.Digest(goal)).Int(int(g.hero().Level), int(g.world.Locate(goal).Level), g.world.Ticks/rerouteEvery)
	if sought != g.sought && g.sim.Hurry() == 0 {
		g.sought, g.mark = sought, g.firstStep(goal)
	}
	if g.world.Prop(g.mark) == nil || g.world.Locate(g.mark).Level != g.hero().Level {
		g.mark = world.NoProp
	}
	m := &g.Panels.Minimap
	m.Goal, m.HasGoal = g.explorer.SmallPoint(g.world.Locate(g.mark).Pos), g.mark != world.NoProp
	if q == nil {
		g.Dst = nil
		g.Invalidate()
	} else if g.Begin(ui.Digest(0).Text(q.Title).Text(q.Todo)) {
		g.composeNote(q)
	}
}

func (g *guide) composeNote(q *prompt.Quest) {
	const indent, margin, pitch = 20, 5, ui.SmallPitch
	width, lines := g.Fonts.Small().Measure(q.Todo, noteWidth-indent-margin)
	width = min(max(width, g.Fonts.Bold().Width(q.Title))+indent+margin, noteWidth)
	g.card(width, (min(lines, noteLines)+1)*pitch+2*margin)
	ui.Ring(g.Dst, image.Pt(indent/2, margin+pitch/2))
	g.Pen(g.Fonts.Bold(), ui.Gold).Within(image.Pt(indent, margin+pitch-3), q.Title, width-indent-margin)
	g.Pen(g.Fonts.Small(), ui.Chalk).Paragraph(image.Rect(indent, margin+pitch+1, width-margin, g.Dst.Rect.Max.Y-1), pitch, q.Todo)
	g.MoveTo(image.Pt(g.play.Max.X, 0), g.play.Inset(edgeMargin))
}

// arrowTip returns that of the small arrow that hangs over the goal, or over the way to it.
func (g *guide) arrowTip(between int) (at image.Point, seen bool) {
	clearance := image.Pt(0, 8)
	at, seen = g.view.display.Above(g.mark, between)
	if p := g.world.Prop(g.mark); p != nil && p.Egg != nil {
		at, seen = g.view.onScreen(p.Spot.Pos, between).Sub(clearance), true
	}
	if offer := g.labels.offer; g.mark == offer.prop {
		at.Y += offer.area.Min.Y - offer.over.Y + clearance.Y
	} else if g.labels.showAll {
		at.Y -= labelHeight
	}
	at = at.Sub(clearance)
	if hero := g.view.body(world.Hero, between); at.In(hero.Inset(-clearance.Y)) {
		at.Y = hero.Min.Y - clearance.Y // so that it does not hide the hero's face
	}
	if at.In(g.play.Inset(-clearance.Y)) { // or the edge would cut it in half
		room := g.play.Inset(2 * clearance.Y)
		room.Max.Y = g.play.Max.Y // since it stands on its tip
		at = ui.Confine(image.Point{}, at, room).Min
	}
	return at, seen && g.desktop.modal == nil
}

func (g *guide) addArrow(list *ui.DisplayList, between int) {
	const bobTicks = 8
	if at, seen := g.arrowTip(between); seen {
		bob := g.world.Ticks / bobTicks % 4
		list.Arrow(at.Sub(image.Pt(0, min(bob, 4-bob))), image.Pt(0, 1))
	}
}

// goalAt lets the arrow be clicked for what it points at, which may be behind something.
func (g *guide) goalAt(at image.Point) world.PropID {
	if p := g.world.Prop(g.mark); p != nil && (p.Egg == nil || g.sim.Board.Target == nil && !g.desktop.grab.held) {
		if tip, seen := g.arrowTip(view.Now); seen && at.Sub(tip).In(image.Rect(-7, -13, 8, 4)) {
			return p.ID
		}
	}
	return world.NoProp
}
