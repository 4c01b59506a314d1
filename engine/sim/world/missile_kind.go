package world

import "slices"

// MissileKind says what flies. It counts Defs.Missiles from 1, and zero is nothing.
type MissileKind uint8

// The kinds of missile that every game has.
const (
	Fireball MissileKind = 1 + iota
	Frostbolt
	Arrow
	Lightning
	Stoneshot
	Blast // a thrown charge of powder
)

const (
	// MaxMissileKinds is how many a game can have, counting those that every game has.
	MaxMissileKinds = 255
	// BurstTicks is how long a missile usually remains after it has struck.
	BurstTicks = 18
	// HandHeight is how far above its owner's feet a missile usually starts.
	HandHeight = 5 * CellSize / 4
	// LightRadius is that of a missile's light in flight, unless it has another, in pixels.
	LightRadius = 120
	// ClimbScale is how many parts of a unit a Flight's Climb and Gravity count.
	ClimbScale = 256
)

// MissileDef is a kind of missile.
type MissileDef struct {
	ID string
	Flight
	BurstTicks int   // how long it remains after it has struck; at least 1
	Traits     Store // for scripts
	Look       MissileLook
}

// Flight is a missile's path. It needs Gravity or a Range, so that it ends.
type Flight struct {
	Speed   Unit // a tick, along the ground; a multiple of FlightSteps
	Height  Unit // at the launch, above its owner's feet
	Range   Unit // after which it strikes the air; 0 is no limit
	Climb   int  // in the first tick
	Gravity int  // by which each tick's climb is less than the last
}

// MissileLook names a missile's art. The sheets are under art/VIEW, and a blank clip is its sheet's first.
type MissileLook struct {
	Sheet, Clip       string // it is not drawn in flight if it has no sheet
	BurstSheet, Burst string // likewise, on striking
	ColdBurst         bool   // the burst is drawn with red and blue exchanged
	Tint              Colour
	Light             Colour
	LightRadius       int  // in pixels
	Glow              bool // its light makes a pool on the floor
}

var builtinMissiles = BuiltinMissiles()

// BuiltinMissiles returns a new list of those that every game has, with which Defs.Missiles must begin.
func BuiltinMissiles() []MissileDef {
	const sheet = "effects/spells"
	define := func(id string, speed Unit, climb, gravity int, look MissileLook) MissileDef {
		look.Sheet, look.BurstSheet, look.LightRadius, look.Glow = sheet, sheet, LightRadius, look.Light != NoColour
		flight := Flight{Speed: speed, Height: HandHeight, Climb: climb * ClimbScale, Gravity: gravity * ClimbScale}
		return MissileDef{ID: id, Flight: flight, BurstTicks: BurstTicks, Look: look}
	}
	return []MissileDef{
		define("fireball", 64, 16, 1, MissileLook{Clip: "fireball", Burst: "impact", Light: RGB(255, 140, 40)}),
		define("frostbolt", 88, 9, 1, MissileLook{Clip: "frostbolt", Burst: "impact", ColdBurst: true, Light: RGB(70, 150, 255)}),
		define("arrow", 128, 14, 2, MissileLook{Clip: "arrow", Burst: "sparks"}),
		define("lightning", 176, 4, 1, MissileLook{Clip: "lightning", Burst: "impact", ColdBurst: true, Light: RGB(190, 200, 255)}),
		define("stoneshot", 80, 24, 2, MissileLook{Clip: "stoneshot", Burst: "smoke"}),
		define("blast", 40, 24, 3, MissileLook{Clip: "stoneshot", Burst: "blast", Light: RGB(255, 180, 80)}),
	}
}

// MissileKinds returns the definitions, which are read-only. Nil Defs have those that every game has.
func (d *Defs) MissileKinds() []MissileDef {
	if d == nil || d.Missiles == nil {
		return builtinMissiles
	}
	return d.Missiles
}

// Missile returns a kind's definition, or nil if there is no such kind.
func (d *Defs) Missile(kind MissileKind) *MissileDef {
	if kinds := d.MissileKinds(); kind >= 1 && int(kind) <= len(kinds) {
		return &kinds[kind-1]
	}
	return nil
}

// MissileNamed returns the kind with an id, or else zero and false.
func (d *Defs) MissileNamed(id string) (MissileKind, bool) {
	i := slices.IndexFunc(d.MissileKinds(), func(m MissileDef) bool { return m.ID == id })
	return MissileKind(i + 1), i >= 0
}
