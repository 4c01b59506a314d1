// Package beast models the animals and monsters. Each is drawn in one piece,
// over its own shadow, and can stand, walk, attack, be hurt and die.
// To add one, write its model as hen.go does, and list it in [Jobs].
package beast

import (
	"image"
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

// Jobs makes a sheet of each creature for both views.
func Jobs() []pipeline.Job {
	return []pipeline.Job{
		job("wolf", wolf), job("boar", boar), job("deer", deer),
		job("spider", spider), job("skeleton", skeleton), job("hen", hen),
	}
}

const (
	facings = 8
	colors  = 56 // a creature has few hues, and a small palette halves its file
)

var (
	v            = render3d.V
	groundShadow = render3d.Shadow{Length: 0.35, Opacity: 0.45}
	eyeMaterial  = render3d.Plain(render3d.Hex(0x0c0a0a))
)

// creature is a bound model and how it moves.
type creature struct {
	bones  render3d.Skeleton
	cloud  render3d.Cloud
	stride int // milliseconds for a cycle of its walk

	stand, walk, attack, hurt, die motion
}

// motion gives a pose for each time from 0 to 1.
type motion func(t float64) joints

func job(name string, model func() *creature) pipeline.Job {
	return pipeline.BothViews("beasts/"+name, colors, func(sheets *pipeline.Sheets) {
		c := model()
		c.cloud.Occlude()
		sheets.Add(c.clips)
	})
}

func (c *creature) clips(view render3d.Camera) []asset.Clip {
	renderer := render3d.Renderer{Camera: view.ForFigures()}
	var posed render3d.Cloud
	clip := func(name string, frames, millis int, playback asset.Playback, pose motion) asset.Clip {
		pictures := pipeline.Frames(frames*facings, func(i int) *image.NRGBA {
			frame := i / facings
			if playback == asset.Once { // it follows the rest pose, and need not show it again
				frame++
			}
			posed = c.cloud.AppendPosed(posed[:0], c.bones.Transforms(pose(float64(frame)/float64(frames))), render3d.Face(i%facings))
			return render3d.Over(groundShadow.Render(renderer.Camera, posed), renderer.Render(posed))
		})
		return asset.Clip{Name: name, Facings: facings, Millis: millis, Playback: playback, Frames: pictures}
	}
	return []asset.Clip{
		clip("stand", 4, 1600, asset.Loop, c.stand),
		clip("walk", 8, c.stride, asset.Loop, c.walk),
		clip("attack", 5, 550, asset.Once, c.attack),
		clip("hurt", 2, 240, asset.Once, c.hurt),
		clip("die", 5, 650, asset.Once, c.die),
	}
}

// add samples pieces and ties them to some of the bones.
func (c *creature) add(softness float64, bones []int, pieces ...render3d.Piece) {
	c.cloud = append(c.cloud, c.bones.Bind(render3d.Sample(render3d.Fine, pieces...), softness, bones...)...)
}

// joints names the bones that move.
type joints = render3d.Pose

// pitch raises what points forward, and swings forward what hangs.
func pitch(degrees float64) render3d.Joint { return render3d.Joint{Turn: v(degrees, 0, 0)} }

// keyed passes through poses at even intervals, from rest.
func keyed(poses ...joints) motion {
	keys := append([]joints{nil}, poses...)
	return func(t float64) joints { return render3d.Tween(t, keys...) }
}

// wave is a sine whose period is 1.
func wave(t float64) float64 { return math.Sin(2 * math.Pi * t) }

// mirrored returns p on the right (side 1) or the left (side -1).
func mirrored(p render3d.Vec, side float64) render3d.Vec { return v(p.X*side, p.Y, p.Z) }

var sides = []float64{-1, 1}
