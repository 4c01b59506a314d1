package levelbuild

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/game/levelbuild/internal/terrain"
	"github.com/sapper-engine/sapper/internal/procgen"
	"github.com/sapper-engine/sapper/internal/scratch"
)

const swayPhases = 3

// swayingArt is a scene.ArtSource: a still clip as a loop in which its upper two thirds are distorted.
type swayingArt struct {
	*clipArt
	crown image.Rectangle
}

func newSwayingArt(still *clipArt) *swayingArt {
	l := &swayingArt{still, still.bounds}
	l.crown.Max.Y -= l.crown.Dy() / 3
	return l
}

// millis gives each clip its own pace, so that a wood is not repainted all at once.
func (l *swayingArt) millis() int {
	return swayPhases * (300 + procgen.Hash(l.crown.Dx(), l.crown.Dy(), 0)/2)
}

var stills scratch.Slot[image.NRGBA]

func (l *swayingArt) Paint(dst *image.NRGBA, phase int) {
	still, r := stills.Get(), image.Rect(dst.Rect.Min.X-1, dst.Rect.Min.Y, dst.Rect.Max.X+1, dst.Rect.Max.Y)
	defer stills.Put(still)
	*still = image.NRGBA{Pix: slices.Grow(still.Pix[:0], 4*r.Dx()*r.Dy())[:4*r.Dx()*r.Dy()], Stride: 4 * r.Dx(), Rect: r}
	clear(still.Pix)
	l.clipArt.Paint(still, 0)
	crown := l.crown.Intersect(dst.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		to, from := dst.Pix[dst.PixOffset(dst.Rect.Min.X, y):][:dst.Stride], still.Pix[still.PixOffset(r.Min.X, y):]
		copy(to, from[4:])
		for x := crown.Min.X; x < crown.Max.X && y >= crown.Min.Y && y < crown.Max.Y; x++ {
			at := 4 * (x - dst.Rect.Min.X)
			if around := from[at:][:12]; around[3]|around[7]|around[11] != 0 {
				*(*[4]uint8)(to[at:]) = [4]uint8(around[4+4*terrain.Jitter(image.Pt(x, y), phase):])
			}
		}
	}
}

// Ink paints only the edges of the bounds if it finds that all four have some, as they nearly always do.
func (l *swayingArt) Ink(part image.Rectangle) image.Rectangle {
	r := l.bounds.Intersect(part)
	edges := l.inkIn(image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+1), image.Rect(r.Min.X, r.Max.Y-1, r.Max.X, r.Max.Y),
		image.Rect(r.Min.X, r.Min.Y, r.Min.X+1, r.Max.Y), image.Rect(r.Max.X-1, r.Min.Y, r.Max.X, r.Max.Y))
	if edges == r {
		return r
	}
	return l.inkIn(r)
}

func (l *swayingArt) inkIn(parts ...image.Rectangle) (ink image.Rectangle) {
	for _, part := range parts {
		for phase := range swayPhases {
			ink = ink.Union(picture.Ink(l, phase, part))
		}
	}
	return ink
}
