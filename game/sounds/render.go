package sounds

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/audio"
)

const (
	ambienceSeconds = 20
	longestRender   = 600 // seconds
	fadeSeconds     = 6   // enough for any fade, and the reverb after it
)

// Names lists what Render takes, as KIND.NAME.
func (b *Bank) Names() (names []string) {
	for kind, keys := range map[string]iter.Seq[string]{"effects": maps.Keys(b.Effects), "ambience": maps.Keys(b.Ambience), "music": maps.Keys(b.Music)} {
		for name := range keys {
			names = append(names, kind+"."+name)
		}
	}
	slices.Sort(names)
	return names
}

// Render returns the stereo samples of an effect, of some ambience, or of a
// piece as far as the start of its repeat. The name's kind may be left off.
func (b *Bank) Render(name string) ([]int16, error) {
	name = asset.Fold(name)
	effect := b.Effects[strings.TrimPrefix(name, "effects.")]
	ambience := b.Ambience[strings.TrimPrefix(name, "ambience.")]
	piece := b.Music[strings.TrimPrefix(name, "music.")]
	m, seconds := audio.NewMixer(), 0.0
	switch {
	case effect != nil:
		m.Play(effect, audio.Position{Gain: 1}, 0)
		return m.Render(longestRender), nil
	case ambience != nil:
		m.SetAmbience([]audio.Ambient{{Sound: ambience, Position: audio.Position{Gain: 1}}})
		seconds = ambienceSeconds
	case piece != nil:
		m.SetMusic(piece)
		seconds = min(piece.Seconds(), longestRender)
	default:
		return nil, fmt.Errorf("there is no effect, ambience or music named %q", name)
	}
	samples := make([]int16, 2*int(seconds*audio.Rate))
	m.Mix(samples)
	m.SetAmbience(nil)
	m.SetMusic(nil)
	return append(samples, m.Render(fadeSeconds)...), nil
}
