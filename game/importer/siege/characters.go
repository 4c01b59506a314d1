package siege

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"

	"github.com/sapper-engine/sapper/engine/format/siege"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/internal/foreign"
	"github.com/sapper-engine/sapper/game/level"
)

const (
	heroFile = "Players/Player"
	// A pixel across the screen is this many world units along the ground, and one of height is unitsUp.
	unitsAcross = float64(world.CellSize) / 32 / math.Sqrt2
	unitsUp     = int(world.CellSize) / 32
)

// heroClothes stands in for Siege's screen for making a character.
var heroClothes = map[string]string{"chest1": "TunicGreen", "weapon": "SwordLong"}

// actionNames gives Siege's name for each action, after standing and walking.
var actionNames = [...]string{world.Attack: "Attack1", world.Shoot: "BowAttack", world.Cast: "Cast", world.Hurt: "Pain", world.Die: "Death"}

// walker returns a model that can get about, and its speed. It runs if it can, as Siege's player does.
func (m *model) walker(acts bool) (*paperdoll.Doll, world.Unit) {
	actions := make([]*siege.Action, len(actionNames))
	for i, name := range actionNames {
		if acts && name != "" {
			actions[i] = m.Action(name)
		}
	}
	gait, speed := cmp.Or(m.Action("Run"), m.Action("Walk")), 5.0
	if actions[world.Stand], actions[world.Walk] = resting(m.Resource, false, 0), gait; gait != nil {
		speed = gait.Speed
	}
	return m.doll(actions), max(world.Unit(speed*unitsAcross), 1)
}

// hero is Siege's player or, in a folder without one, the level's first character.
func (b *builder) hero() (*model, error) {
	art, err := b.library.find(siege.ResourceFolder, heroFile)
	if i := slices.IndexFunc(b.actors, func(e actorObject) bool { return e.Class == "character" }); errors.Is(err, fs.ErrNotExist) && i >= 0 {
		return b.library.model(b.actors[i].art, nil, true)
	}
	if err != nil {
		return nil, err
	}
	return b.library.model(art, heroClothes, true)
}

func (b *builder) addCharacters(l *level.Level, start world.Pos) error {
	hero, err := b.hero()
	if err != nil {
		return fmt.Errorf("the hero: %w", err)
	}
	doll, speed := hero.walker(true)
	l.Add(world.Actor{Pos: start, Facing: world.SouthEast, Speed: speed}, doll)
	b.walkers = []string{hero.Name}
	for _, e := range b.actors {
		if err := b.addCharacter(l, e); err != nil && !errors.Is(err, errNoBody) {
			return fmt.Errorf("offset %d: %w", e.Offset, err)
		}
	}
	return b.library.err
}

func (b *builder) addCharacter(l *level.Level, e actorObject) error {
	f, err := b.library.model(e.art, e.Wears, e.Armed)
	if err != nil {
		return err
	}
	rest := resting(e.art.Resource, e.Open, e.Frame)
	facing := e.Facing
	if facing < 0 { // the editor shows it in some frame
		facing = max(slices.IndexFunc(rest.Frames[:], func(list []int) bool { return slices.Contains(list, e.Frame) }), 0)
	}
	actor := world.Actor{Pos: view.Pick(b.feet(e.Object, e.art)), Facing: world.Facing(worldFacing(facing))}
	actor.Pos.Z = world.Unit(e.Z * unitsUp)
	if e.Class != "character" {
		actor.Action = world.Die // it has no such action and so rests, but the dead cast no shadow, and nor should a flame
	}
	if e.art.Kind == siege.Layered && e.art.Action("Walk") != nil {
		b.walkers = append(b.walkers, e.art.Name)
	}
	id := l.Add(actor, f.doll([]*siege.Action{rest}))
	l.World.Actors[id].ActionTicks = l.World.Random(rest.Steps() * rest.Ticks) // so that they do not all move in step
	return b.library.err
}

// AddWalkers puts copies of the characters of the level that was loaded last beside its hero, as fast as the hero is.
func (f *File) AddWalkers(l *level.Level, count int) ([]world.ActorID, error) {
	fine, ours := l.World.Grid().Fine.(*floor)
	if !ours {
		return nil, fmt.Errorf("%s is not one of Siege's levels", l.Title)
	}
	lib := newLibrary(f.game)
	walkers, err := foreign.AddWalkers(count, l.Reachable(), func(i int, cell world.Cell) (world.ActorID, error) {
		art, err := lib.open(f.walkers[i%len(f.walkers)])
		if err != nil {
			return 0, err
		}
		character, err := lib.model(art, nil, true)
		if err != nil {
			return 0, err
		}
		doll, _ := character.walker(false)
		at, _ := fine.freePos(cell)
		return l.Add(world.Actor{Pos: at, Speed: l.World.Actors[level.Hero].Speed}, doll), lib.err
	})
	return walkers, f.inFolder(err)
}
