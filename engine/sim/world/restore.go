package world

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// maxTicks is a year of play, and leaves a count room to grow in 32 bits.
const maxTicks = 1 << 30

// maxClimb is more than any missile rises or falls in a tick.
const maxClimb = 256 * CellSize

// restorer builds a world from a snapshot that it does not trust. It keeps the first error.
type restorer struct {
	*World
	err       error
	claimed   []bool  // by slot
	lost      []*Prop // whose placements the maps no longer have
	unchanged []*Prop // whose references are those of their placements
}

// Restore returns a world that goes on exactly as the one that gave the snapshot,
// with the same PropIDs. If defs has changed since, what it has gained is added,
// eggs and fixed things follow their maps, and an id that it has lost is an error: see package migrate.
func Restore(defs *Defs, s Snapshot) (*World, error) {
	if err := defs.Check(); err != nil {
		return nil, err
	}
	r := restorer{World: newEmpty(defs, s.Random)}
	for _, step := range []func(*Snapshot){r.readLevelIDs, r.readSlots, r.readClock, r.readGround, r.readProps, r.readCharacters, r.readInProgress, r.applyContentChanges} {
		if step(&s); r.err != nil {
			return nil, r.err
		}
	}
	return r.World, nil
}

// RestoredSpot translates a spot that was saved along with the snapshot that the
// world came from, since the content may have put its levels in another order.
func (w *World) RestoredSpot(s Spot) Spot {
	switch {
	case w.savedLevels == nil || s.Level < Nowhere:
	case s.Level < 0 || int(s.Level) >= len(w.savedLevels):
		s.Level = Nowhere
	default:
		s.Level = w.savedLevels[s.Level]
	}
	return s
}

// RestoredValue is RestoredSpot for the spots in a value.
func (w *World) RestoredValue(v Value) Value {
	return v.Translated(w.RestoredSpot, func(text string) string { return text })
}

// RestoredCall is RestoredSpot for the spots among a call's arguments.
func (w *World) RestoredCall(c Call) Call {
	return Call{c.Function, w.RestoredValue(Value{List: c.Args}).List}
}

func (r *restorer) fail(format string, args ...any) {
	r.err = cmp.Or(r.err, fmt.Errorf(format, args...))
}

func (r *restorer) levelByID(id string) LevelID {
	level, found := r.LevelNamed(id)
	if !found {
		r.fail("the save has the level %q, which the game does not", id)
	}
	return max(level, 0)
}

func (r *restorer) enum(words []string, what, word string) uint8 {
	i := slices.Index(words, word)
	if i < 0 {
		r.fail("%q is no %s", word, what)
	}
	return uint8(max(i, 0))
}

// action takes a blank id for Stand.
func (r *restorer) action(id string) Action {
	action, defined := r.Defs.ActionNamed(id)
	if !defined && id != "" {
		r.fail("%q is no action", id)
	}
	return action
}

// missile takes a blank id for none.
func (r *restorer) missile(id string) MissileKind {
	kind, defined := r.Defs.MissileNamed(id)
	if !defined && id != "" {
		r.fail("%q is no missile", id)
	}
	return kind
}

func (r *restorer) readLevelIDs(s *Snapshot) {
	if len(s.LevelIDs) == 0 {
		r.fail("the save names no levels")
	}
	for i, id := range s.LevelIDs {
		switch r.savedLevels = append(r.savedLevels, r.levelByID(id)); {
		case r.err != nil:
			return
		case slices.Contains(s.LevelIDs[:i], id):
			r.fail("the save has the level %q twice", id)
		case !slices.ContainsFunc(s.Levels, func(l LevelSnapshot) bool { return l.ID == id }):
			r.fail("the level %q is missing from the save", id)
		}
	}
	if len(s.Levels) != len(s.LevelIDs) {
		r.fail("the save names %d levels, but holds %d", len(s.LevelIDs), len(s.Levels))
	}
}

// readSlots sizes the table by counting what is in the snapshot, so every slot must be accounted for.
func (r *restorer) readSlots(s *Snapshot) {
	actors, props := len(s.Characters), 0
	for i := range s.Characters {
		props += r.countProps(s.Characters[i].Holds, 1)
	}
	for i := range s.Levels {
		props += r.countProps(s.Levels[i].Props, 0)
	}
	for _, id := range slices.Concat(s.Free, s.Reserved) {
		if _, is := id.Actor(); is {
			actors++
		} else {
			props++
		}
	}
	if actors > MaxCharacters || firstPropSlot+props > MaxProps {
		r.fail("the save has %d characters and %d props, and may have %d and %d", actors, props, MaxCharacters, MaxProps-firstPropSlot)
		return
	}
	for range actors {
		r.Actors = append(r.Actors, Actor{Level: Nowhere})
	}
	r.grow(firstPropSlot + props)
	r.claimed = make([]bool, r.slots)
	for _, id := range s.Free {
		if _, character := id.Actor(); r.claim(id, character) && !character {
			r.freeSlots = append(r.freeSlots, int32(id.Slot()))
		}
	}
	r.reserved = slices.Clone(s.Reserved)
	for _, id := range s.Reserved {
		if actor, character := id.Actor(); r.claim(id, character) && character {
			r.reservedActors.add(actor)
		}
	}
}

func (r *restorer) countProps(props []PropSnapshot, holders int) int {
	if len(props) > 0 && holders > MaxDepth {
		r.fail("prop %d is inside more than %d holders", props[0].ID, MaxDepth)
		return 0
	}
	n := len(props)
	for i := range props {
		n += r.countProps(props[i].Holds, holders+1)
	}
	return n
}

// claim gives a slot its id, and reports whether it is the right kind of slot and was unclaimed.
func (r *restorer) claim(id PropID, character bool) bool {
	first, end := firstPropSlot, r.slots
	if character {
		first, end = 1, len(r.Actors)+1
	}
	switch slot := id.Slot(); {
	case slot < first || slot >= end:
		r.fail("prop %d is outside the list, so others are missing from the save", id)
	case r.claimed[slot]:
		r.fail("the slot of prop %d is used twice", id)
	default:
		r.claimed[slot], r.inSlot(slot).ID = true, id
		return true
	}
	return false
}

func (r *restorer) readClock(s *Snapshot) {
	if r.Ticks, r.Clock, r.Timeless = s.Ticks, s.Clock, s.Timeless; s.Ticks < 0 || s.Ticks > maxTicks {
		r.fail("the count of ticks is not from 0 to %d", maxTicks)
	}
	maps.Copy(r.Globals, r.store(s.Globals))
}

func (r *restorer) store(saved Store) Store {
	store := maps.Clone(saved)
	for name, v := range store {
		store[name] = r.RestoredValue(v)
	}
	return store
}

// readInProgress restores what is under way.
func (r *restorer) readInProgress(s *Snapshot) {
	for _, due := range s.Spawns {
		if e := r.Prop(due.Egg); e != nil && e.Egg != nil && !r.queued(e.ID) && min(due.Owed, e.Egg.spawnCount()) > 0 {
			r.queue = append(r.queue, PendingSpawn{e.ID, min(due.Owed, e.Egg.spawnCount())})
		}
	}
	for _, open := range s.Doors {
		if p := r.Prop(open.Door); p != nil && p.Where == OnMap && p.features() == hasDoor && !r.willShut(p.ID) {
			r.openedDoors = append(r.openedDoors, open)
		}
	}
	if len(s.Missiles) > MaxMissiles {
		r.fail("the save has %d missiles, and may have %d", len(s.Missiles), MaxMissiles)
		return
	}
	for i, saved := range s.Missiles {
		m := Missile{
			Kind: r.missile(saved.Kind), Level: r.levelByID(saved.Level), Pos: saved.At.Pos(), Prev: saved.Prev.Pos(),
			Facing: Facing(r.enum(facingWords, "facing", saved.Facing)), Owner: saved.Owner, Victim: saved.Victim, Struck: saved.Struck, Ticks: saved.Ticks,
			climb: int(saved.Climb)*ClimbScale + int(saved.ClimbPart), caster: saved.Caster, start: saved.Start.Pos(), aim: vector{int64(saved.Aim[0]), int64(saved.Aim[1])}, flown: int64(saved.Flown),
		}
		if m.Kind == 0 || min(m.Owner, m.Victim) < Nobody || int(max(m.Owner, m.Victim)) >= len(r.Actors) || m.Ticks < 0 || m.Ticks > maxTicks ||
			saved.Climb > maxClimb || saved.Climb < -maxClimb || !m.Pos.plausible() || !m.Prev.plausible() {
			r.fail("missile %d is impossible", i+1)
		}
		r.Missiles = append(r.Missiles, m)
	}
}

// plausible reports whether p is so near to the maps that sums cannot overflow.
func (p Pos) plausible() bool {
	const far = 1 << 28
	return min(p.X, p.Y, p.Z) > -far && max(p.X, p.Y, p.Z) < far
}
