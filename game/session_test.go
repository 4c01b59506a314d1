package game

import (
	"errors"
	"testing"

	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/game/settings"
)

// failToLoad quickloads while so many renderers cannot be made.
func (r *rig) failToLoad(failures int) {
	r.session.quicksave()
	working := r.config.Renderer
	r.machine = settings.Machine{} // so that another is needed
	r.config.Renderer = func(m settings.Machine) (render.Renderer, error) {
		if failures--; failures >= 0 {
			return nil, errors.New("no renderer")
		}
		return working(m)
	}
	r.quickload()
	r.Wait(1)
}

func TestASaveThatCannotBeShownLeavesTheGameBefore(t *testing.T) {
	r := playing(t)
	before := r.Playing()
	r.failToLoad(1)
	r.choose("Carry on")
	steps := before.Steps
	r.Wait(2)
	r.want(r.Playing() == before && before.Steps > steps, "the same game going on")
}

func TestTheTitleIsShownIfNeitherGameCanBe(t *testing.T) {
	r := playing(t)
	r.failToLoad(2)
	r.choose("Carry on")
	r.want(r.Playing() == nil && r.shows("New game"), "the title screen")
}
