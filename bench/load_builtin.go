package bench

import (
	"fmt"

	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/internal/village"
	"github.com/sapper-engine/sapper/rleasm"
)

// builtInSets returns the game's own art: what its crowd wears, and its ground and scenery.
func builtInSets() ([]Set, error) {
	crowd, _ := village.Crowd()
	var layers, tiles []rleasm.Sprite
	for _, d := range crowd.Views[view.Iso].Dolls {
		for action, timing := range d.Template.Timings {
			for i := range timing.Frames * paperdoll.Facings {
				pose := paperdoll.Pose{Action: paperdoll.Action(action), Frame: i / paperdoll.Facings, Facing: uint8(i % paperdoll.Facings)}
				for _, layer := range d.AppendLayers(nil, pose) {
					layers = append(layers, layer.Sprite)
				}
			}
		}
	}
	for _, art := range crowd.Views[view.Iso].Scene.Art[1:] {
		for phase := range art.Len() {
			tiles = append(tiles, art.Frame(phase))
		}
	}
	sets := []Set{{Name: "layers"}, {Name: "tiles"}}
	for i, sprites := range [][]rleasm.Sprite{sample(distinct(layers), 1000), sample(distinct(tiles), 400)} {
		for _, s := range sprites {
			if err := sets[i].add(s.Image()); err != nil {
				return nil, fmt.Errorf("embedded %s: %w", sets[i].Name, err)
			}
		}
	}
	return sets, nil
}
