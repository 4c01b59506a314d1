package levelbuild

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
)

// lightKind is what a prop or a kind of ground can give.
type lightKind struct {
	Color     colour
	Intensity int // in percent
	Radius    length
	Height    length
	Flicker   flicker
}

type colour struct{ light.Color }

func (c *colour) UnmarshalText(text []byte) error {
	digits, marked := strings.CutPrefix(string(text), "#")
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || !marked || len(digits) != 6 {
		return fmt.Errorf("%q is not a colour such as #ffc080", text)
	}
	c.Color = light.Color{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb)}
	return nil
}

type flicker struct{ light.Flicker }

func (f *flicker) UnmarshalText(text []byte) error {
	i, err := oneOf("flicker", string(text), "steady", "torch", "candle")
	f.Flicker = light.Flicker(i)
	return err
}

// placedLight is a light on the map.
type placedLight struct {
	kind lightKind
	at   world.Pos
}

func (s placedLight) in(p view.Mapping) light.Light {
	across := p.CellSize().X // the length of a cell's side in pixels, when it lies across the screen
	if p.Projection == view.Iso {
		across = across * 45 / 64
	}
	return light.Light{
		At: p.Project(s.at), Height: -p.Lift(world.Unit(s.kind.Height.units)).Y, Radius: across * s.kind.Radius.units / cellSize,
		Color: s.kind.Color.Color, Intensity: s.kind.Intensity, Flicker: s.kind.Flicker.Flicker,
	}
}

func (k *lightKind) check() error {
	return cmp.Or(placedLight{kind: *k}.in(view.Mapping{Projection: view.Iso}).Check(), placedLight{kind: *k}.in(view.Mapping{Projection: view.Top}).Check())
}

func (k *kinds) checkLight(name string) error {
	if _, known := k.Lights[asset.Fold(name)]; !known && name != "" {
		return fmt.Errorf("%s has no light named %q", kindsFile, name)
	}
	return nil
}

type lightList []placedLight

// add adds a light, if one is named. On a wall it is moved to the cell in front, or the wall would smother it.
func (l *lightList) add(k *kinds, name string, at world.Pos, front sight.Shape) {
	const clearance = world.CellSize * 5 / 8
	switch front {
	case sight.South:
		at.Y += clearance
	case sight.East:
		at.X += clearance
	}
	if name != "" {
		*l = append(*l, placedLight{k.Lights[asset.Fold(name)], at})
	}
}

// glowSpacing is how many cells of glowing ground, each way, share a light.
const glowSpacing = 3

// addGround puts each light in the middle of the cells that share it.
func (l *lightList) addGround(k *kinds, ground groundMap, bounds image.Rectangle) {
	for y := 0; y < bounds.Max.Y; y += glowSpacing {
		for x := 0; x < bounds.Max.X; x += glowSpacing {
			name, sum, cells := "", image.Point{}, 0
			for i := range glowSpacing * glowSpacing {
				cell := world.Cell{X: min(x+i%glowSpacing, bounds.Max.X-1), Y: min(y+i/glowSpacing, bounds.Max.Y-1)}
				if g := ground.at(cell); g.Light != "" {
					name, sum, cells = g.Light, sum.Add(image.Point(cell)), cells+1
				}
			}
			if cells >= glowSpacing {
				mean := sum.Mul(cellSize).Div(cells)
				l.add(k, name, world.Pos{X: world.Unit(mean.X + cellSize/2), Y: world.Unit(mean.Y + cellSize/2)}, 0)
			}
		}
	}
}
