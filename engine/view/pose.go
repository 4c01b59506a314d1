package view

import (
	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// ClipOf returns which of a template's clips shows an action: the action's own, or else the one that it borrows, or else standing.
func ClipOf(w *world.World, t *paperdoll.Template, action world.Action) (clip paperdoll.Action, borrowed bool) {
	if action <= world.Work && t.Has(paperdoll.Action(action)) {
		return paperdoll.Action(action), false
	}
	def := w.Defs.Action(action)
	if clip, has := t.Clip(def.ID); has {
		return clip, false
	}
	return t.Clip(def.Borrows)
}

// PoseOf returns that of an actor's doll, at a moment between two ticks, as in View.
func PoseOf(w *world.World, doll *paperdoll.Doll, a *world.Actor, between int) paperdoll.Pose {
	return poseAt(w, doll, a, a.Facing, int64(a.ActionTicks)*Now+int64(between))
}

// poseAt takes the time since the actor's action began, in 256ths of a tick.
func poseAt(w *world.World, doll *paperdoll.Doll, a *world.Actor, facing world.Facing, moment int64) paperdoll.Pose {
	t, def := doll.Template, w.Defs.Action(a.Action)
	clip, borrowed := ClipOf(w, t, a.Action)
	pose := doll.Pose(clip, uint8(facing), 0)
	if !t.Has(clip) {
		return pose
	}
	timing, first := t.Timings[clip], 0
	if borrowed {
		timing, first = timing.Part(def.From, def.To)
	}
	millis := moment * world.TickMillis / Now
	switch stands := clip == 0 && !borrowed; {
	case def.Stretch && a.Lasts() > 0 && !stands:
		timing.Playback, timing.Millis, millis = paperdoll.Once, a.Lasts(), moment/Now
	case a.Action == world.Walk && t.Stride > 0 && a.Walked > 0 && !stands:
		// The walker is drawn short of where the latest tick put it, by what is left of its last step.
		left := min(Now-(moment-int64(a.ActionTicks)*Now), Now)
		timing.Millis, millis = t.Stride, max(int64(a.Walked)-int64(a.Pos.Distance(a.Prev))*left/Now, 0)
	}
	pose.Frame = first + timing.FrameAt(millis)
	return pose
}

// TintOf returns a world's tint as the blitter takes it.
func TintOf(c world.Colour) blitter.Tint {
	if c == world.NoColour {
		return blitter.Tint{}
	}
	return blitter.NewTint(c.RGB())
}
