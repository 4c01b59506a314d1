package world

// maxSight keeps the search for an enemy local, whatever a species says.
const maxSight = 64

// hunts reports whether b attacks the other on sight.
func (b Behaviour) hunts(other Behaviour) bool {
	return b == Good && other == Evil || b == Evil && other == Good
}

// Hostile reports whether a would attack b: b is its Foe, or one is Good and the other Evil. The dead have no quarrels.
func (t *ActorTable) Hostile(a, b PropID) bool {
	attacker, victim := t.Living(a), t.Living(b)
	return attacker != nil && victim != nil && a != b && (attacker.Foe == b || attacker.Behaviour.hunts(victim.Behaviour))
}

// Crime reports whether it is a crime to attack a character: one who is alive, and Good or Neutral.
func (t *ActorTable) Crime(victim PropID) bool {
	c := t.Living(victim)
	return c != nil && (c.Behaviour == Good || c.Behaviour == Neutral)
}

// Sees reports whether a living character has a prop within its species' Sight,
// in any direction, with nothing opaque between. Nobody sees what is hidden.
func (t *ActorTable) Sees(a, b PropID) bool {
	c, seen := t.Living(a), t.props.Prop(b)
	if c == nil || seen == nil || seen.Hidden {
		return false
	}
	eye, at := t.body(a), t.Locate(b)
	return eye.Level == at.Level && at.minus(eye.Pos).within(Unit(c.sight())*CellSize) &&
		t.levels.level(at.Level).inView(eye.Pos.Cell(), at.Cell())
}

func (c *Character) sight() int { return min(max(c.Species.Sight, 0), maxSight) }

// Enemy returns a character's Foe, if that is alive and on its level, or else the
// nearest that it sees and would attack on sight, or else NoProp.
func (t *ActorTable) Enemy(id PropID) PropID {
	c := t.Living(id)
	if c == nil {
		return NoProp
	}
	a := t.body(id)
	if t.Hostile(id, c.Foe) && t.body(c.Foe).Level == a.Level {
		return c.Foe
	}
	if c.Behaviour != Good && c.Behaviour != Evil {
		return NoProp
	}
	sight := int64(c.sight()) * int64(CellSize)
	nearest, least := NoProp, sight*sight+1
	for actor := range t.levels.level(a.Level).near(a.Pos.Cell().Around(c.sight())).all {
		if other := &t.characters[actor]; c.Behaviour.hunts(other.Behaviour) && !other.Dead {
			if gap := t.Actors[actor].Pos.minus(a.Pos); gap.dot(gap) < least && t.Sees(id, other.ID) {
				nearest, least = other.ID, gap.dot(gap)
			}
		}
	}
	return nearest
}
