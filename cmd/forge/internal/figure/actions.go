package figure

import (
	"math"

	"github.com/sapper-engine/sapper/engine/asset"
)

type action struct {
	name     string
	millis   int
	playback asset.Playback
	frames   []pose
}

var actions = []action{
	{"stand", 1100, asset.Bounce, []pose{breathing(0), breathing(0.5), breathing(1)}},
	{"walk", 640, asset.Loop, walk()},
	{"attack", 540, asset.Once, attack()},
	{"shoot", 600, asset.Once, shoot()},
	{"cast", 700, asset.Once, cast()},
	{"hurt", 260, asset.Once, hurt()},
	{"die", 780, asset.Once, die()},
	{"sit", 0, asset.Loop, []pose{sitting()}},
	{"work", 760, asset.Loop, work()},
}

var restPose = pose{
	hips: v(0.008, 0, -0.008), swivel: 5, twist: 3, lean: -1,
	left: v(0.275, 0.05, 0.84), right: v(-0.285, 0.12, 0.88),
	leftFoot: footing{v(0.115, 0.05, 0), 0, 12}, rightFoot: footing{v(-0.125, -0.04, 0), 0, 22},
	blade: v(-0.22, 1, -0.5), pole: v(-0.06, 0.08, 1), guard: v(1, 0.7, 0),
}

// ready is the footing of a fight: left foot forward, knees bent.
var ready = pose{
	hips: v(0, 0, -0.05), swivel: 18,
	leftFoot: footing{v(0.14, 0.22, 0), 0, 5}, rightFoot: footing{v(-0.16, -0.2, 0), 0, 40},
	blade: v(-0.2, 1, 0.4), guard: v(0.6, 1, 0), billow: 4,
}

// posture returns p with the hips moved and the chest turned.
func (p pose) posture(hips vec, twist, lean float64) pose {
	p.hips, p.twist, p.lean = hips, twist, lean
	return p
}

// hands returns p with the hands moved and the weapon pointed.
func (p pose) hands(left, right, blade vec) pose {
	p.left, p.right, p.blade = left, right, blade
	return p
}

func breathing(breath float64) pose {
	p := restPose
	p.lean -= 2 * breath
	p.nod = -2 * breath
	p.billow = 1.5 * breath
	p.left, p.right = p.left.Add(v(0.008, 0, 0.014).Scale(breath)), p.right.Add(v(-0.008, 0, 0.014).Scale(breath))
	return p
}

func walk() (frames []pose) {
	// One foot's cycle: heel strike, four frames on the ground, then the swing.
	steps := [8]footing{
		{v(0, 0.33, 0.015), 22, 6}, {v(0, 0.18, 0), 0, 6}, {v(0, 0, 0), 0, 6}, {v(0, -0.18, 0.01), -6, 6},
		{v(0, -0.34, 0.07), -35, 6}, {v(0, -0.28, 0.16), -55, 4}, {v(0, -0.03, 0.12), -22, 4}, {v(0, 0.24, 0.06), 8, 6},
	}
	bob := [4]float64{-0.06, -0.045, -0.004, -0.018}
	for i := range steps {
		side, swing := math.Sincos(float64(i) * math.Pi / 4)
		p := restPose.posture(v(0.018*side, 0, bob[i%4]), -9*swing, 5)
		p.swivel, p.sway, p.billow = 8*swing, -1.5*side, 11+4*math.Sin(float64(i)*math.Pi/2)
		p.leftFoot, p.rightFoot = steps[i], steps[(i+4)%8]
		p.leftFoot.at.X, p.rightFoot.at.X = 0.085, -0.085
		p = p.hands(v(0.27, 0.05-0.2*swing, 0.875-0.03*swing), v(-0.27, 0.12+0.18*swing, 0.9+0.05*swing), v(-0.2, 1, -0.42+0.2*swing))
		p.pole, p.guard = v(-0.06, 0.2-0.1*swing, 1), v(1, 0.5-0.2*swing, 0)
		frames = append(frames, p)
	}
	return frames
}

func attack() []pose {
	lunge := ready
	lunge.leftFoot.at.Y, lunge.rightFoot.pitch, lunge.rightFoot.at.Z = 0.38, -25, 0.04
	lunge.swivel, lunge.billow, lunge.guard, lunge.nod = -5, 16, v(1, 0.1, 0), 6
	return []pose{
		ready.posture(v(0, -0.03, -0.04), 25, -2).hands(v(0.2, 0.28, 1.08), v(-0.38, 0.08, 1.32), v(-0.2, 0.1, 1)),
		ready.posture(v(-0.02, -0.08, -0.04), 45, -10).hands(v(0.12, 0.34, 1.2), v(-0.3, -0.16, 1.68), v(0.15, -1, 0.35)),
		ready.posture(v(0, 0.05, -0.05), 8, 6).hands(v(0.3, 0.2, 1.1), v(-0.24, 0.27, 1.7), v(-0.2, -0.05, 1)),
		lunge.posture(v(0, 0.15, -0.13), -28, 20).hands(v(0.36, -0.05, 1), v(-0.08, 0.66, 1.22), v(0.1, 1, 0.12)),
		lunge.posture(v(0.01, 0.17, -0.16), -42, 27).hands(v(0.36, -0.14, 1), v(0.1, 0.5, 0.9), v(0.65, 0.7, -0.55)),
		ready.posture(v(0, 0.05, -0.07), -8, 10).hands(v(0.3, 0.14, 0.98), v(-0.2, 0.33, 0.95), v(0.05, 1, -0.05)),
	}
}

func shoot() []pose {
	aim := ready
	aim.aiming, aim.swivel, aim.guard = true, 40, v(0.4, 1, 0)
	pull := aim
	pull.drawn = true
	up := v(-0.2, 0.2, 1)
	return []pose{
		pull.posture(v(0, 0, -0.03), 30, 4).hands(v(0.08, 0.48, 1.15), v(-0.04, 0.24, 1.2), up),
		pull.posture(v(0, -0.01, -0.03), 52, 0).hands(v(0.02, 0.66, 1.4), v(-0.07, 0.22, 1.41), up),
		pull.posture(v(0, -0.03, -0.04), 68, -4).hands(v(0, 0.68, 1.45), v(-0.12, 0.02, 1.46), up),
		aim.posture(v(0, -0.02, -0.04), 72, -5).hands(v(0.02, 0.7, 1.43), v(-0.24, -0.2, 1.48), up),
	}
}

func cast() []pose {
	thrust := ready
	thrust.billow, thrust.leftFoot.at.Y = 22, 0.3
	call := ready
	call.nod, call.billow, call.guard = -14, 10, v(1, 0.3, 0)
	return []pose{
		ready.posture(v(0, -0.02, -0.07), 8, 10).hands(v(0.08, 0.28, 1.1), v(-0.14, 0.3, 1.08), v(-0.1, 0.1, 1)),
		call.posture(v(0, -0.05, -0.03), 10, -7).hands(v(0.44, 0.14, 1.45), v(-0.44, 0.1, 1.45), v(-0.25, 0, 1)),
		call.posture(v(0, -0.06, -0.02), 14, -13).hands(v(0.42, 0.02, 1.72), v(-0.38, 0, 1.75), v(0, -0.25, 1)),
		thrust.posture(v(0, 0.11, -0.1), 0, 17).hands(v(0.14, 0.64, 1.33), v(-0.16, 0.62, 1.3), v(0, 0.9, 1)),
		ready.posture(v(0, 0.05, -0.06), 4, 8).hands(v(0.22, 0.42, 1.12), v(-0.24, 0.4, 1.1), v(-0.05, 0.45, 1)),
	}
}

func hurt() []pose {
	struck := restPose.posture(v(0, -0.09, -0.04), 16, -20).hands(v(0.36, 0.2, 1.15), v(-0.42, 0.12, 1.1), v(-0.6, 0.7, 0.4))
	struck.nod, struck.pole = -20, v(-0.35, -0.1, 1)
	winded := restPose.posture(v(0, -0.07, -0.07), 6, 14).hands(v(0.08, 0.2, 1.05), v(-0.33, 0.14, 0.92), v(-0.4, 1, -0.3))
	winded.nod = 22
	return []pose{struck, winded}
}

func die() []pose {
	falling := func(topple float64, drop vec, knees, lean float64) pose {
		p := restPose.posture(vec{}, 6, lean)
		p.topple, p.drop, p.pole, p.nod = topple, drop, vec{}, lean
		p.leftFoot, p.rightFoot = footing{v(0.15, 0.04, knees), 0, 25}, footing{v(-0.17, 0, knees*0.6), 0, 35}
		return p
	}
	buckling := restPose.posture(v(0, -0.12, -0.22), 14, 16).hands(v(0.1, 0.22, 1.05), v(-0.38, 0.18, 0.95), v(-0.6, 0.7, -0.3))
	buckling.nod, buckling.pole = 28, v(-0.5, 0.1, 1)
	still := falling(89, v(0, -0.06, -0.77), 0.02, 0).hands(v(0.42, -0.03, 0.92), v(-0.58, -0.04, 1.2), v(-0.45, 0, -1))
	still.look, still.guard, still.billow = 45, v(0.1, 1, 0), -6
	bounce := still.posture(vec{}, 3, 9).hands(v(0.48, 0.08, 1.02), v(-0.58, 0.08, 1.25), v(-0.6, 0.15, -1))
	bounce.look, bounce.leftFoot.at = 15, v(0.15, 0.14, 0.1)
	return []pose{
		hurt()[0], buckling,
		falling(28, v(0, -0.12, -0.33), 0.26, 10).hands(v(0.36, 0.32, 1.15), v(-0.46, 0.26, 1.15), v(-0.9, 0.6, 0.1)),
		falling(62, v(0, -0.1, -0.62), 0.2, 12).hands(v(0.42, 0.32, 1.3), v(-0.52, 0.25, 1.35), v(-1, 0.3, -0.3)),
		bounce, still,
	}
}

// sitting suits a seat 0.45 high under the anchor.
func sitting() pose {
	p := restPose.posture(v(0, -0.04, -0.35), 0, 6).hands(v(0.16, 0.3, 1.02), v(-0.2, 0.34, 1.06), v(-0.15, 0.8, -0.7))
	p.swivel, p.billow, p.guard = 0, 5, v(1, 0.15, 0)
	p.leftFoot, p.rightFoot = footing{v(0.13, 0.4, 0), 0, 10}, footing{v(-0.14, 0.33, 0), 0, 14}
	return p
}

// work is a steady blow at waist height, or with a long tool a push along the ground.
func work() []pose {
	frames := []pose{
		restPose.posture(v(0, -0.02, -0.03), 10, 10).hands(v(0.12, 0.4, 1), v(-0.26, 0.32, 1.22), v(0, 0.6, 1)),
		restPose.posture(v(0, -0.03, -0.02), 22, 3).hands(v(0.12, 0.38, 1), v(-0.3, 0.16, 1.52), v(0, -0.5, 1)),
		restPose.posture(v(0, -0.02, -0.03), 6, 12).hands(v(0.12, 0.4, 1), v(-0.22, 0.38, 1.35), v(0.05, 0.5, 1)),
		restPose.posture(v(0, -0.03, -0.06), -10, 23).hands(v(0.14, 0.42, 1), v(-0.13, 0.42, 0.98), v(0.2, 1, 0)),
	}
	for i := range frames {
		frames[i].nod = 20
		frames[i].pole = v(-0.15, -0.3-frames[i].lean*0.012, 1)
	}
	return frames
}
