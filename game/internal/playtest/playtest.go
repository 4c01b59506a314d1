// Package playtest has what the tests of the interface share: a small game, and hands to play it with.
package playtest

import (
	"embed"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/scenario"
)

//go:embed yard
var yard embed.FS

// folder is the yard, with the built-in art and clothes.
type folder struct{}

func (folder) Open(name string) (fs.File, error) {
	if top, _, _ := strings.Cut(name, "/"); slices.Contains([]string{"art", "characters", "templates", "items.toml", "xref.toml"}, top) {
		return content.FS().Open(name)
	}
	return yard.Open(path.Join("yard", name))
}

// Scenario returns a yard, with the hero at 20.5,20.5, and a cellar. It is opened once.
var Scenario = sync.OnceValue(func() *scenario.Scenario { return Must(scenario.Open(folder{})) })

// Must panics on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Hands send input events, and tick as the loop would.
type Hands struct {
	In   input.State
	Tick func(*input.State)
}

// Wait lets some ticks pass.
func (h *Hands) Wait(ticks int) {
	for range ticks {
		h.Tick(&h.In)
		h.In.EndTick()
	}
}

// Send gives some events to one tick.
func (h *Hands) Send(events ...input.Event) {
	for _, e := range events {
		h.In.Apply(e)
	}
	h.Wait(1)
}

// Tap presses and releases each key in turn.
func (h *Hands) Tap(keys ...input.Key) {
	for _, key := range keys {
		h.Send(input.Event{Kind: input.KeyPress, Key: key})
		h.Send(input.Event{Kind: input.KeyRelease, Key: key})
	}
}

// Type sends the text event of each letter, and the key's too if it is from a to z.
func (h *Hands) Type(text string) {
	for _, r := range text {
		var key input.Key
		if r >= 'a' && r <= 'z' {
			key = input.KeyA + input.Key(r-'a')
		}
		h.Send(input.Event{Kind: input.KeyPress, Key: key}, input.Event{Kind: input.Text, Rune: r}, input.Event{Kind: input.KeyRelease, Key: key})
	}
}

// Point moves the pointer.
func (h *Hands) Point(at image.Point) { h.Send(input.Event{Kind: input.PointerMove, At: at}) }

// Click presses and releases the left button.
func (h *Hands) Click(at image.Point) { h.Drag(at, at) }

// RightClick presses and releases the right button.
func (h *Hands) RightClick(at image.Point) {
	h.Send(input.Event{Kind: input.ButtonPress, Button: input.ButtonRight, At: at}, input.Event{Kind: input.ButtonRelease, Button: input.ButtonRight, At: at})
}

// Drag moves the pointer with the left button held.
func (h *Hands) Drag(from, to image.Point) {
	h.Send(input.Event{Kind: input.ButtonPress, At: from})
	h.Point(to)
	h.Send(input.Event{Kind: input.ButtonRelease, At: to})
}

// Scroll turns the wheel at a point; positive is up.
func (h *Hands) Scroll(at image.Point, steps int) {
	h.Send(input.Event{Kind: input.PointerMove, At: at}, input.Event{Kind: input.Wheel, Scroll: steps})
}

// Pad presses and releases each of a gamepad's buttons in turn.
func (h *Hands) Pad(buttons ...input.PadButton) {
	for _, b := range buttons {
		h.Send(input.Event{Kind: input.PadPress, Pad: b})
		h.Send(input.Event{Kind: input.PadRelease, Pad: b})
	}
}

// Tilt leans a stick for some ticks, and lets it go.
func (h *Hands) Tilt(stick input.Stick, tilt image.Point, ticks int) {
	h.In.Apply(input.Event{Kind: input.StickMove, Stick: stick, Tilt: tilt})
	h.Wait(ticks)
	h.In.Apply(input.Event{Kind: input.StickMove, Stick: stick})
}
