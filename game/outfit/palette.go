package outfit

import (
	"image/color"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/asset"
)

// The dyes that stand for the wearer's own colours.
const (
	SkinDye = "skin"
	HairDye = "hair"
)

var undyed = color.RGBA{255, 255, 255, 255}

type namedColor struct {
	color.RGBA
	table string
}

// palette is the colours that items.toml names.
type palette map[string]namedColor

func (c *checker) addColors(table string, written map[string]string) {
	for name, value := range entries(c, table, written) {
		rgba, ok := parseHex(asset.Fold(value))
		if _, taken := c.library.palette[name]; taken || name == SkinDye || name == HairDye {
			c.failf(table+"."+name, "the colour name %q is taken", name)
		} else if !ok {
			c.failf(table+"."+name, "colour %q is %q; write it as #rrggbb", name, value)
		}
		c.library.palette[name] = namedColor{rgba, table}
	}
}

func parseHex(text string) (color.RGBA, bool) {
	c, ok := asset.ParseColour(text)
	if !ok {
		return undyed, false
	}
	return color.RGBA(c), true
}

// Color returns the colour of a name or of #rrggbb. Anything else gives white and false.
func (p palette) Color(text string) (color.RGBA, bool) {
	text = asset.Fold(text)
	if c, named := p[text]; named {
		return c.RGBA, true
	}
	return parseHex(text)
}

// color returns the folded form of a colour, which may be blank.
func (c *checker) color(key, text string) string {
	folded := asset.Fold(text)
	if _, ok := c.library.Color(folded); !ok && folded != "" {
		c.failf(key, "%w", unknown("colour", text, append([]string{"#rrggbb"}, sortedKeys(c.library.palette)...)))
	}
	return folded
}

// dye is color that also takes the wearer's own colours.
func (c *checker) dye(key, text string) string {
	if dye := asset.Fold(text); dye == SkinDye || dye == HairDye {
		return dye
	}
	return c.color(key, text)
}

// Dyes returns the names of the colours for clothes, sorted.
func (p palette) Dyes() []string { return p.colorsIn("dyes") }

// Skins returns the names of the colours for skin, sorted.
func (p palette) Skins() []string { return p.colorsIn("skins") }

// Hairs returns the names of the colours for hair, sorted.
func (p palette) Hairs() []string { return p.colorsIn("hairs") }

func (p palette) colorsIn(table string) []string {
	return slices.DeleteFunc(sortedKeys(p), func(name string) bool { return p[name].table != table })
}

// Tint returns the tint that multiplies by a colour, as Color reads it.
func (p palette) Tint(text string) blitter.Tint {
	c, _ := p.Color(text)
	return blitter.NewTint(c.R-c.R/2, c.G-c.G/2, c.B-c.B/2)
}
