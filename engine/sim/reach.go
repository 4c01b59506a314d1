package sim

import (
	"image"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// windowCells is how far the hero can be from the owner of an open window.
const windowCells = 4

// outermost returns the prop on the map that is or holds id.
func (s *Sim) outermost(id world.PropID) world.PropID {
	for p := s.World.Prop(id); p != nil && p.Where != world.OnMap; p = s.World.Prop(id) {
		id = p.Holder
	}
	return id
}

// access returns what the hero must stand by to get at a prop, or NoProp if they cannot get at it.
func (s *Sim) access(id world.PropID) world.PropID {
	switch p := s.World.Prop(id); {
	case id == world.Hero:
		return id
	case p == nil || p.Egg != nil || p.Hidden:
		return world.NoProp
	case p.Where != world.OnMap:
		return s.accessInside(p.Holder)
	case s.World.Locate(id).Level != s.World.Locate(world.Hero).Level:
		return world.NoProp
	}
	return id
}

// accessInside is access for what a holder has, which takes a window that shows it unless the holder is the hero.
func (s *Sim) accessInside(holder world.PropID) world.PropID {
	if holder == world.Hero {
		return holder
	}
	for _, window := range s.Board.Windows {
		for i := range window.Widgets {
			if w := &window.Widgets[i]; w.Kind == prompt.Contents && w.Of == holder && s.World.Prop(holder) != nil {
				return s.outermost(window.Owner)
			}
		}
	}
	return world.NoProp
}

// onHeroLevel returns a position as a spot on the ground, or false if it is off the map.
func (s *Sim) onHeroLevel(p world.Pos) (world.Spot, bool) {
	at := world.Spot{Level: s.World.Locate(world.Hero).Level, Pos: world.Pos{X: p.X, Y: p.Y}}
	width, height := s.World.GridOf(at.Level).Size()
	return at, image.Point(p.Cell()).In(image.Rect(0, 0, width, height))
}

// tidyBoard drops the windows and the request for a target whose props have gone or been left behind.
func (s *Sim) tidyBoard() {
	for i := len(s.Board.Windows) - 1; i >= 0; i-- {
		if owner := s.Board.Windows[i].Owner; !s.nearHero(owner) {
			s.scripts.Windows.Close(owner)
		}
	}
	if t := s.Board.Target; t != nil && (s.access(t.Prop) == world.NoProp || s.heroIsDead()) {
		s.scripts.SetTarget(nil)
	}
}

func (s *Sim) nearHero(id world.PropID) bool {
	if s.World.Prop(id) == nil {
		return false
	}
	hero := s.World.Locate(world.Hero)
	area := s.World.Footprint(s.outermost(id)).Inset(-windowCells)
	return s.World.Locate(id).Level == hero.Level && image.Point(hero.Cell()).In(area)
}

func (s *Sim) heroIsDead() bool { return s.World.Character(world.Hero).Dead }

// besideHero reports whether a spot on the hero's level is in their cell or the next, with no wall at it or at the corner.
func (s *Sim) besideHero(at world.Spot) bool {
	from, to := s.World.Locate(world.Hero).Cell(), at.Cell()
	return max(from.X-to.X, to.X-from.X, from.Y-to.Y, to.Y-from.Y) <= 1 && !s.World.Opaque(at.Level, to) &&
		!s.World.Opaque(at.Level, world.Cell{X: from.X, Y: to.Y}) && !s.World.Opaque(at.Level, world.Cell{X: to.X, Y: from.Y})
}
