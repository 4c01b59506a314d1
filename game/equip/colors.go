package equip

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/wardrobe"
)

const narrowestSwatch = 9

var white = color.RGBA{255, 255, 255, 255}

// palette is a row of colours to choose from.
type palette struct {
	label  string
	names  []string
	chosen string
	base   color.RGBA             // of the art that they dye
	rank   func(c color.RGBA) int // orders them
	choose func(name string) error
}

func (s *Screen) composeColors() {
	w := s.hero.Wardrobe()
	s.swatches(skinRow, palette{"Skin", w.Skins(), s.hero.ColorOf(wardrobe.SkinDye), s.bareSkin(), darkness, func(name string) error {
		return s.change(func(o *wardrobe.Outfit) { o.Skin = name })
	}})
	s.swatches(hairRow, palette{"Hair", w.Hairs(), s.hero.ColorOf(wardrobe.HairDye), white, darkness, func(name string) error {
		return s.change(func(o *wardrobe.Outfit) { o.Hair = name })
	}})
}

// composeDyes offers nothing for a head or hair, which take the colours above.
func (s *Screen) composeDyes() {
	item := s.hero.Worn(s.slot)
	if item == nil || item.Dye == wardrobe.SkinDye || item.Dye == wardrobe.HairDye {
		return
	}
	dyes := s.hero.Wardrobe().Dyes()
	if !slices.Contains(dyes, item.Dye) {
		dyes = slices.Insert(dyes, 0, item.Dye)
	}
	s.swatches(dyeRow, palette{"Dye", dyes, s.hero.Dye(item), white, hue, func(name string) error { return s.hero.Wear(item.ID, name) }})
}

func (s *Screen) swatches(row image.Rectangle, p palette) {
	colorOf := func(name string) color.RGBA {
		c, _ := s.hero.Wardrobe().Color(name)
		return color.RGBA{times(c.R, p.base.R), times(c.G, p.base.G), times(c.B, p.base.B), 255}
	}
	slices.SortStableFunc(p.names, func(a, b string) int { return p.rank(colorOf(a)) - p.rank(colorOf(b)) })
	s.canvas.Pen(ui.Small(), ui.Chalk).Text(s.picture, image.Pt(row.Min.X, row.Max.Y-4), p.label)
	row.Min.X += labelWidth
	width := min(max((row.Dx()+1)/max(len(p.names), 1)-1, narrowestSwatch), 2*row.Dy())
	list(s, p.label, across(row, width), p.names, p.chosen, func(name string, area image.Rectangle) {
		c := colorOf(name)
		s.canvas.Blitter.Fill(s.picture, area, 0)
		s.canvas.Blitter.Fill(s.picture, area.Inset(1), framebuf.RGB(c.R, c.G, c.B))
		if name == p.chosen {
			s.mark(area.Inset(-1))
			s.canvas.Outline(s.picture, area.Inset(1), 0)
		}
		s.controls = append(s.controls, control{
			area: area, hint: p.label + ": " + cmp.Or(name, "none"),
			click: func() error { return p.choose(name) },
		})
	})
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

// bareSkin returns the colour of the undyed body where it is well lit. Its art
// may be neutral, or already the colour of fair skin.
func (s *Screen) bareSkin() color.RGBA {
	look := s.hero.Doll
	s.err = cmp.Or(s.err, look.Prepare(standing))
	var pixels []color.RGBA
	if art := look.Part(look.Template.Body).Frame(facingUs); art != nil {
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
