package place

import (
	"image"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/paint"
	"github.com/sapper-engine/sapper/game/place/internal/terrain"
)

const stirPhases = 3

// stirred returns a still clip as a loop in which its upper two thirds are
// distorted. Each clip has its own pace, so that a wood is not repainted all at once.
func stirred(clip *asset.Clip) *asset.Clip {
	still := clip.At(0, 0).Image
	if still == nil || clip.Len() > 1 {
		return clip
	}
	crown := still.Rect
	crown.Max.Y -= crown.Dy() / 3
	loop := &asset.Clip{Name: clip.Name, Facings: 1, Millis: stirPhases * (300 + paint.Hash(crown.Dx(), crown.Dy(), 0)/2)}
	for phase := range stirPhases {
		img := padded(still, still.Rect.Inset(-1))
		for i := range crown.Dx() * crown.Dy() {
			at := crown.Min.Add(image.Pt(i%crown.Dx(), i/crown.Dx()))
			img.SetNRGBA(at.X, at.Y, still.NRGBAAt(at.X+terrain.Jitter(at, phase), at.Y))
		}
		loop.Frames = append(loop.Frames, asset.Frame{Image: img})
	}
	return loop
}
