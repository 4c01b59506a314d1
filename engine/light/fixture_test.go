package light

import (
	"image"
	"image/color"
	"testing"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

var (
	dusk   = Color{64, 64, 64}
	grey   = color.NRGBA{132, 130, 132, 255} // green is 32 of 63
	room   = image.Rect(0, 0, 640, 384)
	centre = image.Pt(320, 192)
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func lamp(at image.Point) Light { return Light{At: at, Color: White, Intensity: 100, Radius: 128} }

func fieldOf(squash int, lights ...Light) *Field { return must(NewField(lights, squash, nil)) }

// drawn returns a sprite of the points of area that pass a test.
func drawn(area image.Rectangle, c color.NRGBA, inside func(x, y int) bool) rleasm.Sprite {
	img := image.NewNRGBA(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if inside == nil || inside(x, y) {
				img.SetNRGBA(x, y, c)
			}
		}
	}
	return must(rleasm.Encode(img))
}

// standing places grey art, drawn about its anchor.
func standing(anchor image.Point, area image.Rectangle, traits scene.Traits, inside func(x, y int) bool) scene.Placement {
	return scene.Placement{Art: scene.StillArt(drawn(area, grey, inside)), Anchor: anchor, Offset: area.Min, Band: scene.Upright, Traits: traits}
}

// paved returns the room with a grey floor: tiles, and diamonds over its lower half.
func paved(statics ...scene.Placement) *scene.Scene {
	b := scene.NewBuilder(scene.IsometricBlock)
	pixels := framebuf.New(64, 32)
	for i := range pixels.Pix {
		pixels.Pix[i] = uint16(framebuf.RGB(grey.R, grey.G, grey.B))
	}
	tile := scene.StillTile(pixels)
	diamond := scene.StillArt(drawn(image.Rect(-32, -16, 32, 16), grey, func(x, y int) bool { return abs(2*x+1)+2*abs(2*y+1) <= 64 }))
	for y := range room.Dy() / 32 {
		for x := range room.Dx() / 64 {
			b.Base(image.Pt(x, y), tile)
			if y*32 > centre.Y {
				b.Diamond(scene.Placement{Art: diamond, Anchor: image.Pt(x*64+32, y*32), Offset: image.Pt(-32, -16)})
			}
		}
	}
	for _, p := range statics {
		b.Static(p)
	}
	return must(b.Build())
}

func drawing(t *testing.T, s *scene.Scene, frame scene.Frame) *framebuf.Surface {
	t.Helper()
	r := must(render.NewReference(room.Size()))
	if err := r.Load(s); err != nil {
		t.Fatal(err)
	}
	return must(render.Picture(r, room, frame))
}

// bake has room for every copy.
func bake(f *Field, s *scene.Scene, ambient Color) *scene.Scene {
	return f.NewBaker(s, new(picture.Cache)).Bake(ambient)
}

func baked(t *testing.T, f *Field, s *scene.Scene) *framebuf.Surface {
	t.Helper()
	return drawing(t, bake(f, s, dusk), scene.Frame{})
}

func green(s *framebuf.Surface, p image.Point) int { return int(s.Pixel(p.X, p.Y) >> 5 & 63) }

// ambientGreen is that of grey at dusk.
const ambientGreen = 8

// pillar is a doll 48 pixels tall, and 8 wider with each facing, over a painted shadow.
func pillar() *paperdoll.Doll {
	var body, blob [paperdoll.Facings]picture.Placed
	for facing := range body {
		area := image.Rect(-4*facing-4, -48, 4*facing+4, 0)
		body[facing] = picture.Placed{Sprite: drawn(area, grey, nil), Offset: area.Min}
		blob[facing] = picture.Placed{Sprite: drawn(image.Rect(0, 0, 90, 8), color.NRGBA{A: 160}, nil), Offset: image.Pt(-45, -4)}
	}
	template := &paperdoll.Template{Timings: []paperdoll.Timing{{Frames: 1}}, Body: 1}
	for facing := range template.Order {
		template.Order[facing] = []paperdoll.Slot{0, 1}
	}
	d := paperdoll.New(template)
	d.Wear(0, &paperdoll.Part{Frames: paperdoll.Clips{{blob}}.Frame}, blitter.Style{})
	d.Wear(1, &paperdoll.Part{Frames: paperdoll.Clips{{body}}.Frame}, blitter.Style{})
	return d
}
