package plan

import (
	"fmt"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/game/content/internal/terrain"
)

func (b *builder) paintGround() error {
	transitions := map[string]func() (*asset.Sheet, error){}
	for i, g := range b.Ground {
		transitions[g.Edge] = sync.OnceValues(func() (*asset.Sheet, error) {
			if i == 0 && g.Edge == "" {
				return &asset.Sheet{}, nil // the lowest kind never ends
			}
			return asset.ReadSheet(b.art.fsys, artFolder+"ground/edges/"+g.Edge)
		})
	}
	b.kinds = make([]*terrain.Kind, len(b.Ground))
	err := inParallel(len(b.kinds), func(i int) error {
		transition, err := transitions[b.Ground[i].Edge]()
		if err != nil {
			return b.doc.Errorf(fmt.Sprintf("ground.%d.edge", i), "%v", err)
		}
		sheet, err := asset.ReadSheet(b.art.fsys, artFolder+"ground/"+b.Ground[i].Kind)
		if err == nil {
			b.kinds[i], err = terrain.NewKind(sheet, transition)
		}
		if err != nil {
			return b.doc.Errorf(fmt.Sprintf("ground.%d.kind", i), "%v", err)
		}
		return nil
	})
	if err != nil {
		return err
	}
	b.terrain = terrain.NewMap(b.Side, b.kinds)
	for i, g := range b.Ground {
		if err := checkAreas(g.In); err != nil {
			return b.doc.Errorf(fmt.Sprintf("ground.%d.in", i), "%v", err)
		}
		seed := seedOf(g.Kind)
		b.terrain.Paint(i, func(p world.Pos) bool { return anyHolds(g.In, p, seed) })
	}
	return nil
}
