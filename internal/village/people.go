package village

import "github.com/sapper-engine/sapper/engine/sim/world"

// Speeds, in world units a tick.
const heroSpeed, strollSpeed = 30, 15

// villager is someone in the demos' village, who has no mind beyond roaming.
type villager struct {
	outfit string
	x, y   world.Unit // in hundredths of a cell
	facing world.Facing
	does   world.Action
	roam   int // in cells
}

func (v villager) actor() world.Actor {
	a := world.Actor{Pos: world.Pos{X: v.x * world.CellSize / 100, Y: v.y * world.CellSize / 100}, Facing: v.facing, Action: v.does, Roam: v.roam}
	if v.roam > 0 {
		a.Speed = strollSpeed
	}
	return a
}

// villagers has the hero first.
var villagers = []villager{
	{"hero", 4650, 4750, world.SouthEast, world.Stand, 0},
	// The square
	{"merchant", 5100, 4490, world.SouthEast, world.Stand, 0},
	{"lady", 4790, 4390, world.South, world.Stand, 2},
	{"flower_seller", 4550, 5050, world.East, world.Stand, 0},
	{"milkmaid", 4890, 4840, world.East, world.Stand, 0},
	{"minstrel", 4920, 4260, world.South, world.Sit, 0},
	{"knight", 4430, 4450, world.SouthEast, world.Stand, 2},
	{"mage", 4820, 5090, world.East, world.Stand, 3},
	{"elf_archer", 4340, 4760, world.East, world.Stand, 3},
	{"torrow_porter", 5120, 4890, world.South, world.Stand, 3},
	{"captain", 4720, 5320, world.NorthEast, world.Stand, 3},
	{"fisher", 5650, 4750, world.South, world.Stand, 0},
	{"smith", 3950, 4660, world.South, world.Work, 0},
	{"hen", 5080, 5220, world.West, world.Stand, 2},
	{"hen", 5220, 5160, world.South, world.Stand, 2},
	// The tavern and the bakery
	{"innkeeper", 3750, 5780, world.South, world.Stand, 0},
	{"waitress", 3850, 6020, world.South, world.Stand, 3},
	{"mercenary", 3960, 6065, world.South, world.Sit, 0},
	{"pedlar", 3565, 6150, world.East, world.Sit, 0},
	{"hunter", 4420, 6165, world.South, world.Sit, 0},
	{"baker", 5950, 6360, world.South, world.Work, 0},
	{"bakers_wife", 4850, 6350, world.South, world.Stand, 3},
	// The lanes and the farm
	{"guard", 4350, 3150, world.South, world.Stand, 5},
	{"goodwife", 3050, 5850, world.South, world.Stand, 3},
	{"farmer", 4960, 5650, world.East, world.Work, 0},
	{"farmhand", 4550, 7250, world.South, world.Stand, 4},
	{"hen", 3950, 7550, world.South, world.Stand, 3},
	{"hen", 4150, 7350, world.South, world.Stand, 3},
	{"monk", 3050, 4850, world.South, world.Stand, 3},
	{"woodcutter", 4520, 2890, world.East, world.Work, 0},
	// The gaol
	{"thief", 3940, 2720, world.South, world.Sit, 0},
	{"gate_guard", 3740, 3220, world.East, world.Stand, 0},
	// The woods, the crypt and the cave
	{"deer", 6150, 2850, world.South, world.Stand, 4},
	{"deer", 3050, 6550, world.South, world.Stand, 4},
	{"boar", 4950, 8150, world.South, world.Stand, 4},
	{"wolf", 4750, 2450, world.South, world.Stand, 2},
	{"ghost", 2150, 4550, world.South, world.Stand, 3},
	{"skeleton", 1850, 4550, world.South, world.Stand, 3},
	{"skeleton", 2350, 4350, world.South, world.Stand, 3},
	{"spider", 4250, 1850, world.South, world.Stand, 4},
	{"spider", 4650, 1650, world.South, world.Stand, 4},
}
