package levelbuild

import (
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// objectID names a kind of prop. As in Delver it maps to the number of a tile,
// and a prop's aspect is added to that: a variant, a wall's shape, a door's state.
type objectID int

// tile is a picture of any size, named as it is in both views.
type tile struct{ sheet, clip string }

type catalogue struct {
	tiles []tile
	first []int // by object
	known map[tile]objectID
}

// object returns the object that has some clips as its aspects.
func (c *catalogue) object(sheet string, clips ...string) objectID {
	name := tile{sheet, strings.Join(clips, " ")}
	id, known := c.known[name]
	if c.known == nil {
		c.known = map[tile]objectID{}
	}
	if !known {
		id = objectID(len(c.first))
		c.known[name], c.first = id, append(c.first, len(c.tiles))
		for _, clip := range clips {
			c.tiles = append(c.tiles, tile{sheet, clip})
		}
	}
	return id
}

func (c *catalogue) tile(id objectID, aspect int) tile { return c.tiles[c.first[id]+aspect] }

// thingList keeps what some things have in common once, since every level's list stays in memory.
type thingList struct {
	list   []keptThing
	models []thing // without corner, aspect and condition
	known  map[thing]int32
}

type keptThing struct {
	model, aspect int32
	corner        world.Pos
	when          scene.Condition
}

func (l *thingList) add(t thing) {
	kept := keptThing{aspect: int32(t.aspect), corner: t.corner, when: t.when}
	t.aspect, t.corner, t.when = 0, world.Pos{}, scene.Condition{}
	if l.known == nil {
		l.known = map[thing]int32{}
	}
	var known bool
	if kept.model, known = l.known[t]; !known {
		kept.model, l.models = int32(len(l.models)), append(l.models, t)
		l.known[t] = kept.model
	}
	l.list = append(l.list, kept)
}

// finish lets go of what only add needs.
func (l *thingList) finish() {
	*l = thingList{list: slices.Clone(l.list), models: slices.Clone(l.models)}
}

func (l *thingList) whole(kept keptThing) thing {
	t := l.models[kept.model]
	t.aspect, t.corner, t.when = int(kept.aspect), kept.corner, kept.when
	return t
}
