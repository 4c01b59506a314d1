package world

import "cmp"

// Flash is a tint that shows over a character's own for a moment.
type Flash struct {
	Tint  Colour `json:"tint,omitempty"`
	Until int    `json:"until"` // the tick at which it is over
}

// NameOf returns what the player knows a prop as. It is blank for one that is gone.
func (w *World) NameOf(id PropID) string {
	switch p, c := w.Prop(id), w.Character(id); {
	case c != nil:
		return c.Name
	case p == nil:
		return ""
	case p.Object != nil:
		return cmp.Or(p.Title, p.Object.Name)
	default:
		return cmp.Or(p.Title, p.Name)
	}
}

// SetName changes what the player knows a prop as. A blank name returns to its definition's, or to the one that the player chose.
func (w *World) SetName(id PropID, name string) {
	switch p, c := w.Prop(id), w.Character(id); {
	case p == nil:
	case c == nil:
		p.Title = name
	case name == "":
		c.Name, c.ownName = cmp.Or(c.ownName, c.definedName()), ""
	case id == Hero:
		c.Name, c.ownName = name, cmp.Or(c.ownName, c.Name)
	default:
		c.Name = name
	}
}

func (c *Character) definedName() string {
	if c.Person != nil {
		return c.Person.Name
	}
	return c.Species.Name
}

// TintOf returns the tint that a prop shows now. Each level of it scales the art's, and 128 changes nothing.
func (w *World) TintOf(p *Prop) Colour {
	if c := w.Character(p.ID); c != nil && w.Ticks < c.Flash.Until {
		return c.Flash.Tint
	}
	return p.Tint
}

// Costume returns the outfit that a character has been given in place of its own, or blank.
func (w *World) Costume(id PropID) string {
	if c := w.Character(id); c != nil && !c.costumeGone {
		return c.costume
	}
	return ""
}

// SetCostume gives a character another outfit, or its own again if that is blank. It reports whether there is such an outfit.
func (w *World) SetCostume(c *Character, outfit string) bool {
	if !w.Defs.HasOutfit(outfit) {
		return false
	}
	c.costume, c.costumeGone = outfit, false
	return true
}

// HasOutfit reports whether a character can be given an outfit. Blank stands for its own.
func (d *Defs) HasOutfit(id string) bool {
	return id == "" || d.OutfitExists == nil || d.OutfitExists(id)
}

// SetSpeed changes how far a character goes in a tick, up to MaxSpeed. With 0 it stops, and takes no order to walk.
func (t *ActorTable) SetSpeed(c *Character, speed Unit) {
	a := t.body(c.ID)
	if a.Speed = min(max(speed, 0), MaxSpeed); a.Speed == 0 {
		t.Stop(c.ID.actor())
		a.arriving, a.orderHeld = false, false
		if a.Action == Walk {
			a.act(Stand)
		}
	} else if !c.Dead && c.On == NoProp && !t.levels.GridOf(a.Level).fits(a.Pos) {
		t.Teleport(c.ID.actor(), a.Pos) // only those who cannot move are ever left in a wall
	}
}
