package level

import (
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// lastAspect is the highest that a switch can stand for.
const lastAspect = 15

// Fixtures ties a level's placed fixed props to the switches of their scenery.
// It is a sight.Fixtures. A nil one has none.
type Fixtures struct {
	world    *world.World
	level    world.LevelID
	bySwitch []*world.Placement
	byOrigin map[int]int32
}

// NewFixtures takes the switch of each fixture by its origin, and keeps the map.
func NewFixtures(w *world.World, id world.LevelID, switches map[int]int32) *Fixtures {
	f, count := &Fixtures{world: w, level: id, byOrigin: switches}, int32(0)
	for _, number := range switches {
		count = max(count, number+1)
	}
	f.bySwitch = make([]*world.Placement, count)
	placements := w.Defs.Maps[id].Props
	for i := range placements {
		if number, found := switches[placements[i].Origin]; found {
			f.bySwitch[number] = &placements[i]
		}
	}
	return f
}

// Switch returns that of a prop's scenery. It returns false for any other prop,
// and for a fixture that has been moved or turned, or has become something else.
func (f *Fixtures) Switch(p *world.Prop) (int32, bool) {
	if f == nil || p == nil || p.Origin == 0 || p.Home != f.level || p.Object == nil || !p.Object.Fixed {
		return 0, false
	}
	number, found := f.byOrigin[p.Origin]
	if !found {
		return 0, false
	}
	was := f.bySwitch[number]
	return number, p.Object == was.Object && p.Where == world.OnMap && p.Facing == was.Facing &&
		p.Spot.Level == f.level && p.Spot.X == was.Pos.X && p.Spot.Y == was.Pos.Y
}

func (f *Fixtures) has(number int32) bool {
	return f != nil && int(number) < len(f.bySwitch) && f.bySwitch[number] != nil
}

// Prop returns the prop whose scenery has a switch, or nil.
func (f *Fixtures) Prop(number int32) *world.Prop {
	if f.has(number) {
		p := f.world.Prop(f.world.Placed(f.level, f.bySwitch[number].Origin))
		if _, stands := f.Switch(p); stands {
			return p
		}
	}
	return nil
}

// Revision implements sight.Fixtures.
func (f *Fixtures) Revision() int {
	if f == nil {
		return 0
	}
	return f.world.Revision(f.level)
}

// State implements sight.Fixtures.
func (f *Fixtures) State(number int32) sight.State {
	if !f.has(number) {
		return sight.State{}
	}
	p := f.Prop(number)
	if p == nil {
		return sight.State{Switch: sight.Hidden, Open: !f.world.Opaque(f.level, f.bySwitch[number].Pos.Cell())}
	}
	state, last := sight.State{Open: p.Aspect != 0}, min(len(p.Object.Look.Clips)-1, lastAspect)
	if p.Object.Door && last < 0 { // it has its wall's art, or a tile's
		last = 1
	} else if last < 0 { // it may have a tile for each
		last = lastAspect
	}
	if aspect := min(int(p.Aspect), last); p.Hidden {
		state.Switch = sight.Hidden
	} else if aspect > 0 {
		state.Switch = uint8(sight.Hidden + aspect)
	}
	return state
}
