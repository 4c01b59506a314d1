package creator

import (
	"image/color"
	"slices"

	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/outfit"
)

var white = color.RGBA{255, 255, 255, 255}

// Palette is some colours to choose from, in the order in which to show them.
type Palette struct {
	Names  []string
	Colors map[string]framebuf.Color // as they look on the art
}

// Skins returns the colours of skin as they look on a character, whose doll is prepared to stand.
func Skins(c *outfit.Character) Palette {
	return newPalette(c.Library(), c.Library().Skins(), bareSkin(c), darkness)
}

// Hairs returns the colours of hair.
func Hairs(w *outfit.Library) Palette { return newPalette(w, w.Hairs(), white, darkness) }

// Dyes returns the colours for an item, its own among them.
func Dyes(w *outfit.Library, item *outfit.Item) Palette {
	dyes := w.Dyes()
	if !slices.Contains(dyes, item.Dye) {
		dyes = slices.Insert(dyes, 0, item.Dye)
	}
	return newPalette(w, dyes, white, hue)
}

// newPalette takes the colour of the art that is dyed, and what orders the results.
func newPalette(w *outfit.Library, names []string, base color.RGBA, rank func(color.RGBA) int) Palette {
	p, ranks := Palette{names, map[string]framebuf.Color{}}, map[string]int{}
	for _, name := range names {
		c, _ := w.Color(name)
		c = color.RGBA{times(c.R, base.R), times(c.G, base.G), times(c.B, base.B), 255}
		p.Colors[name], ranks[name] = framebuf.RGB(c.R, c.G, c.B), rank(c)
	}
	slices.SortStableFunc(p.Names, func(a, b string) int { return ranks[a] - ranks[b] })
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
