package levelbuild

import (
	"math"
	"unique"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/tilemap"
)

// model is a picture, named as it is in both views, and how it stands.
type model struct {
	footprint
	sheet, clip string
	tile        tilemap.Look // in their place
	sides       string       // see artKey
	traits      scene.Traits
	hung        bool // on a wall
	fixture     bool // its art is an object's, and the level does without it if need be
}

// static is one look of a prop that never moves. Equal models are kept once, since every level's list stays in memory.
type static struct {
	model  unique.Handle[model]
	corner world.Pos
	when   scene.Condition
}

// inSight is the states of a prop that has one look.
const inSight = ^uint32(1 << sight.Hidden)

// staticList is the props that never move. The switch of each is its index.
type staticList struct {
	props []sight.Prop
	looks []static
}

// addLook shows a model in some states of the prop that is added next.
func (l *staticList) addLook(m model, corner world.Pos, states uint32) {
	l.looks = append(l.looks, static{unique.Make(m), corner, scene.Condition{Switch: int32(len(l.props)), States: states}})
}

// add adds a prop that has one look.
func (l *staticList) add(m model, corner world.Pos, p sight.Prop) {
	l.addLook(m, corner, inSight)
	l.props = append(l.props, p)
}

// addFixture adds a prop that has a look for each clip or each tile. The last is also for any aspect beyond it.
func (l *staticList) addFixture(m model, clips []string, tiles aspectTiles, corner world.Pos, p sight.Prop) {
	m.fixture, m.hung = true, p.Front != 0
	count := max(len(clips), len(tiles))
	for aspect := range count {
		if m.tile = tiles.at(uint8(aspect)); tiles == nil {
			m.clip = clips[aspect]
		}
		states := statesOf(aspect)
		if aspect == count-1 {
			states |= math.MaxUint32 << (sight.Hidden + aspect + 1)
		}
		l.addLook(m, corner, states)
	}
	l.props = append(l.props, p)
}

// maxAspects is how many looks of a fixed prop a switch can choose between.
const maxAspects = 16

// statesOf returns the state of a fixture's switch that shows an aspect, as a set.
func statesOf(aspect int) uint32 {
	if aspect == 0 {
		return 1 << sight.Whole
	}
	return 1 << (sight.Hidden + aspect)
}
