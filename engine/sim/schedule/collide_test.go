package schedule

import (
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/worldtest"
)

// setOnHero has some wolves, in a row from the east, go for the hero again and again. It returns those that get within reach.
func setOnHero(t *testing.T, count int, rows ...string) (inReach int) {
	b := worldtest.New()
	b.Level("field", rows...)
	b.Collide = true
	r := newRig(t, b.World(t), nil)
	var pack []world.PropID
	for i := range count {
		id, _ := r.w.Hatch(b.Species["wolf"], 100, worldtest.Spot(0, len(rows[0])-1-i, len(rows)/2))
		pack = append(pack, id)
	}
	for range 600 {
		for _, id := range pack {
			if r.Doing(id) == "" {
				if err := r.Interrupt(id, Job{Name: "fight", Tasks: []Task{{Kind: Go, Target: world.Hero}, {Kind: Act, Action: world.Attack, Ticks: 20}}}); err != nil {
					t.Fatal(err)
				}
			}
		}
		r.Tick()
		r.w.Tick()
		for i, a := range pack {
			for _, b := range pack[:i] {
				if gap := r.w.Locate(a).Distance(r.w.Locate(b).Pos); gap < 112 {
					t.Fatalf("at tick %d, two wolves are %d units apart at %v", r.w.Ticks, gap, r.w.Locate(a).Cell())
				}
			}
		}
	}
	cells := map[world.Cell]bool{}
	for _, id := range pack {
		if r.w.Within(id, world.Hero, world.Reach) {
			cells[r.w.Locate(id).Cell()] = true
		}
	}
	return len(cells)
}

func TestAttackersSpreadRoundTheirTarget(t *testing.T) {
	const open = "................"
	if cells := setOnHero(t, 6, open, open, open, "...@............", open, open, open); cells != 6 {
		t.Errorf("six wolves bite from %d cells", cells)
	}
}

func TestAttackersQueueInACorridor(t *testing.T) {
	if cells := setOnHero(t, 5, "@..............."); cells < 1 {
		t.Errorf("the wolves bite from %d cells", cells)
	}
}
