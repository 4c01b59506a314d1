package light

import (
	"bytes"
	"image"
	"slices"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/internal/alloctest"
	"github.com/sapper-engine/sapper/rleasm"
	"github.com/sapper-engine/sapper/vram"
)

// castBy returns the shadows of a pillar at the origin.
func castBy(facing uint8, squash int, lights ...Light) []scene.Layer {
	return new(Shadows).Cast(nil, fieldOf(squash, lights...), dusk, pillar(), paperdoll.Pose{Facing: facing}, image.Point{}, 0)
}

func TestShadowIsTheSilhouetteThatTheLightSees(t *testing.T) {
	// The pillar is 8 wide in facing 0, and 8 more in each after. A light on the floor stretches its 48 to 72.
	for _, c := range []struct {
		light  image.Point
		facing uint8
		squash int
		want   image.Rectangle
	}{
		{image.Pt(0, 60), 0, TopDown, image.Rect(-4, -72, 4, 0)},
		{image.Pt(0, 60), 3, TopDown, image.Rect(-16, -72, 16, 0)},
		{image.Pt(-60, 0), 3, TopDown, image.Rect(0, -8, 72, 8)},
		{image.Pt(0, -60), 3, TopDown, image.Rect(-32, 0, 32, 72)},
		{image.Pt(60, 0), 6, TopDown, image.Rect(-72, -4, 0, 4)},
		{image.Pt(0, 30), 0, Isometric, image.Rect(-4, -36, 4, 0)},
		{image.Pt(-60, 0), 3, Isometric, image.Rect(0, -4, 72, 4)},
	} {
		layers := castBy(c.facing, c.squash, lamp(c.light))
		if got := (&scene.Mover{Layers: layers}).Bounds(); got != c.want || layers[0].Sprite.Soft() {
			t.Errorf("%+v: the shadow covers %v", c, got)
		}
	}
}

func TestShadowOfAHighLightGrowsLongerAndFainter(t *testing.T) {
	for distance, want := range map[int]struct{ length, alpha int }{128: {48, 56}, 192: {72, 24}} {
		l := lamp(image.Pt(-distance, 0))
		l.Radius, l.Height = 256, 48
		shadow := castBy(2, TopDown, l)[0]
		if length := shadow.Sprite.Ink().Dx(); length != want.length || int(shadow.Style.Alpha) != want.alpha {
			t.Errorf("at %d: length %d and alpha %d, want %+v", distance, length, shadow.Style.Alpha, want)
		}
	}
}

func TestOneShadowForEachLightInRange(t *testing.T) {
	lights := []Light{lamp(image.Pt(127, 60))}
	for n := range 11 {
		if got := len(castBy(0, Isometric, lights...)); got != min(n, maxShadows) {
			t.Errorf("%d lights in range cast %d shadows", n, got)
		}
		lights = append(lights, lamp(image.Pt(9*n-50, 10)))
	}
}

func TestShadowsOweNothingToTheCache(t *testing.T) {
	l := lamp(image.Point{})
	l.Height, l.Radius = 60, 300
	f, look := fieldOf(TopDown, l), pillar()
	used := Shadows{Cache: new(picture.Cache)}
	used.Cache.Resize(256 << 10)
	for i := range 4000 {
		feet, pose := image.Pt(i*37%401-200, i*53%397-200), paperdoll.Pose{Facing: uint8(i / 7 % 8)}
		used.Cache.Release()
		got := used.Cast(nil, f, dusk, look, pose, feet, 0)
		if i%20 != 0 {
			continue
		}
		if !slices.EqualFunc(got, new(Shadows).Cast(nil, f, dusk, look, pose, feet, 0), sameLayer) {
			t.Fatalf("step %d: the cache changed the shadow", i)
		}
		if n := alloctest.Count(func() { got = used.Cast(got[:0], f, dusk, look, pose, feet, 0) }); n != 0 {
			t.Fatalf("step %d: a cached shadow allocates %v times", i, n)
		}
	}
	if used.Cache.Made() < 2*int64(used.Cache.Size()) {
		t.Errorf("only %d bytes went through the cache", used.Cache.Made())
	}
}

func sameLayer(a, b scene.Layer) bool {
	return a.Offset == b.Offset && a.Style == b.Style && bytes.Equal(a.Sprite.Image().Pix, b.Sprite.Image().Pix)
}

func TestCachedEqualsReferenceWhenLit(t *testing.T) {
	torch, candle := lamp(centre), lamp(image.Pt(120, 90))
	torch.Flicker, torch.Height, torch.Radius, candle.Flicker = Torch, 40, 200, Candle
	f, look := fieldOf(Isometric, torch, candle, lamp(image.Pt(400, 230))), pillar()
	wall := func(x, y int) bool { return 2*y < x }
	lit := bake(f, paved(
		standing(centre.Add(image.Pt(30, -20)), image.Rect(-32, -80, 32, 16), scene.FacesSouth, wall),
		standing(centre.Add(image.Pt(-40, 30)), image.Rect(-8, -40, 8, 0), 0, nil),
	), dusk)
	glow := Glow{Sprite: drawn(image.Rect(0, 0, 80, 40), grey, nil), Color: Color{255, 128, 0}}
	viewport := image.Pt(320, 192)
	for _, kernel := range rleasm.Available() {
		for _, budget := range []vram.Size{200 * vram.KiB, 4 * vram.MiB} {
			opt := render.Options{Viewport: viewport, Kernel: kernel, VRAM: budget}
			cached, reference := must(render.NewCached(opt)), must(render.NewReference(viewport))
			if cached.Load(lit) != nil || reference.Load(lit) != nil {
				t.Fatal("the lit scene does not load")
			}
			got, want := framebuf.New(viewport.X, viewport.Y), framebuf.New(viewport.X, viewport.Y)
			var frame scene.Frame
			var shadows Shadows
			for i := range 60 {
				feet, pose := image.Pt(200+4*i, 170+i), paperdoll.Pose{Facing: uint8(i % 8)}
				frame.Reset()
				frame.Camera, frame.Time = image.Pt(60+3*i, 40+i), time.Duration(i)*40*time.Millisecond
				body := look.AppendLayers(nil, pose)
				Apply(body, f.Tint(dusk, feet, frame.Time))
				frame.Add(scene.Key{Band: scene.Upright, Base: int32(feet.Y), X: int32(feet.X)}, feet, body...)
				AddShadows(&frame, 0, feet, shadows.Cast(nil, f, dusk, look, pose, feet, frame.Time))
				glow.Add(&frame, 0, image.Pt(400-3*i, 180), i)
				cached.Draw(got, &frame)
				reference.Draw(want, &frame)
				if !slices.Equal(got.Pix, want.Pix) {
					t.Fatalf("%s with %v: frame %d differs", kernel, budget, i)
				}
			}
		}
	}
}

func BenchmarkCastUncached(b *testing.B) {
	var s Shadows
	body := s.gather(new(picture.Cache), pillar(), paperdoll.Pose{Facing: 3})
	for i := 0; b.Loop(); i++ {
		s.raster.cast(body, projection{bearing: i % bearings, length: lengthSteps, squash: Isometric})
	}
}
