package doll

import (
	"image"
	"sync"
	"unsafe"

	"github.com/sapper-engine/sapper/rleasm"
)

// Frame is one picture of a part. The zero Frame draws nothing.
type Frame struct {
	Sprite rleasm.Sprite
	Offset image.Point // of the sprite's top-left corner, from the character's feet
	Behind bool        // drawn before the body, whatever the slot order
}

// Clip is a part's frames for one action, each in every facing.
type Clip [][Facings]Frame

// Part is the art of one item on one template. Any number of dolls can share it.
type Part struct {
	Clips []Clip // by Action
	// Load fills in some of the nil clips when a Batch first needs them. It may
	// run on any goroutine, beside the Load of other parts. Nil means that Clips is complete.
	Load func(want Actions, clips []Clip) error

	loading sync.Mutex
	tried   Actions
}

func (p *Part) prepare(want Actions) error {
	p.loading.Lock()
	defer p.loading.Unlock()
	var missing Actions
	for action, clip := range p.Clips {
		if clip == nil {
			missing |= Only(Action(action))
		}
	}
	if missing &= want &^ p.tried; missing == 0 {
		return nil
	}
	if err := p.Load(missing, p.Clips); err != nil {
		return err
	}
	p.tried |= missing
	return nil
}

// Bytes returns the memory of the clips that are loaded.
func (p *Part) Bytes() int {
	total, seen := 0, map[rleasm.Sprite]bool{}
	for _, clip := range p.Clips {
		total += len(clip) * int(unsafe.Sizeof([Facings]Frame{}))
		for _, facings := range clip {
			for _, f := range facings {
				if !seen[f.Sprite] {
					total, seen[f.Sprite] = total+f.Sprite.Bytes(), true
				}
			}
		}
	}
	return total
}

// Frame returns nil if the part is nil, or has nothing to draw in a pose.
func (p *Part) Frame(pose Pose) *Frame {
	if p == nil || int(pose.Action) >= len(p.Clips) || uint(pose.Frame) >= uint(len(p.Clips[pose.Action])) {
		return nil
	}
	if f := &p.Clips[pose.Action][pose.Frame][pose.Facing]; f.Sprite != (rleasm.Sprite{}) {
		return f
	}
	return nil
}
