package hud

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

const boundSuffix = "_at" // of a stat that is not listed

// leadingStats are listed before the others.
var leadingStats = []string{"Damage", "Armour", "Level"}

func healthOf(c *world.Character) ui.Gauge {
	return ui.Gauge{Value: c.Stats["health"], Most: c.Stats["max_health"], Color: framebuf.RGB(0xB8, 0x28, 0x20), About: "Health"}
}

// namedGauge is one that a character lacks if its Most is not above 0.
type namedGauge struct {
	ui.Gauge
	name string
}

func (g namedGauge) figure() string { return fmt.Sprintf("%d / %d", g.Value, g.Most) }

// gaugesOf is the one source of these figures, for the side panel and the character sheet alike.
func gaugesOf(c *world.Character) [3]namedGauge {
	from := c.Stats["last_level_at"]
	mana := ui.Gauge{Value: c.Stats["mana"], Most: c.Stats["max_mana"], Color: framebuf.RGB(0x30, 0x58, 0xC0), About: "Mana, which spells use"}
	experience := ui.Gauge{Value: c.Stats["experience"] - from, Most: c.Stats["next_level_at"] - from, Color: ui.Brass, About: "Experience toward the next level"}
	return [...]namedGauge{{healthOf(c), "Health"}, {mana, "Mana"}, {experience, "Experience"}}
}

type stat struct{ name, figure string }

// listStats lists those that are not gauges. NAME goes over max_NAME, least_NAME and most_NAME
// make a range, and total_NAME stands for NAME. Any other is left out while it is 0.
func listStats(stats map[string]int) (list []stat) {
	has := func(name string) bool {
		_, found := stats[name]
		return found
	}
	for _, name := range slices.Sorted(maps.Keys(stats)) {
		switch prefix, base, _ := strings.Cut(name, "_"); {
		case strings.HasSuffix(name, boundSuffix), prefix == "max", has("total_" + name), prefix == "most" && has("least_"+base):
		case prefix == "least" && has("most_"+base):
			list = append(list, stat{spelled(base), fmt.Sprintf("%d–%d", stats[name], stats["most_"+base])})
		case prefix == "total" && base != "":
			list = append(list, stat{spelled(base), fmt.Sprint(stats[name])})
		case has("max_" + name):
			list = append(list, stat{spelled(name), fmt.Sprintf("%d/%d", stats[name], stats["max_"+name])})
		case stats[name] != 0:
			list = append(list, stat{spelled(name), fmt.Sprint(stats[name])})
		}
	}
	for _, g := range gaugesOf(&world.Character{Stats: stats}) {
		list = slices.DeleteFunc(list, func(s stat) bool { return g.Most > 0 && s.name == g.name })
	}
	rank := func(s stat) uint { return uint(slices.Index(leadingStats, s.name)) } // any other is last
	slices.SortStableFunc(list, func(a, b stat) int { return cmp.Compare(rank(a), rank(b)) })
	return list
}
