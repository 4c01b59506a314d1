package sounds

import (
	"errors"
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
	for kind, keys := range map[string]iter.Seq[string]{
		"effects": maps.Keys(b.Effects), "ambience": maps.Keys(b.Ambience), "music": maps.Keys(b.Music), "files": maps.Keys(b.files),
	} {
		for name := range keys {
			if kind == "files" || !b.isFile(kind, name) {
				names = append(names, kind+"."+name)
			}
		}
	}
	slices.Sort(names)
	return names
}

// isFile reports whether a name is a file's, when it is asked for as that kind.
func (b *Bank) isFile(kind, name string) bool {
	switch f := b.files[name]; {
	case f == nil:
		return false
	case kind == "effects":
		return b.Effects[name] == f.Sound()
	case kind == "ambience":
		return b.Ambience[name] == f.Sound()
	default:
		return b.Music[name] == f.Piece()
	}
}

// ErrUnknown is what Render's error wraps for a name that the game lacks.
var ErrUnknown = errors.New("there is no effect, ambience or music")

// Render returns the stereo samples, at the bank's rate, of an effect, of some ambience, or of a piece until
// it has begun to repeat. The name's kind may be left off. A file is an effect, unless another kind is given.
func (b *Bank) Render(name string) (samples []int16, err error) {
	name = strings.TrimPrefix(asset.Fold(name), "files.")
	effect := b.Effects[strings.TrimPrefix(name, "effects.")]
	ambience := b.Ambience[strings.TrimPrefix(name, "ambience.")]
	piece := b.Music[strings.TrimPrefix(name, "music.")]
	m, seconds := audio.NewMixer(b.Rate()), 0.0
	defer m.Close()
	m.Warn = func(fault error) { err = fault }
	switch {
	case effect != nil:
		m.Play(effect, audio.Position{Gain: 1}, 0)
		samples = m.Render(longestRender)
		return samples, err
	case ambience != nil:
		m.SetAmbience([]audio.Ambient{{Sound: ambience, Position: audio.Position{Gain: 1}}})
		seconds = ambienceSeconds
	case piece != nil:
		m.SetMusic(piece)
		seconds = piece.Seconds()
		if name := strings.TrimPrefix(name, "music."); b.isFile("music", name) {
			seconds, err = b.files[name].Check()
		}
	default:
		return nil, fmt.Errorf("%w named %q", ErrUnknown, name)
	}
	samples = make([]int16, 2*int(min(seconds, longestRender)*float64(b.Rate())))
	m.Mix(samples)
	m.SetAmbience(nil)
	m.SetMusic(nil)
	samples = append(samples, m.Render(fadeSeconds)...)
	return samples, err
}
