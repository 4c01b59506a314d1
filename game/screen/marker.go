package screen

import (
	"image"
	"time"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/internal/procgen"
	"github.com/sapper-engine/sapper/rleasm"
)

const markerFrameTime = 60 * time.Millisecond

var markerRadii = image.Pt(20, 20)

// marker is the pulsing ring on the ground where the hero is going.
type marker [view.Projections][10]rleasm.Sprite

func newMarker() (m marker, err error) {
	for p := range view.Projection(view.Projections) {
		for i := range m[p] {
			pulse := min(i, len(m[p])-i)
			if m[p][i], err = rleasm.Encode(ring(24+2*pulse, p.Squash())); err != nil {
				return m, err
			}
		}
	}
	return m, nil
}

// ring takes a radius in half pixels.
func ring(radius, squash int) *image.NRGBA {
	img := image.NewNRGBA(image.Rectangle{Max: markerRadii.Mul(2)})
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			dx, dy := 2*(x-markerRadii.X)+1, squash*(2*(y-markerRadii.Y)+1)
			distance := procgen.Sqrt(16 * (dx*dx + dy*dy))
			off := min(max(distance-4*radius, 4*radius-distance), distance-8) // from the ring or its centre dot
			img.SetNRGBA(x, y, procgen.Hex(0xFFE9A0).Alpha(280-off*18))
		}
	}
	return img
}

func (m *marker) add(frame *scene.Frame, p view.Mapping, goal world.Pos) {
	sprite, at := m[p.Projection][frame.Time/markerFrameTime%time.Duration(len(m[p.Projection]))], p.Project(goal)
	frame.Add(scene.Key{Band: scene.Cast, Base: int32(at.Y), X: int32(at.X)}, at,
		scene.Layer{Sprite: sprite, Offset: markerRadii.Mul(-1)})
}
