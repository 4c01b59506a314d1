package world

import (
	"maps"
	"slices"
)

// Snapshot returns the state of a world from Create or Restore, which later changes leave alone.
func (w *World) Snapshot() Snapshot {
	s := Snapshot{Ticks: w.Ticks, Clock: w.Clock, Timeless: w.Timeless, Random: w.random, Globals: maps.Clone(w.Globals)}
	if w.Defs == nil {
		return s
	}
	for i := range w.levels {
		s.LevelIDs, s.Levels = append(s.LevelIDs, w.levelID(LevelID(i))), append(s.Levels, w.saveLevel(LevelID(i)))
	}
	for slot := firstPropSlot; slot < w.props.slots; slot++ {
		if e := w.props.at(slot); e.live && e.Where == OnMap {
			l := &s.Levels[e.Spot.Level]
			l.Props = append(l.Props, w.saveProp(e))
		}
	}
	for i := range min(len(w.Actors), MaxCharacters) {
		if c := &w.characters[i]; c.ID != NoProp {
			s.Characters = append(s.Characters, w.saveCharacter(c))
		} else if !w.held.has(ActorID(i)) {
			s.Free = append(s.Free, w.props.at(i+1).ID)
		}
	}
	s.Reserved = slices.Clone(w.reserved)
	for _, slot := range w.props.free {
		s.Free = append(s.Free, w.props.at(int(slot)).ID)
	}
	for _, p := range w.Defs.People {
		if _, had := w.names[p.ID]; had && w.Named(p.ID) == NoProp {
			s.Departed = append(s.Departed, p.ID)
		}
	}
	for _, egg := range w.due {
		s.Due = append(s.Due, savedDue{egg, w.props.find(egg).nest.owed})
	}
	for _, swing := range w.swings {
		s.Swings = append(s.Swings, savedSwing{swing.door, swing.who})
	}
	for _, m := range w.Missiles {
		s.Missiles = append(s.Missiles, savedMissile{
			Kind: word(missileWords, m.Kind), Level: w.levelID(m.Level), At: m.Pos.saved(), Prev: m.Prev.saved(), Facing: word(facingWords, m.Facing),
			Owner: m.Owner, Victim: m.Victim, Caster: m.caster, Struck: m.Struck, Ticks: m.Ticks, Climb: m.climb,
			Start: m.start.saved(), Aim: [2]int16{int16(m.aim.x), int16(m.aim.y)}, Flown: int32(m.flown),
		})
	}
	return s
}

func (w *World) levelID(level LevelID) string {
	if !w.hasLevel(level) {
		return ""
	}
	return w.levels[level].def.ID
}

func (w *World) saveLevel(level LevelID) LevelSnapshot {
	s, placements := LevelSnapshot{ID: w.levelID(level)}, w.levels[level].def.Props
	for i := range placements {
		if w.Placed(level, placements[i].Origin) == NoProp {
			s.Gone = append(s.Gone, placements[i].Origin)
		}
	}
	return s
}

func (w *World) saveProp(e *entry) savedProp {
	s := savedProp{ID: e.ID, Origin: e.Origin, Worn: e.Where == Worn, Holds: w.saveContents(e)}
	if e.Origin != 0 && (e.Where != OnMap || e.Spot.Level != e.Home) {
		s.Home = w.levelID(e.Home)
	}
	if e.nest != nil {
		s.Spent, s.Rested = e.nest.spent, e.nest.rested
		for actor := range e.nest.inside.all {
			s.Inside = append(s.Inside, w.PropOf(actor))
		}
	}
	p := w.placement(&e.Prop)
	if p == nil || e.Egg == nil && !w.anchored(&e.Prop, p) {
		s.Object, s.At, s.Facing, s.State = e.Object.ID, e.Spot.saved(), word(facingWords, e.Facing), e.state().unless(savedState{})
		return s
	}
	s.State = e.state().unless(savedState{p.Script, p.Aspect, p.D1, p.D2, w.Named(p.Ref), p.Hidden, p.Storage})
	if len(s.Holds) > 0 {
		s.At = e.Spot.saved() // where they fall if the map loses it
	}
	return s
}

// anchored reports whether a prop is a fixed thing that is as and where its map has it.
func (w *World) anchored(p *Prop, at *Placement) bool {
	return p.Object == at.Object && p.Object.Fixed && p.Where == OnMap && p.Facing == at.Facing%8 &&
		p.Spot == Spot{p.Home, w.levels[p.Home].confine(at.Pos)}
}

func (w *World) saveContents(holder *entry) (saved []savedProp) {
	for _, id := range holder.contents {
		saved = append(saved, w.saveProp(w.props.find(id)))
	}
	return saved
}

func (p *Prop) state() savedState {
	return savedState{p.Script, p.Aspect, p.D1, p.D2, p.Ref, p.Hidden, p.Storage}
}

// unless returns a copy of s, or nil if it is the usual state.
func (s savedState) unless(usual savedState) *savedState {
	if s.Script == usual.Script && s.Aspect == usual.Aspect && s.D1 == usual.D1 && s.D2 == usual.D2 &&
		s.Ref == usual.Ref && s.Hidden == usual.Hidden && maps.EqualFunc(s.Storage, usual.Storage, sameValue) {
		return nil
	}
	kept := s
	kept.Storage = maps.Clone(s.Storage)
	return &kept
}

func sameValue(a, b Value) bool {
	return a.Kind == b.Kind && a.Int == b.Int && a.Text == b.Text && a.Prop == b.Prop && a.Spot == b.Spot &&
		slices.EqualFunc(a.List, b.List, sameValue)
}

func (w *World) saveCharacter(c *Character) CharacterSnapshot {
	e := w.props.find(c.ID)
	s := CharacterSnapshot{
		ID: c.ID, Outfit: c.Outfit, Age: c.Age, Behaviour: word(behaviourWords, c.Behaviour), Stats: maps.Clone(c.Stats), Flags: slices.Clone(c.Flags),
		Dead: c.Dead, Died: c.died, Foe: c.Foe, On: c.On, Stood: c.stood.saved(), Egg: c.Egg,
		Body: w.saveActor(w.body(c.ID), c.Species), State: e.state().unless(savedState{}), Holds: w.saveContents(e),
	}
	usualName := c.Species.Name
	if c.Person == nil {
		s.Species = c.Species.ID
	} else if s.Person, usualName = c.Person.ID, c.Person.Name; c.Outfit == c.Person.Outfit {
		s.Outfit = ""
	}
	if c.Name != usualName {
		s.Name = new(c.Name)
	}
	return s
}

func (w *World) saveActor(a *Actor, species *Species) savedActor {
	s := savedActor{
		Level: w.levelID(a.Level), At: a.Pos.saved(), Facing: word(facingWords, a.Facing),
		Action: word(actionWords, a.Action), ActionTicks: a.ActionTicks, Lasts: a.lasts, Readied: word(missileWords, a.readied), Release: a.release,
		Roam: a.Roam, Home: [2]int{a.home.X, a.home.Y}, Rest: a.rest, Steered: a.steered, Jammed: a.jammed, Arriving: a.arriving, Insists: a.insists,
	}
	if a.Prev != a.Pos {
		s.Prev = new(a.Prev.saved())
	}
	if a.Speed != min(species.Speed, MaxSpeed) {
		s.Speed = new(a.Speed)
	}
	if a.noticed != a.whereabouts() {
		s.Noticed = &savedCell{w.levelID(a.noticed.level), [2]int{a.noticed.cell.X, a.noticed.cell.Y}}
	}
	if r := &a.route; r.active() {
		s.Route = &savedRoute{
			Leg: r.leg, Walked: r.walked, Target: r.order.target, Goal: r.order.goal.saved(), Reach: r.order.reach,
			Way: r.way, Crowded: r.crowded, Detours: r.detours, Calm: r.calm,
		}
		for _, p := range r.points {
			s.Route.Points = append(s.Route.Points, [2]Unit{Unit(p.X), Unit(p.Y)})
		}
	}
	return s
}
