package world

import "slices"

func (r *restorer) levelProps(s *Snapshot) {
	for i := range s.Levels {
		saved, level := &s.Levels[i], r.level(s.Levels[i].ID)
		for _, origin := range saved.Gone {
			r.levels[level].placed[origin] = NoProp
		}
	}
	for i := range s.Levels {
		for j, level := 0, r.level(s.Levels[i].ID); j < len(s.Levels[i].Props) && r.err == nil; j++ {
			r.prop(&s.Levels[i].Props[j], level, nil)
		}
	}
}

// prop restores a prop with its contents, in a holder or else on a level.
func (r *restorer) prop(s *savedProp, level LevelID, holder *entry) {
	p, placement := r.describe(s, level)
	if s.Object == "" && (holder != nil || s.Origin == 0 || s.Home != "") {
		r.fail("prop %d has no object", s.ID)
	}
	if r.err != nil || !r.claim(s.ID, false) {
		return
	}
	e := r.props.fill(s.ID.Slot(), p)
	switch {
	case s.Object == "" && placement == nil:
		r.lost = append(r.lost, e)
	case s.Object == "" && s.State == nil:
		r.bare = append(r.bare, e)
	}
	r.register(e)
	if holder == nil {
		r.list(&e.Prop)
	} else if hold(e, holder); s.Worn && e.Where == Carried && e.Object.Slot != "" {
		r.don(e, holder)
	}
	if e.nest != nil {
		e.nest.spent, e.nest.rested = s.Spent, s.Rested
	}
	for i := range s.Holds {
		r.prop(&s.Holds[i], level, e)
	}
}

// describe returns a saved prop as it would be on the map, and its placement if it still has one.
func (r *restorer) describe(s *savedProp, level LevelID) (p Prop, placement *Placement) {
	home := level
	if s.Home != "" {
		home = r.level(s.Home)
	}
	if placement = r.levels[home].origins[s.Origin]; placement != nil && placement.Egg != nil && s.Object != "" {
		placement = nil
	}
	if _, had := r.levels[home].placed[s.Origin]; had && placement != nil {
		r.fail("level %s: the placement %d is in the save twice", r.levelID(home), s.Origin)
	}
	if s.Object == "" && placement != nil {
		p = r.levels[home].propFrom(home, placement)
	} else {
		p = Prop{Facing: Facing(r.enum(facingWords, "facing", s.Facing)), Spot: Spot{level, r.levels[level].confine(r.pos(s.At))}}
		if p.Object = r.Defs.Objects[s.Object]; p.Object == nil && s.Object != "" {
			r.fail("the save has the object %q, which the game does not", s.Object)
		}
		if placement != nil {
			p.Origin, p.Home, p.Name = s.Origin, home, placement.Name
		}
	}
	r.setState(&p, s.State)
	return p, placement
}

func (r *restorer) pos(s savedPos) Pos {
	if !s.pos().plausible() {
		r.fail("the place %d is far off any map", s)
	}
	return s.pos()
}

func (r *restorer) setState(p *Prop, s *savedState) {
	if s != nil {
		p.Script, p.Aspect, p.D1, p.D2, p.Ref, p.Hidden, p.Storage = s.Script, s.Aspect, s.D1, s.D2, s.Ref, s.Hidden, r.store(s.Storage)
	}
}

// update brings the world into line with content that has changed, and does nothing if none has.
func (r *restorer) update(s *Snapshot) {
	for slot := firstPropSlot; slot < r.props.slots; slot++ {
		if e := r.props.at(slot); len(e.contents) > 0 && e.capacity() == 0 {
			r.spill(e, r.Locate(e.ID))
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
	for _, e := range r.bare {
		e.Ref = r.Named(r.placement(&e.Prop).Ref)
	}
	for i := range s.Levels {
		for j := range s.Levels[i].Props {
			r.occupants(&s.Levels[i].Props[j])
		}
	}
	for c := range r.Characters() {
		r.findFeet(c)
	}
}

func (r *restorer) occupants(s *savedProp) {
	for _, who := range s.Inside {
		if e := r.props.find(s.ID); e != nil && e.nest != nil && e.Egg.Kind != MarkEgg && r.Character(who) != nil && e.covers(r.body(who).noticed) {
			actor, _ := who.Actor()
			e.nest.inside.add(actor)
		}
	}
}

// findFeet gets a character off a seat that has moved or gone, and out of a wall that is new.
func (r *restorer) findFeet(c *Character) {
	actor, _ := c.ID.Actor()
	a, seat := &r.Actors[actor], r.Prop(c.On)
	switch {
	case c.On == NoProp:
		if !c.Dead && a.Speed > 0 && !r.GridOf(a.Level).fits(a.Pos) {
			r.Teleport(actor, a.Pos)
		}
	case seat == nil || seat.Object == nil || seat.Where != OnMap || seat.Spot.Level != a.Level || seat.Spot.point() != a.Pos.point() ||
		r.sitter(seat) != c.ID || a.steered || a.route.active():
		r.Dismount(c.ID)
	}
}
