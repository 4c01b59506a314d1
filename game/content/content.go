// Package content is the built-in content folder, and the level that the game opens with.
package content

import (
	"fmt"
	"image"
	"slices"
	"sync"

	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/game/content/internal/plan"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/wardrobe"
)

const (
	seed      = 1
	heroSpeed = 30 // world units a tick

	marketGoers = 48 // with the hero
	marketRoam  = 2
)

// market is where the crowd gathers, in map pixels about the hero. It stays in view all through the round.
var market = image.Rect(-240, -160, 240, 176)

// The place and the clothes are read-only once loaded, so all levels share them.
var (
	place      = sync.OnceValue(func() *plan.Place { return must(plan.Load(FS(), "levels/alder-cross.toml")) })
	clothes    = sync.OnceValue(func() *wardrobe.Wardrobe { return must(wardrobe.Open(FS(), wardrobe.Iso)) })
	topClothes = sync.OnceValue(func() *wardrobe.Wardrobe { return must(wardrobe.Open(FS(), wardrobe.Top)) })
)

// Village returns the level that the game opens with.
func Village() *level.Level { return populate(place().People).prepared() }

// Crowd returns the village on market day, when everyone has come to the square,
// and a round of it for the hero. No two people are dressed alike.
func Crowd() (*level.Level, []world.Cell) {
	l := populate(place().People[:1])
	area, random := market.Add(view.Project(l.World.Actors[level.Hero].Pos)), l.World.Random
	spots := slices.DeleteFunc(l.Reachable()[1:], func(c world.Cell) bool { return !view.Project(c.Centre()).In(area) })
	for _, name := range clothes().Characters() {
		c := must(clothes().Load(name))
		if name == place().People[0].Character || !c.Template().Layered() || len(l.Dolls) == marketGoers {
			continue
		}
		spot := random(len(spots))
		l.enter(world.Actor{Pos: spots[spot].Centre(), Facing: world.Facing(random(8)), Speed: plan.StrollSpeed, Roam: marketRoam}, c)
		spots = slices.Delete(spots, spot, spot+1)
	}
	return l.prepared(), []world.Cell{{X: 49, Y: 48}, {X: 47, Y: 50}, {X: 44, Y: 46}, {X: 46, Y: 43}}
}

// Lakeside returns the village with the hero far out on the jetty, and a walk along it.
func Lakeside() (*level.Level, []world.Cell) {
	l, stops := Village(), []world.Cell{{X: 76, Y: 46}, {X: 72, Y: 47}}
	l.World.Teleport(level.Hero, stops[1].Centre())
	return l, stops
}

// production is a level and its cast, who are dressed anew for the top-down view.
type production struct {
	*level.Level
	cast []*wardrobe.Character // by world.ActorID
}

// populate takes the hero first.
func populate(people []plan.Person) *production {
	p := place()
	l := &production{Level: &level.Level{
		Title: p.Title, World: world.New(p.Grid, seed), Chart: p.Chart, Sight: p.Sight, Limit: p.Limit(view.Iso), Lights: p.Lights(view.Iso),
	}}
	l.LoadTop = l.top
	for i, person := range people {
		c := must(clothes().Load(person.Character))
		if i == 0 {
			l.Player, person.Speed = c, heroSpeed
		}
		l.enter(person.Actor, c)
	}
	return l
}

func (l *production) enter(actor world.Actor, c *wardrobe.Character) {
	l.Add(actor, c.Doll)
	l.cast = append(l.cast, c)
}

// prepared loads the scenery and the people's art side by side.
func (l *production) prepared() *level.Level {
	var scenery sync.WaitGroup
	defer scenery.Wait()
	scenery.Go(func() { l.Scene = must(place().Scene(view.Iso)) })
	return must(l.Level, l.Prepare())
}

func (l *production) top() (*level.Stage, error) {
	stage := &level.Stage{Lights: place().Lights(view.Top), Limit: place().Limit(view.Top)}
	for id, c := range l.cast {
		double, err := topClothes().Dress(c.Outfit())
		if err != nil {
			return nil, err
		}
		if stage.Dolls = append(stage.Dolls, double.Doll); world.ActorID(id) == level.Hero {
			stage.Player = double
		}
	}
	var err error
	stage.Scene, err = place().Scene(view.Top)
	return stage, err
}

// must is for embedded files, where an error is a fault in the program.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Sprintf("content: %v", err))
	}
	return value
}
