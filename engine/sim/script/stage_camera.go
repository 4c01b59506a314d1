package script

import (
	"image"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// shakePattern is the picture's displacement in each tick, in quarters of the shake's strength.
var shakePattern = [...]image.Point{{4, 1}, {-3, -3}, {1, 4}, {-4, 0}, {3, -3}, {-1, 3}, {-2, -4}}

// startShake leaves alone one that is stronger at present.
func (s *Stage) startShake(ticks, pixels int) {
	if ticks > 0 && pixels >= s.shake.strength() {
		s.shake = Shake{ticks, ticks, pixels}
	}
}

// strength is full for the first half of the shake, and then falls.
func (s Shake) strength() int {
	if s.Left == 0 {
		return 0
	}
	return min(s.Pixels, (2*s.Pixels*s.Left+s.Ticks-1)/s.Ticks)
}

// moveCamera starts a shot from where the camera is. One to another level is a cut.
func (s *Stage) moveCamera(step sceneStep) {
	s.aim()
	from := s.camera.Spot()
	s.scene.Shot = shot{From: from, To: step.Spot, Follows: step.Prop, Ticks: step.Ticks, Left: step.Ticks}
	s.aim()
}

// aim tells the world how it is to be shown.
func (s *Stage) aim() {
	w := s.m.world
	w.Staging = world.Staging{}
	if s.shake.Left > 0 && !s.m.board.Asking() {
		w.Shake = shakePattern[s.shake.Left%len(shakePattern)].Mul(s.shake.strength()).Div(4)
	}
	if s.scene == nil {
		return
	}
	shot := &s.scene.Shot
	if w.Prop(shot.Follows) != nil {
		shot.To = w.Locate(shot.Follows)
	}
	if mapOf(w, shot.To.Level) == nil { // an update has taken its level away
		shot.Follows, shot.To = world.Hero, w.Locate(world.Hero)
	}
	if shot.From.Level != shot.To.Level {
		shot.Ticks, shot.Left = 0, -1
	}
	grid := w.GridOf(shot.To.Level)
	to := grid.Clamp(world.Pos{X: shot.To.X, Y: shot.To.Y})
	s.camera = world.Camera{Level: shot.To.Level, Prev: to, Pos: to}
	if actor, lives := w.Outermost(shot.Follows).Actor(); lives && w.Prop(shot.Follows) != nil {
		s.camera = w.CameraOn(actor)
	}
	if shot.Ticks > 0 && shot.Left >= 0 {
		from := grid.Clamp(shot.From.Pos)
		s.camera.Prev = eased(from, s.camera.Prev, shot.Ticks-shot.Left-1, shot.Ticks)
		s.camera.Pos = eased(from, s.camera.Pos, shot.Ticks-shot.Left, shot.Ticks)
		s.camera.OnActor = false
	}
	w.Staged = &s.camera
}

// eased returns a place part of the way between two, on a move that starts and stops gently.
func eased(from, to world.Pos, elapsed, ticks int) world.Pos {
	const one = 1 << 16
	t := int64(max(elapsed, 0)) * one / int64(ticks)
	share := t * t * (3*one - 2*t) / (one * one)
	mix := func(a, b world.Unit) world.Unit { return a + world.Unit(int64(b-a)*share/one) }
	return world.Pos{X: mix(from.X, to.X), Y: mix(from.Y, to.Y), Z: mix(from.Z, to.Z)}
}
