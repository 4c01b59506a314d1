package scene

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// Provider paints a scene's pictures when they are wanted, in place of those in
// Scene.Tiles and Scene.Art. Each has the shape of the one it replaces, though not
// its timeline. It gives the same pixels whatever was asked before, allocates
// nothing, and belongs to one goroutine. A picture is valid until the next call.
type Provider interface {
	TileTimeline(TileID) Timeline
	ArtTimeline(ArtID) Timeline
	Tile(id TileID, phase int) *framebuf.Surface
	Sprite(id ArtID, phase int) rleasm.Sprite
}

// Pictures returns the scene's provider or, if it has none, one that gives Tiles and Art as they are.
func (s *Scene) Pictures() Provider {
	if s.Provider != nil {
		return s.Provider
	}
	return (*direct)(s)
}

type direct Scene

func (f *direct) TileTimeline(id TileID) Timeline             { return f.Tiles[id].Timeline }
func (f *direct) ArtTimeline(id ArtID) Timeline               { return f.Art[id].Timeline }
func (f *direct) Tile(id TileID, phase int) *framebuf.Surface { return f.Tiles[id].Frame(phase) }
func (f *direct) Sprite(id ArtID, phase int) rleasm.Sprite    { return f.Art[id].Frame(phase) }

// OnDemand returns the scene with a provider that gives its pictures as they are, so that a
// renderer asks only for those that it draws. A scene whose lazy art has a bounded cache needs one.
func (s *Scene) OnDemand() *Scene {
	out := *s
	out.Provider = &onDemand{direct: (*direct)(&out)}
	return &out
}

type onDemand struct {
	*direct
	tile framebuf.Surface
}

func (o *onDemand) Tile(id TileID, phase int) *framebuf.Surface {
	if lazy := o.Tiles[id].lazy; lazy != nil {
		o.tile = lazy.frame(phase)
		return &o.tile
	}
	return o.Tiles[id].Frames[phase]
}

// Selector chooses the uses of pictures that are to have ids of their own.
type Selector interface {
	Tile(id TileID, corner image.Point) bool
	Quadrant(id ArtID, corner image.Point) bool
	Static(index int) bool
}

// Unshared returns a scene that looks like s, but in which a provider can tell some
// uses of a picture from the rest. Their ids follow those of s, in the order of choosing.
func (s *Scene) Unshared(chosen Selector) *Scene {
	out := *s
	out.Tiles, out.Art = slices.Clone(s.Tiles), slices.Clone(s.Art)
	out.blocks, out.Statics = slices.Clone(s.blocks), slices.Clone(s.Statics)
	unshare := func(id *ArtID) { *id, out.Art = ArtID(len(out.Art)), append(out.Art, s.Art[*id]) }
	for y := s.grid.Min.Y; y < s.grid.Max.Y; y++ {
		for x := s.grid.Min.X; x < s.grid.Max.X; x++ {
			block, corner := &out.blocks[s.blockOffset(image.Pt(x, y))], s.BlockCorner(image.Pt(x, y))
			if block.Base != 0 && chosen.Tile(block.Base, corner) {
				block.Base, out.Tiles = TileID(len(out.Tiles)), append(out.Tiles, s.Tiles[block.Base])
			}
			for q, id := range block.Quadrants {
				if id != 0 && chosen.Quadrant(id, corner.Add(Quadrant(q).Offset(s.BlockSize))) {
					unshare(&block.Quadrants[q])
				}
			}
		}
	}
	for i := range out.Statics {
		if chosen.Static(i) {
			unshare(&out.Statics[i].Art)
		}
	}
	return &out
}
