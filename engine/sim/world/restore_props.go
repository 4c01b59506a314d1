package world

import "slices"

func (r *restorer) readProps(s *Snapshot) {
	for _, saved := range s.Levels {
		for _, origin := range saved.Gone {
			r.level(r.levelByID(saved.ID)).placed[origin] = NoProp
		}
	}
	for _, saved := range s.Levels {
		for i, level := 0, r.levelByID(saved.ID); i < len(saved.Props) && r.err == nil; i++ {
			r.readProp(&saved.Props[i], level, nil)
		}
	}
}

// readProp restores a prop with its contents, in a holder or else on a level.
func (r *restorer) readProp(s *PropSnapshot, level LevelID, holder *Prop) {
	p, placement := r.newProp(s, level)
	if s.Object == "" && (holder != nil || s.Origin == 0 || s.Home != "") {
		r.fail("prop %d has no object", s.ID)
	}
	if r.err != nil || !r.claim(s.ID, false) {
		return
	}
	e := r.fill(s.ID.Slot(), p)
	switch {
	case s.Object == "" && placement == nil:
		r.lost = append(r.lost, e)
	case s.Object == "" && s.State == nil:
		r.unchanged = append(r.unchanged, e)
	}
	r.register(e)
	if holder == nil {
		r.indexProp(e)
	} else if attach(e, holder); s.Worn && e.Where == Carried && e.Object.Slot != "" {
		r.putOn(e, holder)
	}
	if e.eggState != nil {
		e.eggState.spent, e.eggState.readyAt = s.Spent, s.ReadyAt
	}
	for i := range s.Holds {
		r.readProp(&s.Holds[i], level, e)
	}
}

// newProp returns a saved prop as it would be on the map, and its placement if it still has one.
func (r *restorer) newProp(s *PropSnapshot, level LevelID) (p Prop, placement *Placement) {
	home := level
	if s.Home != "" {
		home = r.levelByID(s.Home)
	}
	if placement = r.level(home).origins[s.Origin]; placement != nil && placement.Egg != nil && s.Object != "" {
		placement = nil
	}
	if _, had := r.level(home).placed[s.Origin]; had && placement != nil {
		r.fail("level %s: the placement %d is in the save twice", r.mapID(home), s.Origin)
	}
	if s.Object == "" && placement != nil {
		p = r.level(home).def.NewProp(home, placement)
	} else {
		p = Prop{Facing: Facing(r.enum(facingWords, "facing", s.Facing)), Spot: Spot{level, r.GridOf(level).Clamp(r.pos(s.At))}}
		if p.Object = r.Defs.Objects[s.Object]; p.Object == nil && s.Object != "" {
			r.fail("the save has the object %q, which the game does not", s.Object)
		}
		if placement != nil {
			p.Origin, p.Home, p.Name = s.Origin, home, placement.Name
		}
	}
	r.readState(&p, s.State)
	return p, placement
}

func (r *restorer) pos(s PosSnapshot) Pos {
	if !s.Pos().plausible() {
		r.fail("the place %d is far off any map", s)
	}
	return s.Pos()
}

// applyContentChanges brings the world into line with content that has changed, and does nothing if none has.
func (r *restorer) applyContentChanges(s *Snapshot) {
	for slot := firstPropSlot; slot < r.slots; slot++ {
		if e := r.inSlot(slot); len(e.contents) > 0 && e.capacity() == 0 {
			r.dropContents(e, r.Locate(e.ID))
		}
	}
	for _, e := range r.lost {
		r.Destroy(e.ID)
	}
	for _, p := range r.Defs.People {
		if _, had := r.names[p.ID]; !had && slices.Contains(s.Departed, p.ID) {
			r.names[p.ID] = NoProp
		}
	}
	r.populate(r.Defs.People)
	for _, e := range r.unchanged {
		e.Ref = r.Named(r.Placement(e).Ref)
	}
	for _, l := range s.Levels {
		for i := range l.Props {
			r.readOccupants(&l.Props[i])
		}
	}
	for c := range r.Characters() {
		r.fixPosition(c)
	}
}

func (r *restorer) readOccupants(s *PropSnapshot) {
	for _, who := range s.Inside {
		if e := r.Prop(s.ID); e != nil && e.eggState != nil && e.Egg.Kind != MarkEgg && r.Character(who) != nil && e.covers(r.body(who).eggCell) {
			e.eggState.inside.add(who.actor())
		}
	}
}

// fixPosition gets a character off a seat that has moved or gone, and out of a wall that is new.
func (r *restorer) fixPosition(c *Character) {
	a, seat := &r.Actors[c.ID.actor()], r.Prop(c.On)
	switch {
	case c.On == NoProp:
		if !c.Dead && a.Speed > 0 && !r.GridOf(a.Level).fits(a.Pos) {
			r.Teleport(c.ID.actor(), a.Pos)
		}
	case seat == nil || seat.Object == nil || seat.Where != OnMap || seat.Spot.Level != a.Level || seat.Spot.point() != a.Pos.point() ||
		r.sitter(seat) != c.ID || a.steered || a.route.active():
		r.Dismount(c.ID)
	}
}

func (r *restorer) readState(p *Prop, saved *PropState) {
	if saved != nil {
		p.PropState, p.Storage = *saved, r.store(saved.Storage)
	}
}
