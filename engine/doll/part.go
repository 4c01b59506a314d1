package doll

import (
	"image"

	"github.com/sapper-engine/sapper/rleasm"
)

// Frame is one picture of a part. The zero Frame draws nothing.
type Frame struct {
	Sprite rleasm.Sprite
	Offset image.Point // of the sprite's top-left corner, from the character's feet
	Behind bool        // drawn before all layers that are not, whatever the slot order
}

// Clip is a part's frames for one action, each in every facing.
type Clip [][Facings]Frame

// Part is the art of one item on one template. Any number of dolls can share it.
type Part struct {
	Clips []Clip // by Action
}

// frame returns nil if the part has nothing to draw in a pose.
func (p *Part) frame(pose Pose) *Frame {
	if p == nil || int(pose.Action) >= len(p.Clips) || uint(pose.Frame) >= uint(len(p.Clips[pose.Action])) {
		return nil
	}
	if f := &p.Clips[pose.Action][pose.Frame][pose.Facing]; f.Sprite != (rleasm.Sprite{}) {
		return f
	}
	return nil
}
