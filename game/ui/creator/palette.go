package creator

import (
	"image/color"
	"slices"

	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/outfit"
)

var white = color.RGBA{255, 255, 255, 255}

// palette is some colours that a character can take, in the order in which to show them.
type palette struct {
	names  []string
	colors map[string]framebuf.Color // as they look on the art
	chosen string
	choose func(name string) error
}

// skins takes a character whose doll is prepared to stand.
func skins(c *outfit.Character) palette {
	choose := func(name string) error { return change(c, func(o *outfit.Outfit) { o.Skin = name }) }
	return palette{names: c.Library().Skins(), chosen: c.ColorOf(outfit.SkinDye), choose: choose}.on(c, bareSkin(c), darkness)
}

func hairs(c *outfit.Character) palette {
	choose := func(name string) error { return change(c, func(o *outfit.Outfit) { o.Hair = name }) }
	return palette{names: c.Library().Hairs(), chosen: c.ColorOf(outfit.HairDye), choose: choose}.on(c, white, darkness)
}

// dyes has the item's own among them.
func dyes(c *outfit.Character, item *outfit.Item) palette {
	names := c.Library().Dyes()
	if !slices.Contains(names, item.Dye) {
		names = slices.Insert(names, 0, item.Dye)
	}
	return palette{names: names, chosen: c.Dye(item), choose: func(name string) error { return c.Wear(item.ID, name) }}.on(c, white, hue)
}

// on finds the colours. It takes that of the art that is dyed, and what orders the results.
func (p palette) on(c *outfit.Character, base color.RGBA, rank func(color.RGBA) int) palette {
	p.colors = map[string]framebuf.Color{}
	ranks := map[string]int{}
	for _, name := range p.names {
		dye, _ := c.Library().Color(name)
		dye = color.RGBA{times(dye.R, base.R), times(dye.G, base.G), times(dye.B, base.B), 255}
		p.colors[name], ranks[name] = framebuf.RGB(dye.R, dye.G, dye.B), rank(dye)
	}
	slices.SortStableFunc(p.names, func(a, b string) int { return ranks[a] - ranks[b] })
	return p
}

func times(a, b uint8) uint8 { return uint8(int(a) * int(b) / 255) }

func darkness(c color.RGBA) int { return -int(c.R) - int(c.G) - int(c.B) }

// hue puts greys first, from light to dark, and then goes round the colour wheel from crimson.
func hue(c color.RGBA) int {
	const greyish = 16
	r, g, b := int(c.R), int(c.G), int(c.B)
	switch top, spread := max(r, g, b), max(r, g, b)-min(r, g, b); {
	case spread < greyish:
		return darkness(c)
	case top == r:
		return 60 + 60*(g-b)/spread
	case top == g:
		return 180 + 60*(b-r)/spread
	default:
		return 300 + 60*(r-g)/spread
	}
}

// bareSkin returns the colour of undyed skin where it is well lit. Its art
// may be neutral, or already the colour of fair skin.
func bareSkin(c *outfit.Character) color.RGBA {
	slot := c.Doll.Template.Body
	if head := slices.Index(c.Template().Slots, "head"); head >= 0 { // a body may have linen on
		slot = paperdoll.Slot(head)
	}
	var pixels []color.RGBA
	if art := c.Doll.Part(slot).Frame(facingUs); !art.Sprite.Ink().Empty() {
		for pixel := range slices.Chunk(art.Sprite.Image().Pix, 4) {
			if pixel[3] == 255 {
				pixels = append(pixels, color.RGBA{pixel[0], pixel[1], pixel[2], 255})
			}
		}
	}
	if len(pixels) == 0 {
		return white
	}
	slices.SortStableFunc(pixels, func(a, b color.RGBA) int { return darkness(a) - darkness(b) })
	return pixels[len(pixels)/5]
}
