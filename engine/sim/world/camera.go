package world

import "image"

// Camera is the place that the player is shown, and sees and hears from.
type Camera struct {
	Level     LevelID
	Prev, Pos Pos  // before and after the last tick
	OnActor   bool // it is following someone, whom scenery opens to show
}

// Spot returns where the camera is.
func (c Camera) Spot() Spot { return Spot{c.Level, c.Pos} }

// Staging is how scripts would have the world shown. It is derived from their
// state after each step, and is neither saved with the world nor read by it.
type Staging struct {
	Staged *Camera     // in place of the one that follows an actor; may be nil
	Shake  image.Point // how far the picture is displaced, in pixels
}

// Camera returns the one that a scene has staged, or else one that follows the hero.
func (w *World) Camera() Camera { return w.CameraOn(0) }

// CameraOn is Camera for any actor.
func (w *World) CameraOn(id ActorID) Camera {
	if w.Staged != nil {
		return *w.Staged
	}
	a := &w.Actors[id]
	return Camera{a.Level, a.Prev, a.Pos, true}
}
