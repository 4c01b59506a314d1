package world

// maxSight keeps the search for an enemy local, whatever a species says.
const maxSight = 64

// prey returns the behaviour that b attacks on sight, if there is one.
func (b Behaviour) prey() (Behaviour, bool) {
	if b == Good {
		return Evil, true
	}
	return Good, b == Evil
}

// Hostile reports whether a would attack b: b is its Foe, or one is Good and the other Evil. The dead have no quarrels.
func (w *World) Hostile(a, b PropID) bool {
	attacker, victim := w.living(a), w.living(b)
	if attacker == nil || victim == nil || a == b {
		return false
	}
	prey, hunts := attacker.Behaviour.prey()
	return attacker.Foe == b || hunts && victim.Behaviour == prey
}

// Crime reports whether it is a crime to attack a character: one who is alive, and Good or Neutral.
func (w *World) Crime(victim PropID) bool {
	c := w.living(victim)
	return c != nil && (c.Behaviour == Good || c.Behaviour == Neutral)
}

// Sees reports whether a living character has a prop within its species' Sight,
// in any direction, with nothing opaque between. Nobody sees what is hidden.
func (w *World) Sees(a, b PropID) bool {
	c, seen := w.living(a), w.Prop(b)
	if c == nil || seen == nil || seen.Hidden {
		return false
	}
	eye, at := w.body(a), w.Locate(b)
	return eye.Level == at.Level && at.minus(eye.Pos).within(Unit(c.sight())*CellSize) &&
		w.levels[at.Level].inView(eye.Pos.Cell(), at.Cell())
}

func (c *Character) sight() int { return min(max(c.Species.Sight, 0), maxSight) }

// Enemy returns a character's Foe, if that is alive and on its level, or else the
// nearest that it sees and would attack on sight, or else NoProp.
func (w *World) Enemy(id PropID) PropID {
	c := w.living(id)
	if c == nil {
		return NoProp
	}
	a := w.body(id)
	if w.Hostile(id, c.Foe) && w.body(c.Foe).Level == a.Level {
		return c.Foe
	}
	prey, hunts := c.Behaviour.prey()
	if !hunts {
		return NoProp
	}
	sight := int64(c.sight()) * int64(CellSize)
	nearest, least := NoProp, sight*sight+1
	for actor := range w.levels[a.Level].near(a.Pos.Cell().around(c.sight())).all {
		if other := &w.characters[actor]; other.Behaviour == prey && !other.Dead {
			if gap := w.Actors[actor].Pos.minus(a.Pos); gap.dot(gap) < least && w.Sees(id, other.ID) {
				nearest, least = other.ID, gap.dot(gap)
			}
		}
	}
	return nearest
}
