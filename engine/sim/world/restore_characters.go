package world

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/path"
)

func (r *restorer) readCharacters(s *Snapshot) {
	for i := 0; i < len(s.Characters) && r.err == nil; i++ {
		r.readCharacter(&s.Characters[i])
	}
	if hero := r.Character(Hero); hero == nil || hero.Person != r.Defs.People[0] {
		r.fail("the save's hero is not %s", r.Defs.People[0].ID)
	}
}

func (r *restorer) readCharacter(s *CharacterSnapshot) {
	c, defined := s.Definition(r.Defs)
	switch _, had := r.names[s.Person]; {
	case had:
		r.fail("the save has %s twice", s.Person)
	case !defined && s.Person == "":
		r.fail("the save has the species %q, which the game does not", s.Species)
	case !defined:
		r.fail("the save has the person %q, whom the game does not", s.Person)
	}
	level := r.levelByID(s.Body.Level)
	if r.err != nil || !r.claim(s.ID, true) {
		return
	}
	if s.Name != nil {
		c.Name = *s.Name
	}
	c.Outfit = cmp.Or(s.Outfit, c.Outfit)
	c.ownName, c.Flash, c.costume, c.costumeGone = s.OwnName, s.Flash, s.Costume, !r.Defs.HasOutfit(s.Costume)
	c.Age, c.Behaviour = s.Age, Behaviour(r.enum(behaviourWords, "behaviour", s.Behaviour))
	c.Dead, c.died, c.Foe, c.On, c.stood, c.Egg = s.Dead, s.Died, s.Foe, s.On, r.pos(s.Stood), s.Egg
	c.Flags = slices.Compact(slices.Sorted(slices.Values(s.Flags)))
	clear(c.Stats)
	maps.Copy(c.Stats, s.Stats)
	if s.Age < MinAge || s.Age > MaxAge {
		r.fail("character %d: the age %d is not from %d to %d", s.ID, s.Age, MinAge, MaxAge)
	}

	actor := s.ID.actor()
	e := r.addCharacter(actor, c)
	r.readState(e, s.State)
	r.readActor(&r.Actors[actor], &s.Body, level)
	if r.updateCell(actor); c.Dead {
		r.Stop(actor)
	}
	for i := range s.Holds {
		r.readProp(&s.Holds[i], level, e)
	}
}

func (r *restorer) readActor(a *Actor, s *ActorSnapshot, level LevelID) {
	a.Level, a.Pos = level, r.GridOf(level).Clamp(r.pos(s.At))
	a.Facing, a.Action = Facing(r.enum(facingWords, "facing", s.Facing)), r.action(s.Action)
	a.ActionTicks, a.lasts, a.readied, a.release = s.ActionTicks, s.Lasts, r.missile(s.Readied), s.Release
	a.Roam, a.home, a.pause, a.Walked = s.Roam, Cell{s.Home[0], s.Home[1]}, s.Pause, s.Walked
	a.steered, a.jammed, a.arriving, a.orderHeld = s.Steered, s.Jammed, s.Arriving, s.OrderHeld
	if a.Prev = a.Pos; s.Prev != nil {
		a.Prev = r.pos(*s.Prev)
	}
	if s.Speed != nil {
		a.Speed = *s.Speed
	}
	if a.Speed < 0 || a.Speed > 2*MaxSpeed || min(a.ActionTicks, a.Roam, a.pause, int(a.Walked)) < 0 || a.Walked >= maxWalked || a.ActionTicks > maxTicks {
		r.fail("character %d has an impossible speed or count of ticks", a.self)
	}
	switch {
	case s.EggCell == nil:
		a.eggCell = a.levelCell()
	case s.EggCell.Level != "":
		at := levelCell{r.levelByID(s.EggCell.Level), Cell{s.EggCell.Cell[0], s.EggCell.Cell[1]}}
		if r.level(at.level).contains(at.cell) {
			a.eggCell = at
		}
	}
	if s.Route != nil {
		r.readRoute(a, s.Route)
	}
}

// readRoute needs no check against the map, since a walker stops at any wall that it meets.
func (r *restorer) readRoute(a *Actor, s *RouteSnapshot) {
	if s.Leg < 0 || s.Leg >= len(s.Points)-1 || s.Walked < 0 || s.Walked > math.MaxInt32 || s.Reach < anyReach || s.Detours < 0 {
		r.fail("character %d has an impossible route", a.self)
		return
	}
	a.route.routeState = s.routeState
	for _, p := range s.Points {
		r.pos(PosSnapshot{p[0], p[1]})
		a.route.points = append(a.route.points, path.Point{X: int(p[0]), Y: int(p[1])})
	}
}
