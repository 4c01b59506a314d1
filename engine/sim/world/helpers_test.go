package world_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/worldtest"
)

const hero = world.Hero

var spot = worldtest.Spot

func town(rows ...string) *worldtest.Builder {
	b := worldtest.New()
	b.Level("town", rows...)
	return b
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func refused(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got the error %v, want one with %q", err, cause)
	}
}

func errOf[T any](_ T, err error) error { return err }

func actorOf(id world.PropID) world.ActorID {
	actor, _ := id.Actor()
	return actor
}

func cell(x, y int) world.Cell { return world.Cell{X: x, Y: y} }

// tick returns the events of some ticks.
func tick(w *world.World, ticks int) (events []world.Event) {
	for range ticks {
		w.Tick()
		events, w.Events = append(events, w.Events...), w.Events[:0]
	}
	return events
}

func steer(w *world.World, toward world.Facing, ticks int) (events []world.Event) {
	for range ticks {
		w.Steer(0, toward)
		events = append(events, tick(w, 1)...)
	}
	return events
}

// visit puts the hero on a cell of the first level, and lets a tick pass.
func visit(w *world.World, x, y int) []world.Event {
	check(w.Place(hero, spot(0, x, y)))
	return tick(w, 1)
}

func count(events []world.Event, kind world.EventKind) (n int) {
	for _, e := range events {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

func encode(w *world.World) []byte { return must(json.Marshal(w.Snapshot())) }

func decode(defs *world.Defs, data []byte) (*world.World, error) {
	var s world.Snapshot
	if err := json.Unmarshal(data, &s); err != nil {
		return nil, err
	}
	return world.Restore(defs, s)
}
