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
	groundShadow = render3d.Shadow{Length: 0.35, Opacity: 0.45, Blur: 1}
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
type motion func(t float64) render3d.Pose

// action is a clip that is still to be rendered.
type action struct {
	name           string
	frames, millis int
	playback       asset.Playback
	motion         motion
}

func (c *creature) actions() []action {
	return []action{
		{"stand", 4, 1600, asset.Loop, c.stand},
		{"walk", 8, c.stride, asset.Loop, c.walk},
		{"attack", 5, 550, asset.Once, c.attack},
		{"hurt", 2, 240, asset.Once, c.hurt},
		{"die", 5, 650, asset.Once, c.die},
	}
}

// pose never returns the rest pose for an action that plays once, as it follows one.
func (a action) pose(frame int) render3d.Pose {
	if a.playback == asset.Once {
		frame++
	}
	return a.motion(float64(frame) / float64(a.frames))
}

func job(name string, model func() *creature) pipeline.Job {
	return pipeline.BothViews("beasts/"+name, colors, func(sheets *pipeline.Sheets) { sheets.Add(model().clips) })
}

func (c *creature) clips(camera render3d.Camera) (clips []asset.Clip) {
	camera = camera.ForFigures()
	renderer := render3d.Renderer{Camera: camera}
	var posed render3d.Cloud
	for _, a := range c.actions() {
		frames := pipeline.Frames(a.frames*facings, func(i int) *image.NRGBA {
			posed = c.cloud.AppendPosed(posed[:0], c.bones.Transforms(a.pose(i/facings)), render3d.Face(i%facings))
			return render3d.Over(groundShadow.Render(camera, posed), renderer.Render(posed))
		})
		clips = append(clips, asset.Clip{Name: a.name, Facings: facings, Millis: a.millis, Playback: a.playback, Frames: frames})
	}
	return clips
}

// add samples pieces and ties them to some of the bones.
func (c *creature) add(softness float64, bones []int, pieces ...render3d.Piece) {
	c.cloud = append(c.cloud, c.bones.Bind(render3d.Sample(render3d.Fine, pieces...), softness, bones...)...)
}

// joints is a pose that names only the bones that move.
type joints map[int]render3d.Joint

func (j joints) pose(bones int) render3d.Pose {
	pose := make(render3d.Pose, bones)
	for bone, joint := range j {
		pose[bone] = joint
	}
	return pose
}

// pitch raises what points forward, and swings forward what hangs.
func pitch(degrees float64) render3d.Joint { return render3d.Joint{Turn: v(degrees, 0, 0)} }

// keyed passes through poses at even intervals, from rest.
func keyed(bones int, poses ...joints) motion {
	keys := []render3d.Pose{make(render3d.Pose, bones)}
	for _, j := range poses {
		keys = append(keys, j.pose(bones))
	}
	return func(t float64) render3d.Pose { return render3d.Tween(t, keys...) }
}

// wave is a sine whose period is 1.
func wave(t float64) float64 { return math.Sin(2 * math.Pi * t) }

// mirrored returns p on the right (side 1) or the left (side -1).
func mirrored(p render3d.Vec, side float64) render3d.Vec { return v(p.X*side, p.Y, p.Z) }

var sides = []float64{-1, 1}
