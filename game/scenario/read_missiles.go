package scenario

import (
	"cmp"
	"math"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	missilesFolder = "missiles"

	defaultMissileSpeed = 64 // units a tick
	maxMissileSpeed     = 60 // cells a second
	defaultRange        = 12 // cells
	maxRange            = 64
	maxHeight           = 16 // cells, of a missile's launch and of its arc
	maxBurstTicks       = 1000
	minLightRadius      = 8 // pixels
	maxLightRadius      = 400
)

type missileEntry struct {
	Like   string         `toml:"like"`
	Traits map[string]any `toml:"traits"`

	Speed  *float64 `toml:"speed"`
	Range  *float64 `toml:"range"`
	Height *float64 `toml:"height"`
	Arc    *float64 `toml:"arc"`

	Sheet       *string `toml:"sheet"`
	Clip        *string `toml:"clip"`
	BurstSheet  *string `toml:"burst_sheet"`
	Burst       *string `toml:"burst"`
	BurstTicks  *int64  `toml:"burst_ticks"`
	Tint        *string `toml:"tint"`
	Light       *string `toml:"light"`
	LightRadius *int64  `toml:"light_radius"`
	Glow        *bool   `toml:"glow"`
}

// readMissiles adds to those that every game has, or changes them.
func (r *reader) readMissiles() {
	var file struct {
		asset.Versioned
		Missiles map[string]missileEntry `toml:"missiles"`
	}
	r.defs.Missiles = world.BuiltinMissiles()
	eachDefinition(r, missilesFolder, "missile", &file, &file.Missiles, func(loc location, id string, e missileEntry) {
		def := loc.missileLike(id, e.Like)
		def.ID, def.Traits = id, loc.traits(e.Traits)
		def.Flight, def.Look = loc.flight(e, def.Flight), loc.missileLook(e, def.Look)
		def.BurstTicks = loc.whole("burst_ticks", e.BurstTicks, def.BurstTicks, 1, maxBurstTicks)
		if kind, builtin := r.defs.MissileNamed(id); builtin {
			*r.defs.Missile(kind) = def
		} else if len(r.defs.Missiles) == world.MaxMissileKinds {
			loc.failf("there can be only %d kinds of missile", world.MaxMissileKinds)
		} else {
			r.defs.Missiles = append(r.defs.Missiles, def)
		}
	})
}

// missileLike returns the definition that a missile's keys change: a built-in one, or else one with no flight or art.
func (loc location) missileLike(id, like string) world.MissileDef {
	builtin := world.BuiltinMissiles()
	var ids []string
	same := -1
	for i, def := range builtin {
		if ids = append(ids, def.ID); def.ID == id {
			same = i
		}
	}
	if i := loc.oneOf("like", like, ids, same); i >= 0 {
		return builtin[i]
	}
	return world.MissileDef{BurstTicks: world.BurstTicks, Look: world.MissileLook{LightRadius: world.LightRadius}}
}

// flight keeps a built-in one whole, unless a key changes it. Then only its speed is kept.
func (loc location) flight(e missileEntry, like world.Flight) world.Flight {
	if like.Speed > 0 && cmp.Or(e.Speed, e.Range, e.Height, e.Arc) == nil {
		return like
	}
	const cell = float64(world.CellSize)
	above0 := func(key string, n *float64, fallback world.Unit, high, unitsForOne float64) world.Unit {
		if n == nil {
			return fallback
		}
		if !(*n > 0 && *n <= high) {
			loc.at(key).failf("%s is %v; it must be above 0, and at most %v", key, *n, high)
			return fallback
		}
		return loc.length(key, *n, high, unitsForOne)
	}
	step := cmp.Or(like.Speed, defaultMissileSpeed) / world.FlightSteps
	f := world.Flight{
		Speed:  world.FlightSteps * above0("speed", e.Speed, step, maxMissileSpeed, cell*world.TickMillis/1000/world.FlightSteps),
		Range:  above0("range", e.Range, defaultRange*world.CellSize, maxRange, cell),
		Height: above0("height", e.Height, world.HandHeight, maxHeight, cell),
	}
	if arc := loc.length("arc", *cmp.Or(e.Arc, new(0.0)), maxHeight, cell); arc > 0 {
		f.Climb, f.Gravity = parabola(f, arc)
	}
	return f
}

// parabola returns the climb and gravity of a flight that rises by arc, and comes to the ground at its range.
func parabola(f world.Flight, arc world.Unit) (climb, gravity int) {
	ticks := max((f.Range+f.Speed-1)/f.Speed, 2)
	// The times of rising and of falling are as the roots of their heights. No step here can be fused with the next, so all machines agree.
	roots := math.Sqrt(float64(2*arc*world.ClimbScale)) + math.Sqrt(float64(2*(arc+f.Height)*world.ClimbScale))
	n := int(ticks)
	gravity = max(int(roots*roots)/(n*n), 1)
	return gravity*(n-1)/2 - int(f.Height)*world.ClimbScale/n, gravity
}

func (loc location) missileLook(e missileEntry, look world.MissileLook) world.MissileLook {
	if e.Sheet != nil { // nothing of another's art is left
		look.Sheet, look.Clip, look.BurstSheet, look.Burst = strings.TrimSpace(*e.Sheet), "", "", ""
		look.ColdBurst, look.Glow = false, false
	}
	if e.Clip != nil {
		look.Clip = asset.Fold(*e.Clip)
	}
	if e.BurstSheet != nil {
		look.BurstSheet, look.Burst, look.ColdBurst = strings.TrimSpace(*e.BurstSheet), "", false
	}
	if e.Burst != nil {
		look.BurstSheet, look.Burst, look.ColdBurst = cmp.Or(look.BurstSheet, look.Sheet), asset.Fold(*e.Burst), false
	}
	if look.Clip != "" && look.Sheet == "" {
		loc.at("clip").failf("clip and sheet go together, and there is no sheet")
	}
	if look.Burst != "" && look.BurstSheet == "" {
		loc.at("burst").failf("burst is a clip of burst_sheet or of sheet, and there is neither")
	}
	look.Tint, look.Light = loc.colour("tint", e.Tint, look.Tint), loc.colour("light", e.Light, look.Light)
	look.LightRadius = loc.whole("light_radius", e.LightRadius, look.LightRadius, minLightRadius, maxLightRadius)
	look.Glow = *cmp.Or(e.Glow, &look.Glow)
	return look
}

// colour takes blank text for no colour.
func (loc location) colour(key string, text *string, fallback world.Colour) world.Colour {
	if text == nil {
		return fallback
	}
	colour, err := world.ParseColour(*text)
	if err != nil && strings.TrimSpace(*text) != "" {
		loc.at(key).failf("%s: %w", key, err)
	}
	return colour
}
