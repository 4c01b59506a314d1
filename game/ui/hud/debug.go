package hud

import (
	"cmp"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
)

// describeEvery is the ticks between looks at the planner.
const describeEvery = 5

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

// debug is the view of what everyone is doing, and of what the player cannot see.
type debug struct {
	on      bool
	ticks   int
	chosen  world.PropID
	plans   map[world.PropID]schedule.Status // of those in view
	labels  []label
	secrets []secret
}

// secret is an egg or a hidden prop.
type secret struct {
	cells image.Rectangle
	name  string
	color framebuf.Color
}

// toggleDebug shows the list of everyone too, which can be closed by itself.
func (h *HUD) toggleDebug() {
	h.debug = debug{on: !h.debug.on, chosen: h.debug.chosen}
	if h.shut(h.roster); h.debug.on {
		h.show(h.roster)
	}
}

func (h *HUD) updateDebug() {
	d := &h.debug
	if !d.on {
		return
	}
	seen := h.appendCharacters(nil, anyone)
	if d.ticks%describeEvery == 0 {
		d.plans = map[world.PropID]schedule.Status{}
		for _, id := range seen {
			d.plans[id] = h.sim.Planner.Describe(id)
		}
	}
	d.ticks++
	d.labels, d.secrets = d.labels[:0], d.secrets[:0]
	for _, id := range seen {
		d.labels = h.appendLabel(d.labels, id, h.name(id)+": "+h.doing(id))
	}
	h.findSecrets()
}

// doing names someone's present job.
func (h *HUD) doing(id world.PropID) string {
	if h.world.Character(id).Dead {
		return "dead"
	}
	return cmp.Or(h.sim.Planner.Doing(id), "idle")
}

func (h *HUD) findSecrets() {
	d, level, cells := &h.debug, h.hero().Level, h.cellsInView()
	for _, placed := range h.world.Defs.Maps[level].Props {
		if placed.Egg == nil || h.world.Prop(h.world.Placed(level, placed.Origin)) == nil {
			continue
		}
		area := placed.Egg.Area
		if area.Empty() {
			area = sized(1, 1).Add(image.Point(placed.Pos.Cell()))
		}
		if area.Overlaps(cells) {
			d.secrets = append(d.secrets, secret{area, eggNames[placed.Egg.Kind] + " " + placed.Name, eggColor})
		}
	}
	for _, id := range h.world.AppendPropsIn(nil, level, cells) {
		if p := h.world.Prop(id); p.Hidden && p.Object != nil {
			d.secrets = append(d.secrets, secret{h.world.Footprint(id), "hidden " + p.Object.ID, hiddenColor})
		}
	}
}

func (h *HUD) listDebug(list *ui.List, between int) {
	for _, s := range h.debug.secrets {
		var corners [4]image.Point
		for i, c := range [...]image.Point{s.cells.Min, {s.cells.Max.X, s.cells.Min.Y}, s.cells.Max, {s.cells.Min.X, s.cells.Max.Y}} {
			corners[i] = h.onScreen(world.Pos{X: world.Unit(c.X) * world.CellSize, Y: world.Unit(c.Y) * world.CellSize}, between)
		}
		for i, corner := range corners {
			list.Line(corner, corners[(i+1)%len(corners)], s.color)
		}
		middle := corners[0].Add(corners[2]).Div(2)
		listOutlined(list, ui.Tiny(), s.color, middle.Add(image.Pt(-ui.Tiny().Width(s.name)/2, 3)), s.name)
	}
	for _, l := range h.debug.labels {
		h.listPlan(list, l.prop, between)
	}
	for _, l := range h.debug.labels {
		color := ui.Chalk
		if h.debug.plans[l.prop].Stuck {
			color = stuckColor
		} else if l.prop == h.debug.chosen {
			color = ui.Gold
		}
		h.listLabel(list, l, color, between)
	}
}

// listPlan draws lines from someone's feet to where they go, and to what they wait for.
func (h *HUD) listPlan(list *ui.List, id world.PropID, between int) {
	actor, _ := id.Actor()
	body, plan := &h.world.Actors[actor], h.debug.plans[id]
	feet := h.onScreen(view.Between(body.Prev, body.Pos, between), between)
	lineTo := func(to world.Spot, color framebuf.Color) {
		if to.Level == body.Level {
			end := h.onScreen(to.Pos, between)
			list.Line(feet.Add(image.Pt(1, 1)), end.Add(image.Pt(1, 1)), ui.Night)
			list.Line(feet, end, color)
			list.Fill(image.Rect(-2, -2, 3, 3).Add(end), color)
		}
	}
	if plan.Going {
		lineTo(plan.Destination, goingColor)
	}
	for _, other := range plan.WaitsFor {
		if h.world.Prop(other) != nil {
			lineTo(h.world.Locate(other), waitingColor)
		}
	}
}

// everyone returns the people, then the monsters, each by name.
func (h *HUD) everyone() []*world.Character {
	monster := func(c *world.Character) int {
		if c.Person == nil {
			return 1
		}
		return 0
	}
	return slices.SortedStableFunc(h.world.Characters(), func(a, b *world.Character) int {
		return cmp.Or(monster(a)-monster(b), cmp.Compare(a.Name, b.Name))
	})
}
