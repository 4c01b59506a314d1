package world

import (
	"maps"
	"slices"
)

// Snapshot returns the state of a world from Create or Restore, which later changes leave alone.
func (w *World) Snapshot() Snapshot {
	s := Snapshot{Ticks: w.Ticks, Clock: w.Clock, Timeless: w.Timeless, Random: w.randomState, Globals: maps.Clone(w.Globals)}
	if w.Defs == nil {
		return s
	}
	lying := make([]int, len(w.Defs.Maps)) // counted first, since a growing list would leave four times its size in garbage
	for slot := firstPropSlot; slot < w.slots; slot++ {
		if e := w.inSlot(slot); e.live && e.Where == OnMap {
			lying[e.Spot.Level]++
		}
	}
	for i, m := range w.Defs.Maps {
		l := LevelSnapshot{ID: m.ID, Tiles: w.byID[i].ground.edits.snapshot()}
		l.Props = slices.Grow(l.Props, lying[i])
		for j := range m.Props {
			if origin := m.Props[j].Origin; w.Placed(LevelID(i), origin) == NoProp {
				l.Gone = append(l.Gone, origin)
			}
		}
		s.LevelIDs, s.Levels = append(s.LevelIDs, m.ID), append(s.Levels, l)
	}
	for slot := firstPropSlot; slot < w.slots; slot++ {
		if e := w.inSlot(slot); e.live && e.Where == OnMap {
			l := &s.Levels[e.Spot.Level]
			l.Props = append(l.Props, saveProp(w, e))
		}
	}
	for i := range min(len(w.Actors), MaxCharacters) {
		if c := &w.characters[i]; c.ID != NoProp {
			s.Characters = append(s.Characters, saveCharacter(w, c))
		} else if !w.reservedActors.has(ActorID(i)) {
			s.Free = append(s.Free, w.inSlot(i+1).ID)
		}
	}
	s.Reserved = slices.Clone(w.reserved)
	for _, slot := range w.freeSlots {
		s.Free = append(s.Free, w.inSlot(int(slot)).ID)
	}
	for _, p := range w.Defs.People {
		if _, had := w.names[p.ID]; had && w.Named(p.ID) == NoProp {
			s.Departed = append(s.Departed, p.ID)
		}
	}
	s.Spawns, s.Doors = append(s.Spawns, w.queue...), append(s.Doors, w.openedDoors...)
	for _, m := range w.Missiles {
		s.Missiles = append(s.Missiles, MissileSnapshot{
			Kind: w.Defs.Missile(m.Kind).ID, Level: w.mapID(m.Level), At: m.Pos.Snapshot(), Prev: m.Prev.Snapshot(), Facing: m.Facing.SnapshotName(),
			Owner: m.Owner, Victim: m.Victim, Caster: m.caster, Struck: m.Struck, Ticks: m.Ticks, Climb: wholeClimb(m.climb), ClimbPart: uint8(m.climb),
			Start: m.start.Snapshot(), Aim: [2]int16{int16(m.aim.x), int16(m.aim.y)}, Flown: int32(m.flown),
		})
	}
	return s
}

func saveProp(w *World, e *Prop) PropSnapshot {
	s := PropSnapshot{ID: e.ID, Origin: e.Origin, Worn: e.Where == Worn, Holds: saveContents(w, e)}
	if e.Origin != 0 && (e.Where != OnMap || e.Spot.Level != e.Home) {
		s.Home = w.mapID(e.Home)
	}
	if e.eggState != nil {
		s.Spent, s.ReadyAt = e.eggState.spent, e.eggState.readyAt
		for actor := range e.eggState.inside.all {
			s.Inside = append(s.Inside, w.PropOf(actor))
		}
	}
	if !w.Anchored(e) {
		s.Object, s.At, s.Facing, s.State = e.Object.ID, e.Spot.Snapshot(), e.Facing.SnapshotName(), e.stateUnless(PropState{})
		return s
	}
	p := w.Placement(e)
	s.State = e.stateUnless(p.state(w.Named(p.Ref)))
	if len(s.Holds) > 0 {
		s.At = e.Spot.Snapshot() // where they fall if the map loses it
	}
	return s
}

func saveContents(w *World, holder *Prop) (saved []PropSnapshot) {
	for _, id := range holder.contents {
		saved = append(saved, saveProp(w, w.Prop(id)))
	}
	return saved
}

func saveCharacter(w *World, c *Character) CharacterSnapshot {
	e := w.Prop(c.ID)
	s := CharacterSnapshot{
		ID: c.ID, Outfit: c.Outfit, Age: c.Age, Behaviour: c.Behaviour.SnapshotName(), Stats: maps.Clone(c.Stats), Flags: slices.Clone(c.Flags),
		Dead: c.Dead, Died: c.died, Foe: c.Foe, On: c.On, Stood: c.stood.Snapshot(), Egg: c.Egg,
		Body: saveActor(w, w.body(c.ID), c.Species), State: e.stateUnless(PropState{}), Holds: saveContents(w, e),
	}
	if s.OwnName, s.Costume = c.ownName, c.costume; w.Ticks < c.Flash.Until {
		s.Flash = c.Flash
	}
	if c.Person == nil {
		s.Species = c.Species.ID
	} else if s.Person = c.Person.ID; c.Outfit == c.Person.Outfit {
		s.Outfit = ""
	}
	if c.Name != c.definedName() {
		s.Name = new(c.Name)
	}
	return s
}

func saveActor(w *World, a *Actor, species *Species) ActorSnapshot {
	s := ActorSnapshot{
		Level: w.mapID(a.Level), At: a.Pos.Snapshot(), Facing: a.Facing.SnapshotName(),
		ActionTicks: a.ActionTicks, Walked: a.Walked, Lasts: a.lasts, Release: a.release,
		Roam: a.Roam, Home: [2]int{a.home.X, a.home.Y}, Pause: a.pause, Steered: a.steered, Jammed: a.jammed, Arriving: a.arriving, OrderHeld: a.orderHeld,
	}
	if a.Action != Stand {
		s.Action = w.Defs.Action(a.Action).ID
	}
	if a.readied != 0 {
		s.Readied = w.Defs.Missile(a.readied).ID
	}
	if a.Prev != a.Pos {
		s.Prev = new(a.Prev.Snapshot())
	}
	if a.Speed != min(species.Speed, MaxSpeed) {
		s.Speed = new(a.Speed)
	}
	if a.eggCell != a.levelCell() {
		s.EggCell = &CellSnapshot{w.mapID(a.eggCell.level), [2]int{a.eggCell.cell.X, a.eggCell.cell.Y}}
	}
	if r := &a.route; r.active() {
		s.Route = &RouteSnapshot{routeState: r.routeState}
		for _, p := range r.points {
			s.Route.Points = append(s.Route.Points, [2]Unit{Unit(p.X), Unit(p.Y)})
		}
	}
	return s
}

// stateUnless returns a copy of s, or nil if it is the usual state.
func (s *PropState) stateUnless(usual PropState) *PropState {
	if s.SameState(usual) {
		return nil
	}
	kept := *s
	kept.Storage = maps.Clone(s.Storage)
	return &kept
}
