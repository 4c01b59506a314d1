package world

import (
	"image"
	"slices"
)

// Doors opens doors for those who walk into them, and shuts them again.
type Doors struct {
	props  *PropTable
	levels *LevelSet
	actors *ActorTable
	events *EventQueue

	openedDoors []OpenedDoor
}

// OpenedDoor is one that a routed walker has opened, and that shuts once the doorway is clear.
type OpenedDoor struct {
	Door PropID `json:"door"`
	Who  PropID `json:"who"`
}

// CanOpen reports whether a living character can open a door: its species opens
// doors, and the door is unlocked or it has the key, at any depth in what it carries.
func (d *Doors) CanOpen(who, door PropID) bool {
	c, p := d.actors.Living(who), d.props.Prop(door)
	if c == nil || p == nil || p.features()&hasDoor == 0 || !c.Species.Doors {
		return false
	}
	return p.D2 == 0 || d.props.hasKey(d.props.Prop(who), p.D1)
}

// mayPass reports whether a character may plan to pass the doors on a cell. A
// locked door that is open only for someone with its key admits no one else.
func (d *Doors) mayPass(l *level, c Cell, who PropID) bool {
	admitted := true // every door is tried, so that the Work does not depend on their order
	for p := range d.levels.propsOn(l, c) {
		closed := p.features()&hasShutDoor != 0 || p.features()&hasDoor != 0 && p.D2 != 0 && d.willShut(p.ID)
		if closed && !d.CanOpen(who, p.ID) {
			admitted = false
		}
	}
	return admitted
}

// openDoor opens a shut door that a's body would overlap at p, if a can, and
// reports whether it did. A routed walker leaves the lock as it is, and the door
// shuts behind it. One who is steered unlocks it and leaves it open.
func (d *Doors) openDoor(a *Actor, p Pos) bool {
	l := d.levels.level(a.Level)
	var door *Prop
	for c := range CellsOf(bodyCells(p)) {
		if !l.has(c, hasShutDoor) {
			continue
		}
		for e := range d.levels.propsOn(l, c) {
			if e.features()&hasShutDoor != 0 && d.CanOpen(a.self, e.ID) && (door == nil || e.ID.Slot() < door.ID.Slot()) {
				door = e
			}
		}
	}
	if door == nil {
		return false
	}
	if d.levels.setAspect(door, 1); a.route.active() {
		d.openedDoors = append(d.openedDoors, OpenedDoor{door.ID, a.self})
	} else {
		door.D2 = 0
	}
	d.events.emit(Event{Kind: DoorMoved, Prop: door.ID, Who: a.self})
	return true
}

// reportBarring tells of a door on some cells that the hero can see and cannot open.
func (d *Doors) reportBarring(a *Actor, cells image.Rectangle) {
	if a.self != Hero {
		return
	}
	l, door := d.levels.level(a.Level), NoProp
	for c := range CellsOf(cells) {
		if !l.has(c, hasShutDoor) {
			continue
		}
		for e := range d.levels.propsOn(l, c) {
			if e.features()&hasShutDoor != 0 && !e.Hidden && !d.CanOpen(Hero, e.ID) {
				door = max(door, e.ID)
			}
		}
	}
	if door != NoProp {
		d.events.emit(Event{Kind: WalkedInto, Prop: door, Who: Hero})
	}
}

// shutDoors shuts each opened door that nobody is in or walking beside, so a door is not shut in anyone's face.
func (d *Doors) shutDoors() {
	d.openedDoors = slices.DeleteFunc(d.openedDoors, func(s OpenedDoor) bool {
		door := d.props.Prop(s.Door)
		cells := door.cells()
		for id := range d.levels.level(door.Spot.Level).near(cells.Inset(-1)).all {
			if a := &d.actors.Actors[id]; a.route.active() && a.Pos.Cell().In(cells.Inset(-1)) {
				return false
			}
		}
		if d.actors.occupied(door.Spot.Level, cells) {
			return false
		}
		d.levels.setAspect(door, 0)
		d.events.emit(Event{Kind: DoorMoved, Prop: s.Door, Who: s.Who})
		return true
	})
}

func (d *Doors) willShut(door PropID) bool {
	return slices.ContainsFunc(d.openedDoors, func(s OpenedDoor) bool { return s.Door == door })
}

// cancelShutting leaves a door as it is, if it was to shut by itself.
func (d *Doors) cancelShutting(door PropID) {
	d.openedDoors = slices.DeleteFunc(d.openedDoors, func(s OpenedDoor) bool { return s.Door == door })
}
