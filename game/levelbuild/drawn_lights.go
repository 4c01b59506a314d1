package levelbuild

import (
	"fmt"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const maxLights = 4096

var lightProperties = []string{"light", "light_color", "light_intensity", "light_flicker"}

// lamp is a light of a drawn map, but for what its properties say.
var lamp = lightKind{Color: colour{light.Color{R: 0xFF, G: 0xD8, B: 0xA0}}, Intensity: 100, Height: length{cellSize / 2}}

// readLight returns the one that some properties give. Its light is a radius, or a kind in terrain.toml.
// Anything else may be meant for another program, and is only a warning.
func (b *builder) readLight(title string, source tiled.Source, all tiled.Properties) (kind lightKind, given bool) {
	f := properties{errs: &b.file.errs, source: source, title: title, unread: all}
	if all.Get("light") == nil {
		return kind, false
	}
	text := all.Get("light").Value
	if kind, given = b.loader.kinds.Lights[asset.Fold(text)]; !given {
		kind = lamp
		if err := kind.Radius.UnmarshalText([]byte(asset.Fold(text))); err != nil && len(b.Warnings) < maxErrors {
			b.Warnings = append(b.Warnings, source.Errorf("%s: the property light is left out, because it is not a radius in cells, such as 4.5", title))
		}
	}
	if kind.Radius.units == 0 {
		return kind, false
	}
	kind.Color.Color, kind.Intensity = f.colour("light_color", kind.Color.Color), f.number("light_intensity", kind.Intensity, 0, light.MaxIntensity)
	if name := f.word("light_flicker", ""); name != "" {
		f.report(kind.Flicker.UnmarshalText([]byte(name)))
	}
	f.report(placedLight{kind: kind}.in(b.drawing.grid.Mapping).Check())
	return kind, !f.failed
}

// findGlowingTiles looks at every tile, since a script may lay any.
func (b *builder) findGlowingTiles() {
	b.drawing.glowing = map[*tiled.Tile]lightKind{}
	for _, set := range b.file.Tilesets {
		for i := range set.Tiles {
			if t := &set.Tiles[i]; len(t.Properties) > 0 {
				if kind, given := b.readLight(fmt.Sprintf("tile %d of %q", t.ID, set.Name), t.Source, t.Properties); given {
					b.drawing.glowing[t] = kind
				}
			}
		}
	}
}

// addObjectLight puts any that an object gives in its middle or, for a tile, on the cell where it stands.
func (b *builder) addObjectLight(l *tiled.Layer, from *tiled.Object) {
	if from.Properties.Get("light") == nil {
		return
	}
	kind, given := b.readLight(fmt.Sprint("object ", from.ID), from.Source, from.Properties)
	if !given {
		return
	}
	upright := *from
	if upright.Rotation = 0; from.Size == (tiled.Point{}) {
		upright.Shape = tiled.PointShape
	}
	if o := b.file.readObject(l, &upright); !o.failed {
		b.lights = append(b.lights, placedLight{kind, footprint{}.centre(o.corner(footprint{}))})
	}
}

// tileLights returns those of the tiles in the map's cells.
func (d *drawing) tileLights() (all lightList) {
	cells := d.tiles.Cells()
	for _, l := range d.tiles.Layers {
		var dark tiled.Cell // the latest that gave no light, since most come in runs
		for i := 0; i < len(l.Cells) && len(d.glowing) > 0 && len(all) <= maxLights; i++ {
			if l.Cells[i] == 0 || l.Cells[i] == dark {
				continue
			}
			if kind, glows := d.glowing[d.tiles.Tile(l.Cells[i])]; !glows {
				dark = l.Cells[i]
			} else if cellOf(l, i).In(cells) {
				all = append(all, placedLight{kind, world.Cell(cellOf(l, i).Sub(cells.Min)).Centre()})
			}
		}
	}
	return all
}
