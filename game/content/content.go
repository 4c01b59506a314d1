// Package content is the built-in level. Its art is drawn when it is first
// needed, with integers only, so it is the same on every architecture.
package content

import (
	"sync"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/game/level"
)

const (
	seed          = 1
	heroSpeed     = 30 // world units a tick
	villagerSpeed = 15
	roamRadius    = 4
)

// art is read-only once made, so all levels share it.
var art = sync.OnceValues(func() (*scene.Scene, *wardrobe) {
	var clothes *wardrobe
	var sewing sync.WaitGroup
	sewing.Go(func() { clothes = newWardrobe() })
	b := scene.NewBuilder(scene.IsometricBlock)
	layGround(b)
	placeScenery(b)
	village := must(b.Build())
	sewing.Wait()
	return village, clothes
})

// Village returns the level that the game opens with.
func Village() *level.Level { return village(24, 700) }

// Crowd returns the village on market day, and a round of the square for the hero.
func Crowd() (*level.Level, []world.Cell) {
	return village(150, 520), []world.Cell{{X: 40, Y: 37}, {X: 35, Y: 42}, {X: 30, Y: 37}, {X: 35, Y: 32}}
}

// Lakeside returns the village, and a walk along the shore for the hero, who starts there.
func Lakeside() (*level.Level, []world.Cell) {
	l, shore := Village(), []world.Cell{{X: 46, Y: 33}, {X: 53, Y: 36}, {X: 46, Y: 33}, {X: 39, Y: 27}, {X: 38, Y: 20}, {X: 39, Y: 27}}
	l.World.Teleport(level.Hero, shore[0].Centre())
	return l, shore
}

// village spreads people over some number of the cells nearest the square.
func village(people, cells int) *level.Level {
	scenery, clothes := art()
	grid := newGrid()
	l := &level.Level{
		Title: "Alder Cross", Scene: scenery, World: world.New(grid, seed),
		Chart: level.NewChart(grid, chartColour), Limit: extent,
	}
	l.Add(world.Actor{Pos: square.Centre(), Facing: world.SouthEast, Speed: heroSpeed}, clothes.dress(heroOutfit))
	homes, random := l.Reachable()[1:cells], l.World.Random
	for range people {
		home := random(len(homes))
		actor := world.Actor{Pos: homes[home].Centre(), Facing: world.Facing(random(8)), Speed: villagerSpeed, Roam: roamRadius}
		l.Add(actor, clothes.dress(randomOutfit(random)))
		homes = append(homes[:home], homes[home+1:]...)
	}
	return l
}
