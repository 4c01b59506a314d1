package paperdoll

import (
	"image"
	"sync"
	"sync/atomic"

	"github.com/sapper-engine/sapper/engine/picture"
)

// Clip is a part's frames for one action, each in every facing.
type Clip [][Facings]picture.Placed

// Part is the art of one item on one template. Any number of dolls can share it.
type Part struct {
	Clips []Clip // by Action
	// Load fills in some of the nil clips, or makes Lazy ready to give them, when a Batch first needs them.
	// It may run on any goroutine, beside the Load of other parts. Nil means that Clips is complete.
	Load func(want Actions, clips []Clip) error
	// Lazy, if set, gives the frames of the prepared actions in place of Clips. They come from the
	// cache that Cache gives, and last as that says.
	Lazy  func(Pose) picture.Placed
	Cache func() *picture.Cache
	// Bounds, which Load may set, covers every frame. If it is empty, they may be anywhere.
	Bounds image.Rectangle

	loading sync.Mutex
	tried   Actions
	key     atomic.Uint64
}

// Hash names the frame that the part has for a pose, without making it.
func (p *Part) Hash(pose Pose) uint64 {
	if p.key.Load() == 0 {
		p.key.CompareAndSwap(0, uint64(picture.NewKeys(1)))
	}
	which := uint64(pose.Frame)<<16 | uint64(pose.Action)<<8 | uint64(pose.Facing)<<1
	if p.tried.Has(pose.Action) { // until then, it may have had none
		which++
	}
	return picture.Mix(picture.Mix(0, p.key.Load()), which)
}

func (p *Part) prepare(want Actions) error {
	p.loading.Lock()
	defer p.loading.Unlock()
	missing := AllActions
	if p.Lazy == nil {
		missing = Only(Action(len(p.Clips))) - 1
	}
	for action, clip := range p.Clips {
		if clip != nil {
			missing &^= Only(Action(action))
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

// Frame returns a picture placed from the feet. It is empty if the part is nil, or has nothing to draw in a pose.
func (p *Part) Frame(pose Pose) picture.Placed {
	switch {
	case p == nil:
	case p.Lazy != nil && p.tried.Has(pose.Action):
		return p.Lazy(pose)
	case int(pose.Action) < len(p.Clips) && uint(pose.Frame) < uint(len(p.Clips[pose.Action])):
		return p.Clips[pose.Action][pose.Frame][pose.Facing]
	}
	return picture.Placed{}
}
