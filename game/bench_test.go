package game

import (
	"testing"

	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/sounds"
)

func builtIn(b testing.TB) *Game {
	return must(New(Config{
		Scenario: content.Scenario(), Window: new(window), Sounds: sounds.NewPlayer(sounds.Config{}), Settings: settings.Default(),
		Seed: func() uint64 { return 1 }, Warn: func(err error) { b.Error(err) }, Saves: b.TempDir(),
		Renderer: func(m settings.Machine) (render.Renderer, error) {
			return render.NewCached(render.Options{Viewport: ui.PlayArea(m.Size).Size()})
		},
	}))
}

func BenchmarkTitle(b *testing.B) {
	content.Scenario()
	for b.Loop() {
		builtIn(b).menus.Refresh()
	}
}

// BenchmarkSave times the part that holds up a frame, and the rest.
func BenchmarkSave(b *testing.B) {
	s := builtIn(b)
	s.newGame(nil)
	defer s.endSession()
	b.Run("frame", func(b *testing.B) {
		for b.Loop() {
			s.session.capture()
		}
	})
	b.Run("background", func(b *testing.B) {
		for write := s.session.capture(); b.Loop(); {
			must(write(s.menus.Saves.QuickPath(), "", false))
		}
	})
}
