package levelbuild

import (
	"fmt"
	"sync"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// maxCells is for all the levels of a game together.
const maxCells = 8 << 20

// usage is what levels take. A small file can ask for much of each, by compression or by templates.
type usage struct{ cells, goods, broods, stored int64 }

func (u *usage) add(v usage, times int64) {
	u.cells, u.goods, u.broods, u.stored = u.cells+v.cells*times, u.goods+v.goods*times, u.broods+v.broods*times, u.stored+v.stored*times
}

// quota counts what the levels of a Loader take as they are built, each of them once however often it is loaded.
type quota struct {
	mutex  sync.Mutex
	total  usage
	levels map[string]usage
}

// begin forgets what a level took when it was last loaded.
func (q *quota) begin(level string) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.total.add(q.levels[level], -1)
	delete(q.levels, level)
}

func (q *quota) take(level string, more usage) error {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	own := q.levels[level]
	own.add(more, 1)
	q.levels[level] = own
	switch q.total.add(more, 1); {
	case more.cells > 0 && q.total.cells > maxCells:
		return fmt.Errorf("the levels have more than %d cells in all", maxCells)
	case more.goods > 0 && q.total.goods > world.MaxMade:
		return fmt.Errorf("the containers of all the levels hold more than %d props", world.MaxMade)
	case more.broods > 0 && q.total.broods > world.MaxMade:
		return fmt.Errorf("the broods of all the levels have more than %d entries", world.MaxMade)
	case more.stored > 0 && q.total.stored > world.MaxStored/2:
		return fmt.Errorf("the properties of all the levels' props take more than %d MiB", world.MaxStored/2>>20)
	}
	return nil
}

func usageOf(p *world.Placement) usage {
	u := usage{goods: int64(world.CountGoods(p.Inside)), stored: p.Storage.Size()}
	if p.Egg != nil {
		u.broods = int64(len(p.Egg.Spawns))
	}
	return u
}
