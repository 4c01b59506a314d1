package bench

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

const benchAlpha = 160 // 20/32, which RGB565 has exactly

var (
	benchTint  = blitter.NewTint(112, 96, 64) // it darkens, since no peer can brighten
	benchColor = framebuf.RGB(40, 0, 80)

	mixed  = blitter.Style{Mode: blitter.Alpha, Alpha: benchAlpha}
	shaded = blitter.Style{Mode: blitter.Silhouette, Alpha: benchAlpha, Color: benchColor}
)

// mode is a way of drawing a frame. The fields before call describe the picture that it must give.
type mode struct {
	name   string
	style  blitter.Style
	flip   blitter.Flip
	scale  uint8
	soft   bool                            // the art keeps its alpha, which is otherwise cut at 50%
	filter func(at image.Point, d rgb) rgb // for a call that changes the screen in a way that no style does

	// A rectangle call has one RGB565 frame that fills the screen, in place of sprites.
	call    func(b *blitter.Blitter, r *rectangles, src source)
	pass    rleasm.Pass
	inPlace bool            // it reads no frame, so it is never cold
	onto    framebuf.Format // what it converts to
}

var modes = []mode{
	{name: "copy"},
	{name: "half", style: blitter.Style{Mode: blitter.Half, Alpha: 128}},
	{name: "alpha", style: mixed},
	{name: "add", style: blitter.Style{Mode: blitter.Add}},
	{name: "subtract", style: blitter.Style{Mode: blitter.Subtract}},
	{name: "multiply", style: blitter.Style{Mode: blitter.Multiply}},
	{name: "tint", style: blitter.Style{Tint: benchTint}},
	{name: "tintalpha", style: blitter.Style{Mode: blitter.Alpha, Alpha: benchAlpha, Tint: benchTint}},
	{name: "tintadd", style: blitter.Style{Mode: blitter.Add, Tint: benchTint}},
	{name: "silhouette", style: shaded},
	{name: "flipx", flip: blitter.FlipX},
	{name: "flipy", flip: blitter.FlipY},
	{name: "scale2", scale: 2},
	{name: "pixelalpha", soft: true}, // last, so that the modes before it can share one workload

	{name: "tile", pass: rleasm.TilePass, call: func(b *blitter.Blitter, r *rectangles, src source) {
		b.Tile(r.screen, src.surface, image.Point{})
	}},
	{name: "mix", style: mixed, pass: rleasm.MixPass, call: func(b *blitter.Blitter, r *rectangles, src source) {
		b.Mix(r.screen, src.surface, image.Point{}, benchAlpha)
	}},
	{name: "blend", soft: true, pass: rleasm.BlendPass, call: func(b *blitter.Blitter, r *rectangles, src source) {
		b.Blend(r.screen, src.surface, image.Point{}, src.bytes)
	}},
	{name: "keyed", pass: rleasm.KeyedPass, call: func(b *blitter.Blitter, r *rectangles, src source) {
		b.Keyed(r.screen, src.surface, image.Point{}, colorKey)
	}},
	{name: "palette", pass: rleasm.ExpandPass, call: func(b *blitter.Blitter, r *rectangles, src source) {
		b.Expand(r.screen, &image.Paletted{Pix: src.bytes, Stride: r.screen.Stride, Rect: r.screen.Rect}, image.Point{}, &r.palette)
	}},
	{
		name: "fill", style: blitter.Style{Mode: blitter.Silhouette, Alpha: blitter.Opaque, Color: benchColor}, pass: rleasm.FillPass, inPlace: true,
		call: func(b *blitter.Blitter, r *rectangles, _ source) { b.Fill(r.screen, r.screen.Rect, benchColor) },
	},
	{name: "shade", style: shaded, pass: rleasm.ShadePass, inPlace: true, call: func(b *blitter.Blitter, r *rectangles, _ source) {
		b.Shade(r.screen, r.screen.Rect, benchColor, benchAlpha)
	}},
	{name: "light", filter: lit, pass: rleasm.LightPass, inPlace: true, call: func(b *blitter.Blitter, r *rectangles, _ source) {
		b.Light(r.screen, r.grid)
	}},
	{name: "grey", filter: grey, pass: rleasm.GreyPass, inPlace: true, call: func(b *blitter.Blitter, r *rectangles, _ source) {
		b.Grey(r.screen)
	}},
	{name: "convert", pass: rleasm.ConvertPass, onto: framebuf.XRGB8888, call: func(b *blitter.Blitter, r *rectangles, src source) {
		b.Convert(r.words, r.screen.Stride, src.surface)
	}},
	{name: "convertrgba", pass: rleasm.ConvertPass, onto: framebuf.RGBA8888, call: func(b *blitter.Blitter, r *rectangles, src source) {
		b.ConvertRGBA(r.rgba, src.surface)
	}},
	{name: "upscale", scale: 2, pass: rleasm.EnlargePass, onto: framebuf.XRGB8888, call: func(b *blitter.Blitter, r *rectangles, src source) {
		b.Scale(r.words, r.screen.Stride, src.surface, r.scaler, src.surface.Rect)
	}},
}

func (m mode) zoom() int { return max(int(m.scale), 1) }

// Modes returns the names of the sprite modes, then of the rectangle calls.
func Modes() []string {
	var names []string
	for _, m := range modes {
		names = append(names, m.name)
	}
	return names
}
