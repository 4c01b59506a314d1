package world

import (
	"math"
	"slices"
)

// settle finishes a migration in the restored world.
func (m *migration) settle() {
	w, open := m.World, map[LevelID][]bool{}
	for _, id := range m.evicted {
		actor, _ := id.Actor()
		w.transport(actor, w.elbowRoom(w.markOf(w.Character(id).Person)))
	}
	for _, n := range m.nodes {
		switch e := w.props.find(n.ID); {
		case e == nil || n.aside:
		case n.character != nil:
			m.settleCharacter(n, e, open)
		default:
			m.settleProp(n, e)
		}
	}
	was, hero := m.UnderWay.Bodies[Hero].Body, w.body(Hero)
	m.HeroMoved = was.Level != w.levelID(hero.Level) || was.At.pos().Cell().stepsTo(hero.Pos.Cell()) > 1
	for _, n := range m.nodes {
		if e := w.props.find(n.ID); e != nil && n.character == nil && n.Object != "" {
			at := w.Locate(n.ID)
			if to := (location{Holder: e.Holder, Worn: e.Where == Worn, Level: w.levelID(at.Level), At: at.saved()}); !to.same(n.from) {
				m.Aside.Moved = append(m.Aside.Moved, movedProp{n.ID, n.from, to})
			}
		}
	}
}

// markOf returns where a person starts.
func (w *World) markOf(p *Person) Spot {
	for i := range w.levels {
		l := &w.levels[i]
		if j := slices.IndexFunc(l.def.Props, func(at Placement) bool { return at.Name == p.At }); j >= 0 {
			return Spot{LevelID(i), l.confine(l.def.Props[j].Pos)}
		}
	}
	return Spot{}
}

func (m *migration) settleCharacter(n *node, e *entry, open map[LevelID][]bool) {
	w, c, a := m.World, m.World.Character(n.ID), m.World.body(n.ID)
	actor, _ := n.ID.Actor()
	l := &w.levels[a.Level]
	moved := a.Pos != n.character.Body.At.pos()
	if moved || c.Dead && l.def.Grid.Blocked(a.Pos.Cell()) {
		w.Teleport(actor, a.Pos)
	}
	if (moved || n.ID == Hero) && a.Speed > 0 && c.On == NoProp {
		if open[a.Level] == nil {
			open[a.Level] = l.connected()
		}
		if to := l.nearestOf(open[a.Level], a.Pos.Cell()); to != a.Pos.Cell() {
			w.Teleport(actor, to.Centre())
		}
	}
	if old, known := m.basis.Characters[n.ID]; known && c.Person != nil {
		if given := m.give(e, c.Person.goods(), old.Goods); given != nil {
			m.Aside.Basis.Characters[n.ID] = characterBasis{Goods: given}
		}
	}
}

// connected returns, row by row, the cells that the map joins to a mark, a way or anything else with a name.
func (l *level) connected() []bool {
	open := make([]bool, len(l.squares))
	var next []Cell
	reach := func(c Cell) {
		if i := c.Y*l.bounds.Max.X + c.X; !l.def.Grid.Blocked(c) && !open[i] {
			open[i], next = true, append(next, c)
		}
	}
	for i := range l.def.Props {
		if p := &l.def.Props[i]; p.Name != "" || p.Egg != nil && (p.Egg.Kind == WayEgg || p.Egg.Kind == TriggerEgg) {
			reach(p.Pos.Cell())
		}
	}
	for ; len(next) > 0; next = next[1:] {
		for _, step := range [...]Cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			reach(Cell{next[0].X + step.X, next[0].Y + step.Y})
		}
	}
	return open
}

// nearestOf returns from itself if it is one of some cells, or if none of them is free.
func (l *level) nearestOf(cells []bool, from Cell) Cell {
	best, least := from, int64(math.MaxInt64)
	if cells[from.Y*l.bounds.Max.X+from.X] {
		return from
	}
	for c := range cellsOf(l.bounds) {
		if cells[c.Y*l.bounds.Max.X+c.X] && !l.grid.Blocked(c) && c.squareTo(from) < least {
			best, least = c, c.squareTo(from)
		}
	}
	return best
}

func (m *migration) settleProp(n *node, e *entry) {
	w := m.World
	at := w.placement(&e.Prop)
	if e.Where == OnMap && e.Object != nil && !e.Object.Fixed && (at == nil || e.Spot != Spot{e.Home, at.Pos}) {
		w.ground(e, at, e.Spot.point() != n.At.pos().point())
	} else if e.Where == OnMap && e.Object != nil && !e.Object.Fixed && e.Spot.Z == 0 && at.Pos.saved() != m.basis.Props[n.ID].At {
		e.Spot.Z = w.restingHeight(&e.Prop) // it has followed its placement
		n.from.At = e.Spot.saved()
	}
	if at == nil {
		return
	}
	old, known := m.basis.Props[n.ID]
	if known && old.RefName != at.Ref && e.Ref == old.State.Ref {
		e.Ref = w.Named(at.Ref)
	}
	if given := m.give(e, at.Inside, old.Goods); given != nil {
		m.Aside.Basis.Props[n.ID] = propBasis{Goods: given}
	}
}

// ground gets a loose prop out of a new wall, and lets it fall if what it lay on has gone.
func (w *World) ground(e *entry, placed *Placement, confined bool) {
	to, l := e.Spot, &w.levels[e.Spot.Level]
	atHome := placed != nil && to.Level == e.Home && to.point() == placed.Pos.point()
	if !atHome && l.def.Grid.Blocked(to.Cell()) && (confined || l.has(to.Cell(), hasWall)) {
		if free, found := l.grid.NearestFree(to.Cell()); found {
			w.lift(e)
			w.putDown(e, Spot{to.Level, free.Centre()})
		}
	} else if e.features()&hasSurface == 0 {
		e.Spot.Z = min(e.Spot.Z, w.restingHeight(&e.Prop))
	}
}

// give supplies the goods that a holder has never been given. It returns those that it once was, and are no longer listed.
func (m *migration) give(holder *entry, goods []Goods, given []string) (unlisted []string) {
	w := m.World
	for _, g := range goods {
		if g.Object == nil || m.noNewGoods || slices.Contains(given, g.Object.ID) {
			continue
		}
		g.Worn = g.Worn && !slices.ContainsFunc(holder.contents, func(id PropID) bool {
			other := w.Prop(id)
			return other.Where == Worn && other.Object.Slot == g.Object.Slot
		})
		w.supply(holder, []Goods{g})
	}
	listed := objectsOf(goods)
	for _, id := range given {
		if !slices.Contains(listed, id) {
			unlisted = append(unlisted, id)
		}
	}
	return unlisted
}
