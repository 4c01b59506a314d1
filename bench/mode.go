package bench

import (
	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
)

// The parameters of the modes. The tint darkens, since no peer can brighten.
const (
	benchAlpha                   = 160
	tintRed, tintGreen, tintBlue = 112, 96, 64
)

// mode is a way of drawing sprites. All but pixelalpha cut the art's alpha at 50%.
type mode struct {
	name  string
	style blitter.Style
	soft  bool
}

var benchTint = blitter.NewTint(tintRed, tintGreen, tintBlue)

var spriteModes = []mode{
	{name: "copy"},
	{name: "half", style: blitter.Style{Mode: blitter.Half}},
	{name: "alpha", style: blitter.Style{Mode: blitter.Alpha, Alpha: benchAlpha}},
	{name: "pixelalpha", soft: true},
	{name: "add", style: blitter.Style{Mode: blitter.Add}},
	{name: "subtract", style: blitter.Style{Mode: blitter.Subtract}},
	{name: "multiply", style: blitter.Style{Mode: blitter.Multiply}},
	{name: "tint", style: blitter.Style{Tint: benchTint}},
	{name: "tintalpha", style: blitter.Style{Mode: blitter.Alpha, Alpha: benchAlpha, Tint: benchTint}},
	{name: "tintadd", style: blitter.Style{Mode: blitter.Add, Tint: benchTint}},
	{name: "silhouette", style: blitter.Style{Mode: blitter.Silhouette, Alpha: benchAlpha, Color: framebuf.RGB(40, 0, 80)}},
}

// Modes returns the names of the sprite modes, then of the full-screen passes.
func Modes() []string {
	var names []string
	for _, m := range spriteModes {
		names = append(names, m.name)
	}
	for _, p := range passes {
		names = append(names, p.name)
	}
	return names
}
