package render

import (
	"github.com/sapper-engine/sapper/vram"
)

// Plan is how a scene's art is shared between the pool and system memory. It
// counts the first phase of each picture, since the others are variants.
type Plan struct {
	Budget      vram.Size   `json:"budget"`
	MapBuffer   vram.Size   `json:"map_buffer"`
	VariantRoom vram.Size   `json:"variant_room"`
	Tiles       Residency   `json:"tiles"`
	Quadrants   Residency   `json:"quadrants"`
	Statics     []Residency `json:"statics"` // the most used first
}

// Residency is how much of some art is pinned in the pool. Wide scenery is
// cut into columns, and each is a picture that may fit or not.
type Residency struct {
	Name             string    `json:"name,omitzero"`
	Uses             int       `json:"uses"` // of the most used picture, for a static
	Pictures         int       `json:"pictures"`
	ResidentPictures int       `json:"resident_pictures"`
	Bytes            vram.Size `json:"bytes"`
	ResidentBytes    vram.Size `json:"resident_bytes"`
}

func (r *Residency) add(bytes int, resident bool) {
	r.Pictures, r.Bytes = r.Pictures+1, r.Bytes+vram.Size(bytes)
	if resident {
		r.ResidentPictures, r.ResidentBytes = r.ResidentPictures+1, r.ResidentBytes+vram.Size(bytes)
	}
}

// Plan describes the pool as Load filled it. Statics whose art has one name are
// counted together. A scene with a provider pins nothing, and lists nothing.
func (c *Cached) Plan() Plan {
	const pixelBytes = 2
	p, buffer := c.buffer.painter, c.buffer.pixels.Rect.Size()
	plan := Plan{Budget: c.pool.Stats().Budget, MapBuffer: vram.Size(pixelBytes * buffer.X * buffer.Y), VariantRoom: c.pool.VariantRoom(), Statics: []Residency{}}
	if p.scene.Provider != nil {
		return plan
	}
	tileUses, quadrantUses, staticUses := p.scene.Uses()
	for _, id := range mostUsedFirst(tileUses) {
		plan.Tiles.Uses += tileUses[id]
		plan.Tiles.add(pixelBytes*p.scene.BlockSize.X*p.scene.BlockSize.Y, p.tiles[id][0].Resident())
	}
	for _, id := range mostUsedFirst(quadrantUses) {
		plan.Quadrants.Uses += quadrantUses[id]
		plan.Quadrants.add(p.scene.Art[id].FrameBytes(0), p.sprites[id][0].Resident())
	}
	rows := map[string]int{}
	for _, id := range mostUsedFirst(staticUses) {
		art := p.scene.Art[id]
		if _, listed := rows[art.Name]; !listed {
			rows[art.Name] = len(plan.Statics)
			plan.Statics = append(plan.Statics, Residency{Name: art.Name, Uses: staticUses[id]})
		}
		plan.Statics[rows[art.Name]].add(art.FrameBytes(0), p.sprites[id][0].Resident())
	}
	return plan
}
