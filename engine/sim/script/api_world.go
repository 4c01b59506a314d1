package script

import (
	"cmp"
	"image"
	"math"
	"slices"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// worldFunctions find and make things, and deal with time and chance.
var worldFunctions = functions{
	"hero()":             func(c call) starlark.Value { return c.prop(world.Hero) },
	"named(label:label)": func(c call) starlark.Value { return c.liveProp(c.world.Named(c.arg(0).word())) },
	"characters()": func(c call) starlark.Value {
		var ids []world.PropID
		for who := range c.world.Characters() {
			ids = append(ids, who.ID)
		}
		return c.propList(ids)
	},
	"near(place, cells, kind?:kind)":          near,
	"create(kind:object, into?, count?, at?)": create,
	"hatch(species:species, at, age?)":        hatch,
	"traits(kind:object)":                     func(c call) starlark.Value { return c.traitsOf(c.arg(0).object()) },
	"name_of(kind:kind)": func(c call) starlark.Value {
		kind := c.arg(0).kind()
		if object := c.world.Defs.Objects[kind]; object != nil {
			return starlark.String(object.Name)
		}
		return starlark.String(c.world.Defs.Species[kind].Name)
	},
	"spot(level:level, x, y)": func(c call) starlark.Value {
		level, ok := c.world.LevelNamed(asset.Fold(c.arg(0).word()))
		if !ok {
			sandbox.Refuse("there is no level %s", c.arg(0).Value)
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
		choices := as[starlark.Indexable](c.arg(0), "list")
		if choices.Len() == 0 {
			return nil
		}
		return choices.Index(c.world.Random(choices.Len()))
	},
	"after(ticks, fn:call, *args)": noResult(func(c call) {
		if len(c.timers) == MaxTimers {
			sandbox.Refuse("%d calls are waiting, which is the limit", MaxTimers)
		}
		t := Timer{c.world.Ticks + max(c.arg(0).ticks(), 1), c.arg(1).call(c.rest())}
		c.memory.take(t.Call.Size())
		c.spend(len(c.timers) / 32)
		c.timers = c.timers.with(t)
	}),
	"pass_time(ticks)": noResult(func(c call) { c.Hurry = c.arg(0).between(0, MaxHurry) }),
	"wake()":           noResult(func(c call) { c.Hurry = 0 }),
	"end_game(outcome, epilogue?)": noResult(func(c call) {
		outcome := c.arg(0).text()
		if outcome == "" {
			sandbox.Refuse("the outcome is blank")
		}
		if c.Hurry = 0; c.Outcome == "" {
			c.Outcome, c.board.Epilogue = outcome, c.arg(1).orBlank().text()
			c.board.Revision++
		}
	}),
	"missile_traits(kind:missile)": func(c call) starlark.Value {
		traits := c.world.Defs.Missile(c.arg(0).missile()).Traits
		c.spend(functionSteps * len(traits))
		return c.frozenDict(traits)
	},
	"burst(kind:missile, at)": noResult(func(c call) { c.world.Burst(c.arg(0).missile(), c.arg(1).spot()) }),
}

func near(c call) starlark.Value {
	at, self := c.arg(0).place()
	radius, kind := c.arg(1).length(), ""
	if c.arg(2).given() {
		kind = c.arg(2).kind()
	}
	var ids []world.PropID
	if mapOf(c.world, at.Level) == nil {
		return c.propList(ids)
	}
	if kind == "" || c.world.Defs.Objects[kind] != nil {
		ids = c.world.AppendPropsIn(ids, at.Level, around(at.Pos, radius))
	}
	distance := func(id world.PropID) int64 { return squaredDistance(at.Pos, c.world.Locate(id).Pos) }
	limit := int64(radius) * int64(radius)
	if kind == "" || c.world.Defs.Species[kind] != nil {
		for i := range c.world.Actors {
			if a := &c.world.Actors[i]; a.Level == at.Level && squaredDistance(at.Pos, a.Pos) <= limit {
				ids = append(ids, c.world.PropOf(world.ActorID(i)))
			}
		}
	}
	c.spend(searchSteps + functionSteps*len(ids))
	ids = slices.DeleteFunc(ids, func(id world.PropID) bool {
		p := c.world.Prop(id)
		if p == nil || id == self || p.Egg != nil || kind != "" && c.identify(p).kind != kind {
			return true
		}
		return distance(id) > limit && c.world.Locate(id).Cell() != at.Cell()
	})
	slices.SortFunc(ids, func(a, b world.PropID) int { return cmp.Or(cmp.Compare(distance(a), distance(b)), cmp.Compare(a, b)) })
	return c.propList(ids)
}

// around returns the cells that are no more than length from at, along either axis.
func around(at world.Pos, length world.Unit) image.Rectangle {
	low, high := world.Pos{X: at.X - length, Y: at.Y - length}.Cell(), world.Pos{X: at.X + length, Y: at.Y + length}.Cell()
	return image.Rect(low.X, low.Y, high.X+1, high.Y+1)
}

func create(c call) starlark.Value {
	object, into, count := c.arg(0).object(), c.arg(1), c.arg(2).orInt(1).between(1, math.MaxUint16)
	if into.given() == c.arg(3).given() {
		sandbox.Refuse("it needs either into or at")
	}
	if c.spend(searchSteps); !object.Stacks {
		c.spend(searchSteps * (count - 1))
	}
	if _, isProp := into.Value.(*prop); isProp {
		return c.propOrNone(c.world.MakeIn(object, count, into.id()))
	}
	at := c.arg(3).or(into.Value).spot()
	if !onMap(c.world, at) {
		return nil
	}
	return c.propOrNone(c.world.Make(object, count, at))
}

func hatch(c call) starlark.Value {
	species := c.world.Defs.Species[asset.Fold(c.arg(0).word())]
	if species == nil {
		sandbox.Refuse("there is no species %s", c.arg(0).Value)
	}
	at, age := c.arg(1).spot(), c.arg(2).orInt(100).between(world.MinAge, world.MaxAge)
	if c.spend(searchSteps); !onMap(c.world, at) {
		return nil
	}
	c.memory.take(int64(len(species.Stats)) * world.KeySize(species.ID, 1))
	id, ok := c.world.Hatch(species, age, at)
	c.Runner.payForWork()
	if !ok {
		return nil
	}
	c.sendNow(Hatch, id, nil)
	return c.prop(id)
}
