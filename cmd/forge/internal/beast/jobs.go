// Package beast models the animals and monsters. Each is drawn in one piece,
// over its own shadow, and can stand, walk, attack, be hurt and die.
package beast

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
	"github.com/sapper-engine/sapper/engine/asset"
)

// Jobs makes a sheet of each creature for both views.
func Jobs() []studio.Job {
	return []studio.Job{
		job("wolf", wolf), job("boar", boar), job("deer", deer),
		job("spider", spider), job("skeleton", skeleton), job("hen", hen),
	}
}

const (
	facings = 8
	colors  = 56 // a creature has few hues, and a small palette halves its file
)

var (
	v           = studio.V
	underfoot   = studio.Shadow{Length: 0.35, Opacity: 0.45, Blur: 1}
	eyeMaterial = studio.Plain(studio.Hex(0x0c0a0a))
)

// creature is a bound model and how it moves.
type creature struct {
	bones  studio.Skeleton
	cloud  studio.Cloud
	stride int // milliseconds for a cycle of its walk

	stand, walk, attack, hurt, die motion
}

// motion gives a pose for each time from 0 to 1.
type motion func(t float64) studio.Pose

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
func (a action) pose(frame int) studio.Pose {
	if a.playback == asset.Once {
		frame++
	}
	return a.motion(float64(frame) / float64(a.frames))
}

func job(name string, model func() *creature) studio.Job {
	both := studio.BothViews("beasts/"+name, func() func(studio.Camera) []asset.Clip { return model().clips })
	return studio.Job{Name: both.Name, Run: func() []studio.Output {
		outputs := both.Run()
		for i := range outputs {
			outputs[i].Colors = colors
		}
		return outputs
	}}
}

func (c *creature) clips(camera studio.Camera) (clips []asset.Clip) {
	camera = camera.ForFigures()
	stage := studio.Stage{Camera: camera}
	var posed studio.Cloud
	for _, a := range c.actions() {
		clip := asset.Clip{Name: a.name, Facings: facings, Millis: a.millis, Playback: a.playback}
		for frame := range a.frames {
			bones := c.bones.Transforms(a.pose(frame))
			for facing := range facings {
				posed = c.cloud.AppendPosed(posed[:0], bones, studio.Face(facing))
				clip.Frames = append(clip.Frames, asset.SheetFrame{Image: studio.Over(underfoot.Render(camera, posed), stage.Render(posed))})
			}
		}
		clips = append(clips, clip)
	}
	return clips
}

// add samples pieces and ties them to some of the bones.
func (c *creature) add(softness float64, bones []int, pieces ...studio.Piece) {
	c.cloud = append(c.cloud, c.bones.Bind(studio.Sample(studio.Fine, pieces...), softness, bones...)...)
}

// joints is a pose that names only the bones that move.
type joints map[int]studio.Joint

func (j joints) pose(bones int) studio.Pose {
	pose := make(studio.Pose, bones)
	for bone, joint := range j {
		pose[bone] = joint
	}
	return pose
}

// pitch raises what points forward, and swings forward what hangs.
func pitch(degrees float64) studio.Joint { return studio.Joint{Turn: v(degrees, 0, 0)} }

// keyed passes through poses at even intervals, from rest.
func keyed(bones int, poses ...joints) motion {
	keys := []studio.Key{{Pose: make(studio.Pose, bones)}}
	for i, j := range poses {
		keys = append(keys, studio.Key{Time: float64(i+1) / float64(len(poses)), Pose: j.pose(bones)})
	}
	return func(t float64) studio.Pose { return studio.Tween(t, keys...) }
}

// wave is a sine whose period is 1.
func wave(t float64) float64 { return math.Sin(2 * math.Pi * t) }

// mirrored returns p on the right (side 1) or the left (side -1).
func mirrored(p studio.Vec, side float64) studio.Vec { return v(p.X*side, p.Y, p.Z) }

var sides = []float64{-1, 1}
