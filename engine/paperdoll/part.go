package paperdoll

import (
	"image"
	"sync"
	"sync/atomic"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/picture"
)

// Part is the art of one item on one template. Any number of dolls can share it.
type Part struct {
	// Frames gives the picture of a pose, placed from the feet. It is empty if there is none, or it is not loaded yet.
	Frames func(Pose) picture.Placed
	// Dyed, which Load may set, is Frames with a dye already in the picture. It is for art of which only some takes the dye.
	Dyed func(Pose, blitter.Tint) picture.Placed
	// Load, if set, makes Frames ready to give some actions, when a Batch first
	// needs them. It may run on any goroutine, beside the Load of other parts.
	Load func(want Actions) error
	// Cache, if set, holds the frames, which then last only as it says.
	Cache *picture.Cache
	// Bounds, which Load may set, covers every frame. If it is empty, they may be anywhere.
	Bounds image.Rectangle

	loading sync.Mutex
	loaded  Actions
	key     atomic.Uint64
}

// Frame is Frames, for a part that may be nil.
func (p *Part) Frame(pose Pose) picture.Placed {
	if p == nil || p.Frames == nil {
		return picture.Placed{}
	}
	return p.Frames(pose)
}

// Hash names the frame that the part has for a pose, without making it.
func (p *Part) Hash(pose Pose) uint64 {
	if p.key.Load() == 0 {
		p.key.CompareAndSwap(0, uint64(picture.NewKeys(1)))
	}
	return picture.Mix(pose.hash(p.key.Load()), uint64(p.loaded&Only(pose.Action))) // until it is loaded, it may have none
}

func (p *Part) prepare(want Actions) error {
	p.loading.Lock()
	defer p.loading.Unlock()
	if want &^= p.loaded; want == 0 {
		return nil
	}
	if err := p.Load(want); err != nil {
		return err
	}
	p.loaded |= want
	return nil
}

// Clip is the frames of one action, each in every facing.
type Clip [][Facings]picture.Placed

// Clips is frames that are all in memory, by Action.
type Clips []Clip

// Frame serves as a Part's Frames.
func (c Clips) Frame(pose Pose) picture.Placed {
	if int(pose.Action) >= len(c) || uint(pose.Frame) >= uint(len(c[pose.Action])) {
		return picture.Placed{}
	}
	return c[pose.Action][pose.Frame][pose.Facing]
}
