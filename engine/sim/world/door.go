package world

import "slices"

// swing is a door that a routed walker has opened, and that shuts once the doorway is clear.
type swing struct{ door, who PropID }

// CanOpen reports whether a living character can open a door: its species opens
// doors, and the door is unlocked or it has the key, at any depth in what it carries.
func (w *World) CanOpen(who, door PropID) bool {
	c, p := w.living(who), w.Prop(door)
	if c == nil || p == nil || p.features()&hasDoor == 0 || !c.Species.Doors {
		return false
	}
	return p.D2 == 0 || w.hasKey(w.props.find(who), p.D1)
}

func (w *World) hasKey(holder *entry, lock uint8) bool {
	w.work += 1 + int64(len(holder.contents))
	for _, id := range holder.contents {
		if e := w.props.find(id); e.Object.Key && e.D1 == lock || w.hasKey(e, lock) {
			return true
		}
	}
	return false
}

// admits reports whether a character may plan to pass the doors on a cell. A
// locked door that is open only for someone with its key admits no one else.
func (w *World) admits(l *level, c Cell, who PropID) bool {
	admitted := true // every door is tried, so that the Work does not depend on their order
	for p := range w.propsOn(l, c) {
		closed := p.features()&hasShutDoor != 0 || p.features()&hasDoor != 0 && p.D2 != 0 && w.swingOf(p.ID) >= 0
		if closed && !w.CanOpen(who, p.ID) {
			admitted = false
		}
	}
	return admitted
}

// openDoor opens a shut door that a's body would overlap at p, if a can, and
// reports whether it did. A routed walker leaves the lock as it is, and the door
// shuts behind it. One who is steered unlocks it and leaves it open.
func (w *World) openDoor(a *Actor, p Pos) bool {
	l := &w.levels[a.Level]
	var door *Prop
	for c := range cellsOf(bodyCells(p)) {
		if !l.has(c, hasShutDoor) {
			continue
		}
		for e := range w.propsOn(l, c) {
			if e.features()&hasShutDoor != 0 && w.CanOpen(a.self, e.ID) && (door == nil || e.ID.Slot() < door.ID.Slot()) {
				door = &e.Prop
			}
		}
	}
	if door == nil {
		return false
	}
	if w.setAspect(door, 1); a.route.active() {
		w.swings = append(w.swings, swing{door.ID, a.self})
	} else {
		door.D2 = 0
	}
	w.Events = append(w.Events, Event{Kind: DoorMoved, Prop: door.ID, Who: a.self})
	return true
}

// shutDoors shuts each swinging door that nobody is in or walking beside, so a door is not shut in anyone's face.
func (w *World) shutDoors() {
	w.swings = slices.DeleteFunc(w.swings, func(s swing) bool {
		door := w.Prop(s.door)
		cells := door.cells()
		for id := range w.levels[door.Spot.Level].near(cells.Inset(-1)).all {
			if a := &w.Actors[id]; a.route.active() && a.Pos.Cell().in(cells.Inset(-1)) {
				return false
			}
		}
		if w.occupied(door.Spot.Level, cells) {
			return false
		}
		w.setAspect(door, 0)
		w.Events = append(w.Events, Event{Kind: DoorMoved, Prop: s.door, Who: s.who})
		return true
	})
}

func (w *World) swingOf(door PropID) int {
	return slices.IndexFunc(w.swings, func(s swing) bool { return s.door == door })
}

func (w *World) forgetSwing(door PropID) {
	if i := w.swingOf(door); i >= 0 {
		w.swings = slices.Delete(w.swings, i, i+1)
	}
}
