package game

import (
	"image"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/game/hud"
	"github.com/sapper-engine/sapper/game/level"
)

const (
	// holdDelay is the ticks after which a click becomes a hold. Without it, the
	// ground would scroll under a slow click and move the goal.
	holdDelay = 8
	// replanEvery is the ticks between new routes during a hold.
	replanEvery = 2
)

var walkKeys = [...]struct {
	letter, arrow input.Key
	direction     image.Point
}{
	{input.KeyW, input.KeyUp, image.Pt(0, -1)},
	{input.KeyA, input.KeyLeft, image.Pt(-1, 0)},
	{input.KeyS, input.KeyDown, image.Pt(0, 1)},
	{input.KeyD, input.KeyRight, image.Pt(1, 0)},
}

// controls turns input into the hero's orders.
type controls struct {
	heldFor int // ticks since a click on the map, counting it; 0 once released
}

// walker takes the hero's orders.
type walker interface {
	Steer(world.ActorID, world.Facing)
	WalkTo(world.ActorID, world.Pos) bool
}

// direct ignores a click unless it is free: no window or prop has taken it.
func (c *controls) direct(v *view.View, in *input.State, free bool, hero walker) {
	var direction image.Point
	for _, key := range walkKeys {
		if in.Held(key.letter) || in.Held(key.arrow) {
			direction = direction.Add(key.direction)
		}
	}
	click, clicked := in.Clicked(input.ButtonLeft)
	facing, steering := v.Projection.Heading(direction)
	switch {
	case steering:
		c.heldFor = 0
		hero.Steer(level.Hero, facing)
	case clicked && click.In(image.Rectangle{Max: v.Viewport}) && free:
		c.heldFor = 1
		hero.WalkTo(level.Hero, v.Pick(click))
	case c.heldFor > 0 && !clicked && in.ButtonHeld(input.ButtonLeft):
		if c.heldFor++; c.heldFor > holdDelay && c.heldFor%replanEvery == 0 {
			hero.WalkTo(level.Hero, v.Pick(in.Pointer()))
		}
	default:
		c.heldFor = 0
	}
}

// keyNames labels letter keys. Nil gives the letters of a US layout.
type keyNames func(input.Key) string

func (names keyNames) of(letter input.Key) string {
	if names != nil {
		if name := names(letter); name != "" {
			return name
		}
	}
	return string(rune('A' + letter - input.KeyA))
}

func (names keyNames) controls() []ui.Control {
	walk := ""
	for _, key := range walkKeys {
		walk += names.of(key.letter)
	}
	return []ui.Control{
		{Key: walk, Does: "Walk"},
		{Key: "Click", Does: "Go there"},
		{Key: names.of(input.KeyI), Does: "Equipment"},
		{Key: "Esc", Does: "Pause, quit"},
		{Key: "1 – 8", Does: "Actions"},
		{Key: names.of(viewKey), Does: "View"},
		{Key: names.of(lightKey), Does: "Light"},
		{Key: names.of(waitKey), Does: "Wait"},
		{Key: names.of(greyKey), Does: "Grey"},
		{Key: names.of(xrayKey), Does: "X-ray"},
		{Key: "F3", Does: "Timings"},
		{Key: "F10", Does: "Scaling"},
		{Key: "F11", Does: "Fullscreen"},
	}
}

// livingKeys are the side panel's list in the living game, the most needed first.
// Those with a key can be clicked there, and those with no label are letters.
var livingKeys = [...]struct {
	key         input.Key
	label, does string
}{
	{hud.InventoryKey, "", "Pack"},
	{hud.UseKey, "", "Use"},
	{hud.AttackKey, "Space", "Attack"},
	{0, "Tab", "Names"},
	{hud.WaitKey, "", "Wait"},
	{saveKey, "F5", "Save"},
	{loadKey, "F9", "Load"},
	{input.KeyEscape, "Esc", "Pause"},
	{dressKey, "", "Dress"},
	{viewKey, "", "View"},
	{lightKey, "", "Light"},
	{hud.HistoryKey, "", "Log"},
	{hud.DebugKey, "F4", "Plans"},
	{input.KeyF3, "F3", "Speed"},
	{greyKey, "", "Grey"},
	{xrayKey, "", "X-ray"},
	{0, "F10", "Scaling"},
	{0, "F11", "Screen"},
}

func (names keyNames) livingControls() (controls []ui.Control) {
	for _, k := range livingKeys {
		if k.label == "" {
			k.label = names.of(k.key)
		}
		controls = append(controls, ui.Control{Key: k.label, Does: k.does})
	}
	return controls
}
