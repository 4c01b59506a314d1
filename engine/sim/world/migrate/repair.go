package migrate

import (
	"math"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/path"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// repair finishes a migration in the restored world: it frees what new walls have trapped, and hands out new goods.
func (m *migration) repair() {
	w, open := m.World, map[world.LevelID]*path.Regions{}
	for _, id := range m.evicted {
		w.PlaceNear(id, m.markOf(w.Character(id).Person))
	}
	for _, n := range m.nodes {
		switch p := w.Prop(n.ID); {
		case p == nil || n.orphan:
		case n.character != nil:
			m.repairCharacter(n, open)
		default:
			m.repairProp(n, p)
		}
	}
	was, hero := m.InProgress.Bodies[world.Hero].Body, w.Locate(world.Hero)
	m.HeroMoved = was.Level != m.defs.Maps[hero.Level].ID || was.At.Pos().Cell().StepsTo(hero.Cell()) > 1
	for _, n := range m.nodes {
		if p := w.Prop(n.ID); p != nil && n.character == nil && n.Object != "" {
			at := w.Locate(n.ID)
			if to := (location{Holder: p.Holder, Worn: p.Where == world.Worn, Level: m.defs.Maps[at.Level].ID, At: at.Snapshot()}); !to.same(n.from) {
				m.Orphans.Moved = append(m.Orphans.Moved, movedProp{n.ID, n.from, to})
			}
		}
	}
}

// markOf returns where a person starts.
func (m *migration) markOf(p *world.Person) world.Spot {
	for i, def := range m.defs.Maps {
		if j := slices.IndexFunc(def.Props, func(at world.Placement) bool { return at.Name == p.At }); j >= 0 {
			return def.NewProp(world.LevelID(i), &def.Props[j]).Spot
		}
	}
	return world.Spot{}
}

func (m *migration) repairCharacter(n *node, open map[world.LevelID]*path.Regions) {
	actor, _ := n.ID.Actor()
	w := m.World
	c, a := w.Character(n.ID), &w.Actors[actor]
	def, moved := m.defs.Maps[a.Level], a.Pos != n.character.Body.At.Pos()
	if moved || c.Dead && w.Footing(a.Level, a.Pos.Cell()).Blocked {
		w.Teleport(actor, a.Pos)
	}
	if (moved || n.ID == world.Hero) && a.Speed > 0 && c.On == world.NoProp {
		if open[a.Level] == nil {
			open[a.Level] = connected(def, w.BareGrid(a.Level))
		}
		if to := nearestOf(w.GridOf(a.Level), open[a.Level], a.Pos.Cell()); to != a.Pos.Cell() {
			w.Teleport(actor, to.Centre())
		}
	}
	if old, known := m.baseline.Characters[n.ID]; known && c.Person != nil {
		if given := m.give(n.ID, c.Person.Goods(), old.Goods); len(given) > 0 {
			m.Orphans.Baseline.Characters[n.ID] = characterBaseline{Goods: given}
		}
	}
}

// connected returns regions that reach the cells which a map joins to a mark, a way or anything else with a name.
func connected(def *world.Map, grid *world.Grid) *path.Regions {
	var from []path.Cell
	for i := range def.Props {
		if p := &def.Props[i]; p.Name != "" || p.Egg != nil && (p.Egg.Kind == world.WayEgg || p.Egg.Kind == world.TriggerEgg) {
			from = append(from, path.Cell(p.Pos.Cell()))
		}
	}
	regions := grid.Regions()
	regions.Start(nil, from...)
	return regions
}

// nearestOf returns the closest free cell that some regions reach, or from itself if they reach it, or no free one.
func nearestOf(grid *world.Grid, open *path.Regions, from world.Cell) world.Cell {
	if open.Reaches(path.Cell(from)) {
		return from
	}
	best, least := from, int64(math.MaxInt64)
	for c := range world.CellsOf(grid.Bounds()) {
		if c.SquaredDistance(from) < least && !grid.Blocked(c) && open.Reaches(path.Cell(c)) {
			best, least = c, c.SquaredDistance(from)
		}
	}
	return best
}

func (m *migration) repairProp(n *node, p *world.Prop) {
	w := m.World
	at := w.Placement(p)
	switch {
	case p.Where != world.OnMap || p.Object == nil || p.Object.Fixed:
	case at == nil || p.Spot != world.Spot{Level: p.Home, Pos: at.Pos}:
		m.reground(p, at, !sameXY(p.Spot.Pos, n.At.Pos()))
	case p.Spot.Z == 0 && at.Pos.Snapshot() != m.baseline.Props[n.ID].At:
		p.Spot.Z = w.RestingHeight(p) // it has followed its placement
		n.from.At = p.Spot.Snapshot()
	}
	if at == nil {
		return
	}
	old, known := m.baseline.Props[n.ID]
	if known && old.RefName != at.Ref && p.Ref == old.State.Ref {
		p.Ref = w.Named(at.Ref)
	}
	if given := m.give(n.ID, at.Inside, old.Goods); len(given) > 0 {
		m.Orphans.Baseline.Props[n.ID] = propBaseline{Goods: given}
	}
}

// reground gets a loose prop out of a new wall, and lets it fall if what it lay on has gone.
func (m *migration) reground(p *world.Prop, placed *world.Placement, wasOffMap bool) {
	w, c := m.World, p.Spot.Cell()
	footing := w.Footing(p.Spot.Level, c)
	atHome := placed != nil && p.Spot.Level == p.Home && sameXY(p.Spot.Pos, placed.Pos)
	if !atHome && footing.Blocked && (wasOffMap || footing.Opaque) {
		if free, found := w.GridOf(p.Spot.Level).NearestFree(c); found {
			w.ForcePlace(p.ID, world.Spot{Level: p.Spot.Level, Pos: free.Centre()})
		}
	} else if p.Object.Door || p.Object.Surface <= 0 {
		p.Spot.Z = min(p.Spot.Z, w.RestingHeight(p))
	}
}

func sameXY(a, b world.Pos) bool { return a.X == b.X && a.Y == b.Y }

// give supplies the goods that a holder has never been given. It returns those that it once was, and are no longer listed.
func (m *migration) give(holder world.PropID, goods []world.Goods, given []string) (unlisted []string) {
	w := m.World
	for _, g := range goods {
		if m.noNewGoods || slices.Contains(given, g.Object.ID) {
			continue
		}
		g.Worn = g.Worn && !slices.ContainsFunc(w.AppendContents(nil, holder), func(id world.PropID) bool {
			other := w.Prop(id)
			return other.Where == world.Worn && other.Object.Slot == g.Object.Slot
		})
		w.Supply(holder, []world.Goods{g})
	}
	return without(given, objectsOf(goods))
}
