package siege

import (
	"fmt"
	"image"
	"image/draw"
	"slices"

	"github.com/sapper-engine/sapper/engine/format/siege"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/game/internal/foreign"
)

const maxTileSide = 256 // of a rectangular tile that covers several places

var tileSize = image.Pt(siege.TileWidth, siege.TileHeight)

// patch is a block-sized part of a frame. The zero patch is nothing.
type patch struct {
	frame        *siege.Picture
	column, line uint8
}

// ground lays a level's tiles.
type ground struct {
	*siege.Level
	library    *library
	output     *scene.Builder
	originTile image.Point
	named      map[string]*resource
	images     map[*siege.Picture]*image.NRGBA
}

func (b *builder) layGround() error {
	g := ground{b.Level, b.library, b.output, b.originTile, map[string]*resource{}, map[*siege.Picture]*image.NRGBA{}}
	if err := g.layRectangles(); err != nil {
		return err
	}
	return g.layDiamonds()
}

// tiles reads a file of tiles when its name is first used.
func (g ground) tiles(name string) (*resource, error) {
	if g.named[name] == nil {
		s, err := g.library.find(siege.TileFolder, name)
		if err != nil {
			return nil, err
		} else if s.Kind != siege.Tiles || len(s.Frames) == 0 || max(s.Size.X, s.Size.Y) > maxTileSide {
			return nil, fmt.Errorf("%s: tiles must be of the kind TT, with frames of up to %d pixels a side", s.Name, maxTileSide)
		}
		g.named[name] = s
	}
	return g.named[name], nil
}

func (g ground) layRectangles() error {
	places := make([][2]patch, g.Size.X*g.Size.Y)
	for layer, t := range g.Rectangles {
		s, err := g.tiles(g.TileNames[t.Name])
		if err != nil {
			return err
		}
		frame := &s.Frames[max(t.Frame, 0)%len(s.Frames)] // the fill asks for more variants than some tiles have
		for line := 0; line*tileSize.Y < s.Size.Y && t.At.Y+line < g.Size.Y; line++ {
			for column := 0; column*tileSize.X < s.Size.X && t.At.X+column < g.Size.X; column++ {
				places[(t.At.Y+line)*g.Size.X+t.At.X+column][layer] = patch{frame, uint8(column), uint8(line)}
			}
		}
	}
	for _, q := range g.Quarters { // diamonds take the place of the upper layer
		places[q.At.Y*g.Size.X+q.At.X][1] = patch{}
	}
	made := map[[2]patch]*scene.Tile{}
	for i := 0; i < len(places) && g.library.err == nil; i++ {
		tile, known := made[places[i]]
		if !known {
			tile = g.merge(places[i])
			made[places[i]] = tile
		}
		if tile != nil {
			g.output.Base(image.Pt(i%g.Size.X, i/g.Size.X).Add(g.originTile), tile)
		}
	}
	return g.library.err
}

// merge returns nil for a black tile. A scene is black where it has no ground,
// and leaving those out keeps its picture as small as what there is to see.
func (g ground) merge(layers [2]patch) *scene.Tile {
	img := image.NewNRGBA(image.Rectangle{Max: tileSize})
	for _, p := range layers {
		g.paint(img, img.Rect, p)
	}
	pixels := foreign.Surface(img.Pix, tileSize, 1)
	if slices.Max(pixels.Pix) == 0 {
		return nil
	}
	return scene.StillTile(pixels)
}

// paint draws part of a patch at the same place in dst.
func (g ground) paint(dst *image.NRGBA, part image.Rectangle, p patch) {
	if p.frame == nil {
		return
	}
	cost := tileSize
	if g.images[p.frame] == nil {
		cost = cost.Add(p.frame.Ink.Size())
		g.images[p.frame] = p.frame.Image()
	}
	from, corner := g.images[p.frame], image.Pt(int(p.column)*tileSize.X, int(p.line)*tileSize.Y)
	draw.Draw(dst, part, from, corner.Add(part.Min), draw.Over)
	g.library.spend("the ground", cost)
}

// sides gives the centre of the diamond on each side of a place, and which half of it is in the place.
var sides = [...]struct {
	centre image.Point
	half   int
}{
	siege.Right: {image.Pt(64, 16), 0}, siege.Left: {image.Pt(0, 16), 1},
	siege.Bottom: {image.Pt(32, 32), 0}, siege.Top: {image.Pt(32, 0), 1},
}

// diamond is the two halves about the middle of an edge, which a level gives apart and need not match.
type diamond struct {
	halves  [2]patch
	stacked bool // one above the other
}

func (g ground) layDiamonds() error {
	diamonds := map[image.Point]diamond{}
	var centres []image.Point
	for _, q := range g.Quarters {
		s, err := g.tiles(g.DiamondNames[q.Name])
		if err != nil {
			return err
		}
		variants := s.Shapes[q.Shape].Frames
		if q.Variant >= len(variants) || !s.has(variants[q.Variant]) {
			continue // as in Siege
		}
		centre := cornerOf(q.At).Add(sides[q.Side].centre)
		d, known := diamonds[centre]
		if !known {
			if centres = append(centres, centre); len(centres) > maxDiamonds {
				return fmt.Errorf("more than %d diamond tiles", maxDiamonds)
			}
		}
		d.halves[sides[q.Side].half] = patch{frame: &s.Frames[variants[q.Variant]]}
		d.stacked = q.Side == siege.Top || q.Side == siege.Bottom
		diamonds[centre] = d
	}
	made := map[diamond]*scene.Art{}
	for _, centre := range centres {
		d := diamonds[centre]
		if d.halves[0] == d.halves[1] {
			d.stacked = false
		}
		if made[d] == nil {
			if made[d] = g.join(d); g.library.err != nil {
				return g.library.err
			}
		}
		g.output.Diamond(scene.Placement{Art: made[d], Anchor: centre.Add(cornerOf(g.originTile)), Offset: tileSize.Div(-2)})
	}
	return nil
}

func (g ground) join(d diamond) *scene.Art {
	img := image.NewNRGBA(image.Rectangle{Max: tileSize})
	first, second := img.Rect, img.Rect
	if d.stacked {
		first.Max.Y, second.Min.Y = tileSize.Y/2, tileSize.Y/2
	} else {
		first.Max.X, second.Min.X = tileSize.X/2, tileSize.X/2
	}
	g.paint(img, first, d.halves[0])
	g.paint(img, second, d.halves[1])
	return scene.StillArt(g.library.encode("the ground", img))
}
