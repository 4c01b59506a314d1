package hud

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
)

const (
	describeEvery             = 5        // ticks between looks at the planner
	rosterWidth, rosterHeight = 236, 560 // at most
	rosterPitch               = 14
)

var (
	goingColor   = framebuf.RGB(0x60, 0xE0, 0x70)
	waitingColor = framebuf.RGB(0xFF, 0xA0, 0x30)
	stuckColor   = framebuf.RGB(0xFF, 0x50, 0x40)
	hiddenColor  = framebuf.RGB(0xFF, 0x70, 0xE0)
	eggColor     = framebuf.RGB(0x60, 0xD0, 0xFF)

	eggNames = map[world.EggKind]string{
		world.MarkEgg: "mark", world.MonsterEgg: "monsters", world.SoundEgg: "sound",
		world.TriggerEgg: "trigger", world.RoomEgg: "room", world.WayEgg: "way",
	}
)

// debugView marks what everyone is doing, and what the player cannot see. Its pane is a
// window that lists everyone, with the planner's account of one. That can be closed by itself.
type debugView struct {
	*pane
	desktop  *desktop
	on       bool
	ticks    int
	chosen   world.PropID
	plans    map[world.PropID]schedule.Status // of those in view
	labels   []label
	outlines []outline
}

// outline marks an egg or a hidden prop.
type outline struct {
	cells image.Rectangle
	name  string
	color framebuf.Color
}

func newDebugView(d *desktop) *debugView {
	v := &debugView{desktop: d}
	v.pane = d.newWindow(v.updateRoster)
	v.At, v.placed = image.Pt(max(d.play.Max.X-rosterWidth-edgeMargin, 0), edgeMargin), true
	return v
}

func (v *debugView) toggle() {
	v.on, v.ticks, v.plans, v.labels, v.outlines = !v.on, 0, nil, nil, nil
	if v.close(); v.on {
		v.desktop.show(v.pane)
	}
}

func (v *debugView) update() {
	if !v.on {
		return
	}
	seen := v.view.appendCharacters(nil, func(*world.Character) bool { return true })
	if v.ticks%describeEvery == 0 {
		v.plans = map[world.PropID]schedule.Status{}
		for _, id := range seen {
			v.plans[id] = v.sim.Planner.Describe(id)
		}
	}
	v.ticks++
	v.labels, v.outlines = v.labels[:0], v.outlines[:0]
	for _, id := range seen {
		v.labels = append(v.labels, v.view.newLabel(id, v.name(id)+": "+v.doing(id), v.labels))
	}
	v.findUnseen()
}

// doing names someone's present job.
func (v *debugView) doing(id world.PropID) string {
	if v.world.Character(id).Dead {
		return "dead"
	}
	return cmp.Or(v.sim.Planner.Doing(id), "idle")
}

func (v *debugView) findUnseen() {
	level, cells := v.hero().Level, v.view.cells()
	for _, placed := range v.world.Defs.Maps[level].Props {
		if placed.Egg == nil || v.world.Prop(v.world.Placed(level, placed.Origin)) == nil {
			continue
		}
		area := placed.Egg.Area
		if area.Empty() {
			area = placed.Pos.Cell().Around(0)
		}
		if area.Overlaps(cells) {
			v.outlines = append(v.outlines, outline{area, eggNames[placed.Egg.Kind] + " " + placed.Name, eggColor})
		}
	}
	for _, id := range v.world.AppendPropsIn(nil, level, cells) {
		if p := v.thing(id); p != nil && p.Hidden {
			v.outlines = append(v.outlines, outline{v.world.Footprint(id), "hidden " + p.Object.ID, hiddenColor})
		}
	}
}

func (v *debugView) addMarks(list *ui.DisplayList, between int) {
	for _, o := range v.outlines {
		var corners [4]image.Point
		for i, c := range [...]image.Point{o.cells.Min, {o.cells.Max.X, o.cells.Min.Y}, o.cells.Max, {o.cells.Min.X, o.cells.Max.Y}} {
			corners[i] = v.view.onScreen(world.Pos{X: world.Unit(c.X) * world.CellSize, Y: world.Unit(c.Y) * world.CellSize}, between)
		}
		for i, corner := range corners {
			list.Line(corner, corners[(i+1)%len(corners)], o.color)
		}
		list.Outlined(v.Fonts.Small(), o.color, corners[0].Add(corners[2]).Div(2).Add(image.Pt(-v.Fonts.Small().Width(o.name)/2, 3)), o.name)
	}
	for _, l := range v.labels {
		v.addPlan(list, l.prop, between)
	}
	for _, l := range v.labels {
		color := ui.Chalk
		if v.plans[l.prop].Stuck {
			color = stuckColor
		} else if l.prop == v.chosen {
			color = ui.Gold
		}
		l.addTo(list, v.view, color, between)
	}
}

// addPlan draws lines from someone's feet to where they go, and to what they wait for.
func (v *debugView) addPlan(list *ui.DisplayList, id world.PropID, between int) {
	actor, _ := id.Actor()
	body, plan := &v.world.Actors[actor], v.plans[id]
	feet := v.view.onScreen(view.Between(body.Prev, body.Pos, between), between)
	lineTo := func(to world.Spot, color framebuf.Color) {
		if to.Level == body.Level {
			end := v.view.onScreen(to.Pos, between)
			list.Line(feet.Add(image.Pt(1, 1)), end.Add(image.Pt(1, 1)), ui.Night)
			list.Line(feet, end, color)
			list.Fill(image.Rect(-2, -2, 3, 3).Add(end), color)
		}
	}
	if plan.Going {
		lineTo(plan.Destination, goingColor)
	}
	for _, other := range plan.WaitsFor {
		if v.world.Prop(other) != nil {
			lineTo(v.world.Locate(other), waitingColor)
		}
	}
}

// updateRoster lists the people, then the monsters, each by name.
func (v *debugView) updateRoster() {
	if !v.Begin(ui.Digest(0).Int(v.ticks / describeEvery).Mix(ui.Digest(v.chosen))) {
		return
	}
	monster := map[bool]int{true: 1}
	everyone := slices.SortedStableFunc(v.world.Characters(), func(a, b *world.Character) int {
		return cmp.Or(monster[a.Person == nil]-monster[b.Person == nil], cmp.Compare(a.Name, b.Name))
	})
	inner := v.window(ui.Sized(rosterWidth, min(rosterHeight, v.play.Dy()-2*edgeMargin)), "Everyone")
	list := ui.CutTop(&inner, inner.Dy()/2/rosterPitch*rosterPitch, gap)
	v.Shade(list, ui.Night, blitter.Opaque/2)
	v.Rows("everyone", list, len(everyone), rosterPitch, func(i int, row image.Rectangle) { v.rosterRow(row, everyone[i].ID) })
	v.textPage("account", inner, v.Fonts.Small(), ui.SmallPitch, v.account(v.chosen))
}

// rosterRow dims those on other levels.
func (v *debugView) rosterRow(row image.Rectangle, id world.PropID) {
	pen, split := v.Pen(v.Fonts.Small(), ui.Chalk), row.Dx()*3/5
	if id == v.chosen {
		pen.Color = ui.Gold
		v.Shade(row, ui.Gold, blitter.Opaque/6)
	} else if v.world.Locate(id).Level != v.hero().Level {
		pen.Color = ui.Ash
	}
	pen.Within(ui.Baseline(row).Add(image.Pt(3, 0)), v.name(id), split-6)
	pen.Within(ui.Baseline(row).Add(image.Pt(split, 0)), v.doing(id), row.Dx()-split-2)
	v.Add(ui.Control{Area: row, Name: v.name(id), Activate: func() { v.chosen = id }})
}

// account says where someone is and what they are about, or sums up the planner for nobody.
func (v *debugView) account(id world.PropID) string {
	if v.world.Character(id) == nil {
		s := v.sim.Planner.Stats()
		return fmt.Sprintf("Click a name to see its plans.\n\nTasks done: %d\nTasks failed: %d\nDeadlocks: %d\nStuck: %d %s",
			s.TasksDone, s.TasksFailed, s.Deadlocks, s.Stuck, strings.Join(s.StuckNames, ", "))
	}
	at := v.world.Locate(id)
	return fmt.Sprintf("%s: %s at %d,%d\n%s", v.name(id), v.world.Defs.Maps[at.Level].Title, at.Cell().X, at.Cell().Y,
		strings.Join(v.sim.Planner.Describe(id).Lines, "\n"))
}
