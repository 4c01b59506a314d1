package hud

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

const (
	mostPrefix  = "max_"
	boundSuffix = "_at" // of a stat that is not listed
)

func healthOf(c *world.Character) ui.Gauge {
	return ui.Gauge{Value: c.Stats["health"], Most: c.Stats["max_health"], Color: framebuf.RGB(0xB8, 0x28, 0x20), About: "Health"}
}

// showGauges puts those that a character has in the side panel.
func showGauges(panels *ui.Panels, c *world.Character) {
	from := c.Stats["last_level_at"]
	panels.SetGauges(slices.DeleteFunc([]ui.Gauge{
		healthOf(c),
		{Value: c.Stats["mana"], Most: c.Stats["max_mana"], Color: framebuf.RGB(0x30, 0x58, 0xC0), About: "Mana, which spells use"},
		{Value: c.Stats["experience"] - from, Most: c.Stats["next_level_at"] - from, Color: ui.Brass, About: "Experience toward the next level"},
	}, func(g ui.Gauge) bool { return g.Most <= 0 }))
}

type stat struct{ name, figure string }

// listStats pairs each stat with its maximum, and puts those that have one first. One that has none is left out while it is 0.
func listStats(stats map[string]int) []stat {
	var limited, plain []stat
	for _, name := range slices.Sorted(maps.Keys(stats)) {
		switch most, found := stats[mostPrefix+name]; {
		case strings.HasSuffix(name, boundSuffix):
		case found:
			limited = append(limited, stat{spelled(name), fmt.Sprintf("%d/%d", stats[name], most)})
		case !strings.HasPrefix(name, mostPrefix) && stats[name] != 0:
			plain = append(plain, stat{spelled(name), fmt.Sprint(stats[name])})
		}
	}
	return append(limited, plain...)
}
