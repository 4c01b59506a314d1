package theatre

import (
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/place"
)

// dwarfed is how many times larger than an interior's a scene must be, to be kept while the hero is inside.
const dwarfed = 8

// Store loads and packs scenes. It keeps that of the street while the hero is in a house, so that leaving is quick.
// The zero Store is empty. It belongs to one goroutine.
type Store struct {
	place *place.Place
	view  view.Projection
	scene *scene.Scene
}

func (k *Store) load(p *place.Place, in view.Projection) (*scene.Scene, error) {
	if k.place == p && k.view == in {
		return k.scene, nil
	}
	if !p.Map.Indoors || k.view != in {
		*k = Store{}
	}
	s, err := p.Scene(in)
	if s == nil {
		return nil, err
	}
	if s = s.Pack(); k.scene == nil || k.scene.Bytes() < dwarfed*s.Bytes() {
		*k = Store{p, in, s}
	}
	return s, err
}
