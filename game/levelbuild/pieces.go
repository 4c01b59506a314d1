package levelbuild

import (
	"fmt"
	"image"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/levelbuild/internal/terrain"
	"github.com/sapper-engine/sapper/rleasm"
)

// companions are the clips that come with a clip, if its sheet has them.
var companions = []string{"", ".shadow", ".flame", ".smoke"}

// tall is how many cells high scenery must be to open over the hero.
const tall = 2

// piece is a clip or one of its companions, ready to draw.
type piece struct {
	art    *scene.Art
	corner image.Point
	layer  int16
	suffix string
	sheet  *asset.Compiled // nil for a tile
}

// on returns the piece as it stands on the front edge of a footprint, if its sheet gave no anchor.
func (c piece) on(s footprint, in view.Mapping) piece {
	if c.sheet != nil {
		c.corner.Y += c.sheet.Settle(in.Project(cornerOf(world.Cell(s.size()))).Y / 2)
	}
	return c
}

func (c piece) placed(p scene.Placement, in view.Projection) scene.Placement {
	p.Art, p.Offset, p.Layer = c.art, p.Offset.Add(c.corner), p.Layer+c.layer
	switch c.suffix {
	case ".shadow":
		p.Band, p.Footprint, p.Traits = min(p.Band-1, view.ShadowBand), scene.Footprint{}, scene.Unlit
	case ".flame":
		p.Traits = scene.Unlit
	case ".smoke":
		p.Band = max(p.Band, flying.band(in))
	default:
		if p.Band >= scene.Upright && c.corner.Y <= in.Lift(tall*world.CellSize).Y {
			p.Traits |= scene.Opens
		}
	}
	return p
}

// pieces loads the clip that suits best in a sheet, and its companions.
func (k artKey) pieces(sheet *asset.Compiled, in view.Projection, cache *picture.Cache) (all []piece, err error) {
	name := k.clip
	for _, side := range k.sides {
		if sided := strings.TrimSuffix(k.clip+"."+string(side), ". "); sheet.Clip(sided) != nil {
			name = sided
			break
		}
	}
	if sheet.Clip(name) == nil {
		return nil, fmt.Errorf("%s%s.toml: no clip named %q", artFolder(in), k.sheet, name)
	}
	for i, suffix := range companions {
		if clip := sheet.Clip(name + suffix); clip != nil {
			p := piece{layer: int16(i), suffix: suffix, sheet: sheet}
			if p.art, p.corner, err = artOf(cache, clip, k.distorted && suffix == ""); err != nil {
				return nil, fmt.Errorf("%s%s.toml: clip %q: %w", artFolder(in), k.sheet, clip.Name, err)
			}
			p.art.Name = k.sheet + "/" + name + suffix
			all = append(all, p)
		}
	}
	return all, nil
}

// clipArt is a scene.ArtSource: the first facing of a clip.
type clipArt struct {
	frames          asset.Frames
	facings, phases int
	bounds, ink     image.Rectangle // of all the phases
	black           bool
}

// artOf gives a clip's frames one corner, as scene.Art needs.
func artOf(cache *picture.Cache, clip *asset.CompiledClip, distorted bool) (art *scene.Art, corner image.Point, err error) {
	c := &clipArt{frames: clip.Frames, facings: clip.Facings, phases: clip.Len(), black: true}
	for phase := range c.phases {
		info := clip.Info(phase * c.facings)
		c.bounds, c.ink, c.black = c.bounds.Union(info.Rect), c.ink.Union(info.Ink), c.black && info.Black
	}
	source, bounds, phases, millis := scene.ArtSource(c), c.bounds, c.phases, clip.Millis
	if distorted && phases == 1 && !bounds.Empty() {
		swaying := newSwayingArt(c)
		source, bounds, phases, millis = swaying, bounds.Inset(-1), swayPhases, swaying.millis()
	}
	if size := bounds.Size(); max(size.X, size.Y) > rleasm.MaxSide {
		return nil, corner, fmt.Errorf("its frames together cover %dx%d pixels: the limit is %d a side", size.X, size.Y, rleasm.MaxSide)
	}
	art, err = scene.LazyArt(cache, source, bounds, terrain.Durations(phases, millis)...)
	return art, bounds.Min, err
}

func (c *clipArt) Paint(dst *image.NRGBA, phase int) { c.frames.Paint(dst, phase*c.facings) }

func (c *clipArt) Black() bool { return c.black }

func (c *clipArt) Ink(part image.Rectangle) (ink image.Rectangle) {
	if c.ink.In(part) {
		return c.ink
	}
	for phase := range c.phases {
		ink = ink.Union(picture.Ink(c, phase, part.Intersect(c.ink)))
	}
	return ink
}
