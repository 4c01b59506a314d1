package game

import (
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/scenario"
)

func TestEachScreenReplacesTheLastInTheWindow(t *testing.T) {
	r := launch(t, t.TempDir())
	r.watch()
	fresh := framebuf.New(r.config.Settings.Size.X, r.config.Settings.Size.Y)
	for i, step := range []func(){
		func() { r.Tap(input.KeyDown) },
		func() { r.choose("New game") },
		func() { r.choose("Begin") },
		func() { r.Send(input.Event{Kind: input.KeyPress, Key: input.KeyS}); r.Wait(2 * arrivalDelay) }, // the autosave draws a thumbnail
		func() { r.reloader.setProblems([]scenario.Problem{{}}); r.Wait(3) },
		func() { r.reloader.setProblems(nil); r.Wait(3) },
		func() { r.Tap(input.KeyEscape) },
		func() { r.Tap(input.KeyEscape) },
		func() { r.Tap(input.KeyF5, input.KeyF9) },
	} {
		step()
		if r.Draw(fresh, engine.Frame{}); !slices.Equal(r.shown.Pix, fresh.Pix) {
			t.Errorf("after step %d the window differs from a frame drawn afresh", i)
		}
		r.Wait(1)
	}
}

func TestTypingIsWantedOnlyInATextField(t *testing.T) {
	r := launch(t, t.TempDir())
	r.want(!r.Typing(), "no typing on the title screen")
	r.choose("New game")
	fields := 0
	for range r.menus.Page.Controls {
		if r.Tap(input.KeyTab); r.Typing() {
			fields++
		}
	}
	r.want(fields > 0 && fields < len(r.menus.Page.Controls)/2, "typing in the name alone")
	r.choose("Begin")
	r.want(!r.Typing(), "no typing in play")
}
