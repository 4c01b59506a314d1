package script

import (
	"cmp"
	"math"
	"slices"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// MaxHurry is the most ticks that can be asked to pass at once.
const MaxHurry = 7 * int(world.Day)

var worldBuiltins = functions{
	"hero()": func(c call) starlark.Value { return c.prop(world.Hero) },
	"named(label)": func(c call) starlark.Value {
		return c.propIfAny(c.world.Named(c.arg(0).word()))
	},
	"characters()": func(c call) starlark.Value {
		var ids []world.PropID
		for who := range c.world.Characters() {
			ids = append(ids, who.ID)
		}
		return c.propList(ids)
	},
	"near(place, cells, kind?)":        near,
	"create(kind, into?, count?, at?)": create,
	"hatch(species, at, age?)":         hatch,
	"traits(kind)":                     func(c call) starlark.Value { return c.traitsOf(c.arg(0).object()) },
	"name_of(kind)": func(c call) starlark.Value {
		kind := c.arg(0).kind()
		if object := c.world.Defs.Objects[kind]; object != nil {
			return starlark.String(object.Name)
		}
		return starlark.String(c.world.Defs.Species[kind].Name)
	},
	"spot(level, x, y)": func(c call) starlark.Value {
		level, ok := c.world.LevelNamed(asset.Fold(c.arg(0).word()))
		if !ok {
			refuse("there is no level %s", c.arg(0).Value)
		}
		cell := world.Cell{X: c.arg(1).between(-maxCells, maxCells), Y: c.arg(2).between(-maxCells, maxCells)}
		return spot{c.Machine, world.Spot{Level: level, Pos: cell.Centre()}}
	},

	"now()":         func(c call) starlark.Value { return starlark.MakeInt(int(c.world.Clock)) },
	"hour_of_day()": func(c call) starlark.Value { return starlark.MakeInt(int(c.world.Clock.OfDay() / world.Hour)) },
	"random(n)": func(c call) starlark.Value {
		return starlark.MakeInt(c.world.Random(c.arg(0).between(1, math.MaxInt32)))
	},
	"chance(percent)": func(c call) starlark.Value {
		percent := c.arg(0).integer()
		return starlark.Bool(c.world.Random(100) < percent)
	},
	"pick(list)": func(c call) starlark.Value {
		choices, ok := c.arg(0).Value.(starlark.Indexable)
		if !ok {
			c.arg(0).want("list")
		}
		if choices.Len() == 0 {
			return nil
		}
		return choices.Index(c.world.Random(choices.Len()))
	},
	"pass_time(ticks)": func(c call) starlark.Value {
		c.Hurry = c.arg(0).between(0, MaxHurry)
		return nil
	},
	"wake()": func(c call) starlark.Value {
		c.Hurry = 0
		return nil
	},
	"end_game(outcome, epilogue?)": func(c call) starlark.Value {
		outcome := c.arg(0).text()
		if outcome == "" {
			refuse("the outcome is blank")
		}
		if c.Hurry = 0; c.Outcome == "" {
			c.Outcome, c.board.Epilogue = outcome, c.arg(1).or(starlark.String("")).text()
			c.board.Revision++
		}
		return nil
	},
	"burst(kind, at)": func(c call) starlark.Value {
		c.world.Burst(world.MissileKind(1+c.arg(0).oneOf(missileNames)), c.arg(1).spot())
		return nil
	},
}

func near(c call) starlark.Value {
	at, self := c.arg(0).place()
	radius, kind := c.arg(1).length(), ""
	if c.arg(2).given() {
		kind = c.arg(2).kind()
	}
	var ids []world.PropID
	if (spot{c.Machine, at}).chart() == nil {
		return c.propList(ids)
	}
	if kind == "" || c.world.Defs.Objects[kind] != nil {
		ids = c.world.AppendPropsIn(ids, at.Level, around(at.Pos, radius))
	}
	gap := func(id world.PropID) int64 { return squaredGap(at.Pos, c.world.Locate(id).Pos) }
	limit := int64(radius) * int64(radius)
	if kind == "" || c.world.Defs.Species[kind] != nil {
		for i := range c.world.Actors {
			if a := &c.world.Actors[i]; a.Level == at.Level && squaredGap(at.Pos, a.Pos) <= limit {
				ids = append(ids, c.world.PropOf(world.ActorID(i)))
			}
		}
	}
	c.spend(searchSteps + nativeSteps*len(ids))
	ids = slices.DeleteFunc(ids, func(id world.PropID) bool {
		p := c.world.Prop(id)
		if p == nil || id == self || p.Egg != nil || kind != "" && c.kindOf(p) != kind {
			return true
		}
		return gap(id) > limit && c.world.Locate(id).Cell() != at.Cell()
	})
	slices.SortFunc(ids, func(a, b world.PropID) int { return cmp.Or(cmp.Compare(gap(a), gap(b)), cmp.Compare(a, b)) })
	return c.propList(ids)
}

func create(c call) starlark.Value {
	object, into, count := c.arg(0).object(), c.arg(1), c.arg(2).orInt(1).between(1, math.MaxUint16)
	if into.given() == c.arg(3).given() {
		refuse("it needs either into or at")
	}
	if c.spend(searchSteps); !object.Stacks {
		c.spend(searchSteps * (count - 1))
	}
	if _, isProp := into.Value.(*prop); isProp {
		return c.propUnless(c.world.MakeIn(object, count, into.id()))
	}
	at := c.arg(3).or(into.Value).spot()
	if !(spot{c.Machine, at}).onMap() {
		return nil
	}
	return c.propUnless(c.world.Make(object, count, at))
}

func hatch(c call) starlark.Value {
	species := c.world.Defs.Species[asset.Fold(c.arg(0).word())]
	if species == nil {
		refuse("there is no species %s", c.arg(0).Value)
	}
	at, age := c.arg(1).spot(), c.arg(2).orInt(100).between(world.MinAge, world.MaxAge)
	if c.spend(searchSteps); !(spot{c.Machine, at}).onMap() {
		return nil
	}
	c.store(int64(len(species.Stats)) * world.KeySize(species.ID, 1))
	id, ok := c.world.Hatch(species, age, at)
	c.payForWork()
	if !ok {
		return nil
	}
	if fn := c.handler(id, Hatch); fn != nil {
		_, err := starlark.Call(c.thread, fn, starlark.Tuple{c.prop(id)}, nil)
		must(err)
	}
	return c.prop(id)
}
