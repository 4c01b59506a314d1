package game

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/framebuf"
)

func TestRandomInputCausesNoFault(t *testing.T) {
	keys := []input.Key{
		input.KeyI, input.KeyI, input.KeyE, input.KeySpace, input.KeyTab, input.KeyM, input.KeyF4, input.KeyT, dressKey,
		input.Key1, input.Key2, input.KeyEnter, input.KeyEscape, input.KeyBackspace, input.KeyRight, input.KeyW, input.KeyF5, input.KeyF9,
	}
	for seed := range uint64(2) {
		a, random := adventure(t, Options{Saves: t.TempDir()}), rand.New(rand.NewPCG(seed, 0))
		dst := framebuf.New(screen.X, screen.Y)
		for tick := range 1500 {
			for range random.IntN(3) {
				e := input.Event{
					Kind: input.KeyPress + input.Kind(random.IntN(int(input.Wheel))), Key: keys[random.IntN(len(keys))], Rune: '0' + random.Int32N(80),
					Button: input.Button(random.IntN(4) / 3 * int(input.ButtonRight)), Scroll: random.IntN(5) - 2,
					At: image.Pt(random.IntN(screen.X), random.IntN(screen.Y)),
				}
				a.In.Apply(e)
			}
			if a.paused {
				a.Tap(input.KeyPause)
			}
			if a.Wait(1); tick%10 == 0 {
				a.Draw(dst, engine.Frame{Between: random.IntN(256)})
			}
		}
		for _, err := range a.warnings {
			if !strings.Contains(err.Error(), "the note tears") { // the yard's one faulty script
				t.Errorf("seed %d: %v", seed, err)
			}
		}
	}
}
