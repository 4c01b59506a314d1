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

// gauges are the stats that the side panel shows.
var gauges = [...]struct {
	stat, most string
	color      framebuf.Color
	about      string
}{
	{"health", mostPrefix + "health", framebuf.RGB(0xB8, 0x28, 0x20), "Health"},
	{"mana", mostPrefix + "mana", framebuf.RGB(0x30, 0x58, 0xC0), "Mana, which spells use"},
}

func gaugeOf(c *world.Character, i int) ui.Gauge {
	return ui.Gauge{Value: c.Stats[gauges[i].stat], Most: c.Stats[gauges[i].most], Color: gauges[i].color, About: gauges[i].about}
}

func healthOf(c *world.Character) ui.Gauge { return gaugeOf(c, 0) }

// appendGauges lists those that a character has, and then experience.
func appendGauges(shown []ui.Gauge, c *world.Character) []ui.Gauge {
	for i := range gauges {
		if g := gaugeOf(c, i); g.Most > 0 {
			shown = append(shown, g)
		}
	}
	if from, to := c.Stats["last_level_at"], c.Stats["next_level_at"]; to > from {
		shown = append(shown, ui.Gauge{Value: c.Stats["experience"] - from, Most: to - from, Color: ui.Brass, About: "Experience toward the next level"})
	}
	return shown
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
