// Package timedemo plays a level by itself, uncapped, and measures the frames. It is what
// sapper timedemo does. Start at [Demo.Run]; the built-in demos are listed in builtIn, below.
package timedemo

import (
	"fmt"
	"strings"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/screen"
	"github.com/sapper-engine/sapper/game/viewer"
	"github.com/sapper-engine/sapper/internal/village"
)

const (
	tourStops   = 32
	tourWalkers = 12
	walkerEvery = 20 // ticks between a walker's new routes
	walkerRange = 4  // cells about the hero

	// dusk is 400 ticks before the baked light changes.
	dusk = 19*world.Hour + 20*world.Minute
)

var builtIn = []struct {
	name string
	make func() (*level.Level, []world.Cell)
}{
	{"crowd", village.Crowd},
	{"water", openWater},
}

// openWater keeps the lakeside walk to the far end of the jetty, from where neither view shows the shore.
func openWater() (*level.Level, []world.Cell) {
	const nearest, row = 74, 47
	l, stops := village.Lakeside()
	for i := range stops {
		stops[i] = world.Cell{X: max(stops[i].X, nearest), Y: row}
	}
	l.World.Teleport(level.Hero, stops[len(stops)-1].Centre())
	return l, stops
}

// Demo is a level and a round for its hero to walk. It can be run once.
type Demo struct {
	Name  string
	Level *level.Level

	stops   []world.Cell
	next    int
	walkers []world.ActorID

	recording *recording // in place of all the above but Name
}

// Names lists the built-in demos, the default first.
func Names() []string {
	var names []string
	for _, demo := range builtIn {
		names = append(names, demo.name)
	}
	return append(names, Playthrough)
}

// BuiltIn returns a demo of the built-in game.
func BuiltIn(name string) (*Demo, error) {
	if name == Playthrough {
		return playthrough()
	}
	for _, demo := range builtIn {
		if demo.name == name {
			l, stops := demo.make()
			l.World.Clock = dusk
			return &Demo{Name: name, Level: l, stops: stops}, nil
		}
	}
	return nil, fmt.Errorf("unknown demo %q: the demos are %s", name, strings.Join(Names(), ", "))
}

// Map is a map file that can be walked in.
type Map interface {
	Name() string
	Level() (*level.Level, error)
	// AddWalkers puts up to count characters beside the hero.
	AddWalkers(l *level.Level, count int) ([]world.ActorID, error)
}

// Tour returns a demo that walks between random cells of a map, with walkers about the hero.
func Tour(m Map) (*Demo, error) {
	l, err := m.Level()
	if err != nil {
		return nil, err
	}
	l.Exits = nil
	d := &Demo{Name: m.Name(), Level: l}
	if d.walkers, err = m.AddWalkers(l, tourWalkers); err != nil {
		return nil, err
	}
	for cells := l.Reachable(); len(cells) > 0 && len(d.stops) < tourStops; {
		d.stops = append(d.stops, cells[l.World.Random(len(cells))])
	}
	return d, nil
}

// shown is the game or the map viewer.
type shown interface {
	engine.Incremental
	Settle()
	LastFrame() screen.Report
}

func (d *Demo) start(opt screen.Options) (shown, error) {
	if d.recording != nil {
		return d.recording.start(opt)
	}
	return viewer.New(d.Level, opt)
}

// tick returns the game to draw.
func (d *Demo) tick(g shown, idle *input.State) (shown, error) {
	if d.recording != nil {
		g.Tick(idle)
		return d.recording.follow()
	}
	d.giveOrders()
	g.Tick(idle)
	return g, nil
}

func (d *Demo) over() bool { return d.recording != nil && d.recording.player.Done() }

func (d *Demo) finish() (worldHash uint64, won bool) {
	if d.recording != nil {
		return d.recording.finish()
	}
	return d.Level.World.Hash(), false
}

// giveOrders gives the orders for one tick.
func (d *Demo) giveOrders() {
	w := d.Level.World
	if !w.Walking(level.Hero) && len(d.stops) > 0 {
		w.WalkTo(level.Hero, d.stops[d.next].Centre())
		d.next = (d.next + 1) % len(d.stops)
	}
	hero := w.Actors[level.Hero].Pos.Cell()
	for i, walker := range d.walkers {
		if (w.Ticks+i)%walkerEvery == 0 {
			beside := world.Cell{X: hero.X + w.Random(2*walkerRange+1) - walkerRange, Y: hero.Y + w.Random(2*walkerRange+1) - walkerRange}
			w.WalkTo(walker, beside.Centre())
		}
	}
}
