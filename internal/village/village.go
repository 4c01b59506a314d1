// Package village is the built-in village without its scripts, as the demos and the benchmarks play it.
package village

import (
	"fmt"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/game/worldview"
)

const (
	seed = 1
	// first is the village, in the scenario.
	first world.LevelID = 0

	marketGoers = 40 // with the hero
	marketRoam  = 2
)

// market is the ground on which a person is wholly in view from all of the hero's
// round, in each view's map pixels about the hero's start, on a screen of 800x600.
var market = [view.Projections]image.Rectangle{view.Iso: image.Rect(-264, -152, 264, 168), view.Top: image.Rect(-232, -120, 264, 152)}

// New returns the village with its props, and with people who only roam: no script runs in it.
func New() *level.Level { return populate(villagers).prepared() }

// Crowd returns the village on market day, when everyone has come to the square,
// and a round of it for the hero. No two people are dressed alike.
func Crowd() (*level.Level, []world.Cell) {
	l := populate(villagers[:1])
	start, random := l.World.Actors[level.Hero].Pos, l.World.Random
	spots := slices.DeleteFunc(l.Reachable()[1:], func(c world.Cell) bool { return roamingRange(c, start) == 0 })
	for _, name := range l.clothes[view.Iso].Characters() {
		if len(l.World.Actors) == marketGoers {
			break
		}
		if c := must(l.clothes[view.Iso].Load(name)); name != villagers[0].outfit && c.Template().Layered() {
			spot := random(len(spots))
			l.enter(world.Actor{Pos: spots[spot].Centre(), Facing: world.Facing(random(8)), Speed: strollSpeed, Roam: roamingRange(spots[spot], start)}, c)
			spots = slices.Delete(spots, spot, spot+1)
		}
	}
	return l.prepared(), []world.Cell{{X: 49, Y: 48}, {X: 47, Y: 50}, {X: 44, Y: 46}, {X: 46, Y: 45}}
}

// roamingRange returns how many cells someone may roam from home without leaving the market.
func roamingRange(home world.Cell, start world.Pos) int {
	for roam := 1; roam <= marketRoam; roam++ {
		for p := range view.Projection(view.Projections) {
			for _, way := range [...]image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
				if corner := world.Cell(image.Point(home).Add(way.Mul(roam))); !p.Project(corner.Centre()).Sub(p.Project(start)).In(market[p]) {
					return roam - 1
				}
			}
		}
	}
	return marketRoam
}

// Lakeside returns the village with the hero far out on the jetty, and a walk along it.
func Lakeside() (*level.Level, []world.Cell) {
	l, stops := New(), []world.Cell{{X: 76, Y: 46}, {X: 72, Y: 47}}
	l.World.Teleport(level.Hero, stops[1].Centre())
	return l, stops
}

// builder is the level while people are put in it.
type builder struct {
	*level.Level
	clothes [view.Projections]*outfit.Library
}

// populate takes the hero first.
func populate(people []villager) builder {
	w := world.Furnish(content.Scenario().Content.Defs, seed)
	w.Clock = world.Afternoon
	l := builder{Level: must(worldview.EmptyLevel(content.Scenario(), w, first))}
	for p := range view.Projection(view.Projections) {
		l.clothes[p] = must(outfit.Open(content.FS(), p))
		l.clothes[p].Pictures = l.Pictures
	}
	for i, person := range people {
		actor := person.actor()
		if i == 0 {
			actor.Speed = heroSpeed
		}
		l.enter(actor, must(l.clothes[view.Iso].Load(person.outfit)))
	}
	return l
}

// enter takes the isometric character.
func (l builder) enter(actor world.Actor, c *outfit.Character) {
	top := must(l.clothes[view.Top].Dress(c.Outfit()))
	if l.Add(actor, c.Doll, top.Doll) == level.Hero {
		l.Player, l.Views[view.Top].Player = c, top
	}
}

func (l builder) prepared() *level.Level { return must(l.Level, l.Prepare()) }

// must is for embedded files, where an error is a fault in the program.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Sprintf("village: %v", err))
	}
	return value
}
