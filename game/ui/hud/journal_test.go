package hud

import (
	"image"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/settings"
)

// write does as a script's journal() does.
func (r *rig) write(title, todo, goal string) {
	b := &r.sim.Board
	b.Quests = slices.DeleteFunc(b.Quests, func(q prompt.Quest) bool { return q.Title == title })
	b.Quests = append(b.Quests, prompt.Quest{Title: title, Todo: todo, Goal: r.named(goal), Entries: []prompt.Entry{{Text: "Written."}}})
	b.Notices = append(b.Notices, prompt.Notice{Kind: prompt.Journal, Text: title})
	b.Revision++
	r.Wait(1)
}

func (r *rig) wantMark(name string) {
	r.t.Helper()
	if m := r.Panels.Minimap; r.guide.mark != r.named(name) || !m.HasGoal || m.Goal != r.explorer.SmallPoint(r.world.Locate(r.named(name)).Pos) {
		r.t.Errorf("the mark is on prop %d, at %v; want it on %s", r.guide.mark, m.Goal, name)
	}
}

func TestAQuestIsTrackedUntilItEndsOrAnotherIsChosen(t *testing.T) {
	r := newRigOn(t, image.Pt(640, 480))
	r.write("Soup", "Find the cook.", "cook")
	r.wantMark("stairs") // the cook is in the cellar
	r.write("Nails", "Find the smith.", "smith")
	r.wantMark("stairs")
	if !r.news.showing || r.guide.Bounds().Empty() || r.Covers(ui.Centre(r.guide.Bounds())) {
		t.Error("the news and the note should show, and take no clicks")
	}
	r.Tap(input.KeyJ)
	r.Click(r.control("Nails"))
	r.wantMark("smith")
	r.Click(r.control("Soup"))
	r.write("Nails", "Open the chest.", "chest")
	r.wantMark("stairs")
	r.write("Soup", "", "")
	r.Click(r.control("Soup"))
	r.wantMark("chest")
	if r.write("Nails", "", ""); r.Panels.Minimap.HasGoal || !r.guide.Bounds().Empty() || !r.journal.Bounds().In(r.play) {
		t.Error("with all done nothing should be marked")
	}
}

func TestTheArrowOverAGoalCanBeClicked(t *testing.T) {
	r := newRig(t)
	r.write("Nails", "Find the smith.", "smith")
	tip, _ := r.guide.arrowTip(view.Now)
	r.Click(tip.Sub(image.Pt(0, 6)))
	if r.Wait(walk); r.sim.Board.Conversation == nil {
		t.Error("the smith does not talk")
	}
	r.Tap(input.KeyEscape)
	r.write("Nails", "", "")
	r.write("Soup", "Find the cook.", "cook")
	tip, _ = r.guide.arrowTip(view.Now)
	r.Click(tip)
	if r.Wait(walk); r.hero().Level != r.world.Locate(r.named("cook")).Level {
		t.Error("the hero does not take the stairs")
	}
}

func TestAClickOnTheMapWalksThere(t *testing.T) {
	r := newRig(t)
	r.Click(ui.Centre(r.Panels.Minimap.Area))
	from, way := r.hero().Pos, r.control("The Cellar")
	r.Click(way.Add(image.Pt(0, 9)))
	r.Wait(walk)
	stairs := r.world.Locate(r.named("stairs"))
	if r.desktop.isOpen(r.levelMap.pane) || r.hero().Pos == from || !r.world.Within(world.Hero, r.named("stairs"), 3*world.CellSize) || r.hero().Level != stairs.Level {
		t.Fatalf("from %v the hero has come to %v, and not beside the stairs at %v", from, r.hero().Pos, stairs.Pos)
	}
	r.Click(ui.Centre(r.Panels.Minimap.Area))
	r.Click(r.control("The Cellar"))
	if r.Wait(walk); r.hero().Level == stairs.Level {
		t.Error("a click on the way does not take it")
	}
}

func TestAWoundEndsAWalkThatBeganOnTheMap(t *testing.T) {
	r := newRig(t)
	stats := r.world.Character(world.Hero).Stats
	stats["health"], stats["max_health"] = 9, 9
	r.Click(ui.Centre(r.Panels.Minimap.Area))
	r.Click(r.control("The Cellar"))
	r.Wait(3)
	stats["health"]--
	r.Wait(2)
	at := r.world.Locate(world.Hero)
	if r.Wait(walk); r.world.Locate(world.Hero) != at {
		t.Errorf("the hero went on from %v to %v", at, r.world.Locate(world.Hero))
	}
}

func TestTheMapNamesTheWaysAndCanCloseWhileItIsHeld(t *testing.T) {
	r := newRig(t)
	r.Click(ui.Centre(r.Panels.Minimap.Area))
	if r.Point(r.control("The Cellar")); r.tooltip.over.hint != "Walk to: The Cellar" {
		t.Errorf("over the way: %+v", r.tooltip.over)
	}
	r.Send(input.Event{Kind: input.ButtonPress, At: r.levelMap.Bounds().Min.Add(image.Pt(20, 8))})
	r.Tap(input.KeyEscape)
	if r.Point(image.Pt(50, 50)); len(r.desktop.windows) > 0 || r.desktop.grab.held {
		t.Error("the map is still open, or still held")
	}
}

func TestHintsTakeTurnsAndNameTheKeys(t *testing.T) {
	r := newRig(t)
	hint := func(text string) {
		r.sim.Board.Notices = append(r.sim.Board.Notices, prompt.Notice{Kind: prompt.Hint, Text: text})
		r.Wait(1)
	}
	hint("One.")
	hint("Two.")
	for _, want := range []string{"One.", "Two."} {
		if r.Wait(2 * second); !r.hints.showing || r.hints.texts[0] != want || r.Covers(ui.Centre(r.hints.Bounds())) {
			t.Errorf("%q should show, and take no clicks; the queue is %q", want, r.hints.texts)
		}
		r.Wait(3 * second)
	}
	r.settings.Hints = false
	if hint("Three."); r.hints.showing {
		t.Error("a hint shows though they are off")
	}
	r.settings.Bindings.Bind(settings.Journal, 0, input.KeyK)
	if got := r.Devices.withKeys("{journal}, {attack}, {menu}, {nothing}"); got != "K, Space, Esc, {nothing}" {
		t.Errorf("got %q", got)
	}
	r.notice(prompt.Message, "Press {journal}.")
	r.wantSaid("Press K.")
}

func TestAWoundReddensTheEdgeForAMoment(t *testing.T) {
	r := newRig(t)
	well := r.picture()[0]
	r.world.Character(world.Hero).Stats["health"]--
	if r.Wait(1); r.picture()[0] == well {
		t.Error("nothing shows")
	}
	if r.Wait(flashTicks); r.picture()[0] != well {
		t.Error("it stays")
	}
}

func TestGuidanceIsDrawnWithoutAllocating(t *testing.T) {
	r := newRig(t)
	r.write("Soup", "Find the cook.", "cook")
	r.Show(r.view.display)
	r.Pad(input.PadGuide)
	r.draw()
	if n := testing.AllocsPerRun(5, func() { r.drawInterface(view.Now) }); n != 0 || r.labels.offer.prop == world.NoProp {
		t.Errorf("%v allocations, with the offer %+v", n, r.labels.offer)
	}
}

func TestTheArrowIsNotCutByTheEdgeOfTheView(t *testing.T) {
	r := newRig(t)
	r.write("Nails", "Find the smith.", "smith")
	tip, _ := r.guide.arrowTip(view.Now)
	r.play.Max.X = tip.X
	if tip, seen := r.guide.arrowTip(view.Now); !seen || tip.X > r.play.Max.X-8 {
		t.Errorf("the arrow is at %v, in %v", tip, r.play)
	}
}
