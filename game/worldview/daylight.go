package worldview

import (
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/internal/procgen"
)

const (
	hour = world.Hour
	// step is how long one baked ambient lasts.
	step = hour / 2

	moonlight, sunlight = 0x48548C, 0xFFFFFF
)

// indoors is the ambient colour where there is no sky.
var indoors = light.Color{R: 0x64, G: 0x5C, B: 0x68}

// sky gives the ambient colour from midnight to midnight, and names the time from each entry to the next.
var sky = [...]struct {
	at     world.Time
	colour int
	period string
}{
	{0, moonlight, "Night"},
	{4 * hour, moonlight, "Dawn"},
	{5 * hour, 0x706C9C, "Dawn"},
	{6 * hour, 0xC8A0A4, "Dawn"},
	{7 * hour, 0xF8E0C8, "Morning"},
	{8 * hour, sunlight, "Morning"},
	{12 * hour, sunlight, "Afternoon"},
	{17 * hour, sunlight, "Evening"},
	{18 * hour, 0xF8D4A8, "Dusk"},
	{19 * hour, 0xB08488, "Dusk"},
	{20 * hour, 0x6C6498, "Dusk"},
	{21 * hour, moonlight, "Night"},
	{24 * hour, moonlight, ""},
}

func skyAt(t world.Time) (entry int) {
	for sky[entry+1].at <= t.OfDay() {
		entry++
	}
	return entry
}

// Period names the time of day.
func Period(t world.Time) string { return sky[skyAt(t)].period }

// daylight returns the light of the sky, which changes smoothly.
func daylight(t world.Time) light.Color {
	entry := skyAt(t)
	from, to := sky[entry], sky[entry+1]
	c := procgen.Hex(from.colour).Mix(procgen.Hex(to.colour), int((t.OfDay()-from.at)*256/(to.at-from.at))).Alpha(0)
	return light.Color{R: c.R, G: c.G, B: c.B}
}

// midStep returns the time whose light is baked for the whole of t's step.
func midStep(t world.Time) world.Time { return t.OfDay()/step*step + step/2 }

// wide returns a colour whose channels may overshoot.
func wide(c light.Color) procgen.Color {
	return procgen.Color{R: int(c.R), G: int(c.G), B: int(c.B)}
}
