package render

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
	"github.com/sapper-engine/sapper/vram"
)

var screen = image.Pt(800, 600)

func mapBufferBytes(viewport image.Point) vram.Size {
	return vram.Size(2*pixelsIn(image.Rectangle{Max: viewport.Add(scene.IsometricBlock)})+7) &^ 7
}

// wander moves the camera and the clock: by a little, by a few blocks, or anywhere on or off the map.
func (d dice) wander(frame *scene.Frame, bounds image.Rectangle) {
	switch d.IntN(8) {
	case 0:
		frame.Camera, frame.Time = d.pointIn(bounds.Inset(-40)).Sub(image.Pt(80, 60)), time.Duration(d.Int64N(4e9)-2e9)
	case 1:
		frame.Camera = frame.Camera.Add(d.pointIn(image.Rect(-150, -90, 150, 90)))
	case 2:
	default:
		frame.Camera = frame.Camera.Add(d.pointIn(image.Rect(-20, -20, 21, 21)))
	}
	frame.Time += time.Duration(d.IntN(3)) * 30 * time.Millisecond
}

func TestCachedEqualsReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := newDice(rapid.Uint64().Draw(t, "seed"))
		viewport := d.pointIn(image.Rect(1, 1, 320, 240))
		spare := rapid.SampledFrom([]vram.Size{0, 9 * vram.KiB, 40 * vram.KiB, 90 * vram.KiB, 130 * vram.KiB, 400 * vram.KiB, vram.MiB, vram.MiB}).Draw(t, "spare VRAM")
		options := Options{Viewport: viewport, Kernel: rapid.SampledFrom(rleasm.Available()).Draw(t, "kernel"), VRAM: mapBufferBytes(viewport) + spare}
		cached, reference := must(NewCached(options)), must(NewReference(viewport))
		got := d.noise(viewport.Add(d.pointIn(image.Rect(0, 0, 20, 20))))
		want := &framebuf.Surface{Pix: slices.Clone(got.Pix), Stride: got.Stride, Rect: got.Rect}
		sprites := d.sprites(6)

		var frame scene.Frame
		for _, block := range []image.Point{scene.IsometricBlock, pick(d, []image.Point{{32, 32}, scene.IsometricBlock})} {
			s := d.level(block, 4+d.IntN(12), 3).build()
			load(t, cached, s)
			load(t, reference, s)
			for step := range 20 {
				frame.Reset()
				d.addMovers(&frame, d.IntN(20), image.Rectangle{Max: viewport}.Inset(-30).Add(frame.Camera), sprites)
				if d.oneIn(3) {
					frame.Switches = []uint8{0, 1, 2, 1, 200, 2}[d.IntN(6):]
				}
				centre := d.pointIn(image.Rectangle{Max: viewport}.Inset(-30).Add(frame.Camera))
				frame.Opening = scene.Opening{Centre: centre, Behind: standingAt(centre), Size: d.IntN(600) - 300}
				frame.Opening.Behind.Band = d.band()
				cached.Draw(got, &frame)
				reference.Draw(want, &frame)
				if diff := difference(got, want); diff != "" {
					t.Fatalf("step %d, camera %v, viewport %v: %s", step, frame.Camera, viewport, diff)
				}
				d.wander(&frame, s.Bounds)
			}
			if peak := cached.Stats().VRAM.Peak; peak > options.VRAM {
				t.Fatalf("VRAM peaked at %v, over the budget of %v", peak, options.VRAM)
			}
		}
	})
}

func TestEvictionKeepsThePicture(t *testing.T) {
	s, viewport := newDice(1).level(scene.IsometricBlock, 10, 1).build(), image.Pt(320, 240)
	roomy := must(NewCached(Options{Viewport: viewport}))
	load(t, roomy, s)
	tight := must(NewCached(Options{Viewport: viewport, VRAM: roomy.Stats().VRAM.Used + 20*vram.KiB}))
	load(t, tight, s)

	got, want := framebuf.New(320, 240), framebuf.New(320, 240)
	for step := range 30 {
		frame := scene.Frame{Camera: image.Pt(-160, 40), Time: time.Duration(step) * 40 * time.Millisecond}
		tight.Draw(got, &frame)
		roomy.Draw(want, &frame)
		if diff := difference(got, want); diff != "" {
			t.Fatalf("step %d: %s", step, diff)
		}
	}
	if few, none := tight.Stats().VRAM.Evictions, roomy.Stats().VRAM.Evictions; few == 0 || none != 0 {
		t.Errorf("%d evictions from the tight pool and %d from the roomy one", few, none)
	}
}

func TestPoolTakesTilesThenTheCommonestStatics(t *testing.T) {
	viewport, white := image.Pt(64, 32), color.NRGBA{255, 255, 255, 255}
	tile, rare, common := scene.StillTile(framebuf.New(64, 32)), scene.StillArt(solid(20, 20, white)), scene.StillArt(solid(20, 20, white))
	b := scene.NewBuilder(scene.IsometricBlock)
	b.Base(image.Point{}, tile)
	for x, art := range []*scene.Art{rare, common, common, common} {
		b.Static(scene.Placement{Art: art, Anchor: image.Pt(x, 0)})
	}
	s := must(b.Build())

	tileBytes, artBytes := vram.Size(64*32*2), vram.Size(rare.Frames[0].Bytes())
	for spare, wantHits := range map[vram.Size]uint64{0: 0, tileBytes: 1, tileBytes + artBytes: 4, tileBytes + 2*artBytes: 5} {
		r := must(NewCached(Options{Viewport: viewport, VRAM: mapBufferBytes(viewport) + spare}))
		load(t, r, s)
		r.Draw(framebuf.New(64, 32), &scene.Frame{})
		if got := r.Stats().VRAM; got.Hits != wantHits || got.Misses != 5-wantHits {
			t.Errorf("with %v to spare: %+v, want %d hits of 5", spare, got, wantHits)
		}
	}
}

func TestOnlyExposedEdgesAndChangedPhasesAreRepainted(t *testing.T) {
	blink := []rleasm.Sprite{solid(9, 9, color.NRGBA{R: 255, A: 255}), solid(9, 9, color.NRGBA{G: 255, A: 255})}
	b := scene.NewBuilder(scene.IsometricBlock)
	b.Static(scene.Placement{Art: must(scene.AnimatedArt(blink, []time.Duration{10, 10})), Anchor: image.Pt(200, 200)})
	r, dst := must(NewCached(Options{Viewport: PlayArea(screen).Size()})), framebuf.New(screen.X, screen.Y)
	load(t, r, must(b.Build()))

	for _, step := range []struct {
		name  string
		frame scene.Frame
		want  int
	}{
		{"first frame", scene.Frame{}, 768 * 544},
		{"within a block", scene.Frame{Camera: image.Pt(63, 31), Time: 9}, 0},
		{"a block right", scene.Frame{Camera: image.Pt(64, 31), Time: 9}, 64 * 544},
		{"a block up", scene.Frame{Camera: image.Pt(64, -1), Time: 9}, 768 * 32},
		{"next phase", scene.Frame{Camera: image.Pt(64, -1), Time: 10}, 64 * 32},
		{"jump", scene.Frame{Camera: image.Pt(-9000, 0)}, 768 * 544},
	} {
		r.Draw(dst, &step.frame)
		if got := r.Stats().RepaintedPixels; got != step.want {
			t.Errorf("%s: repainted %d pixels, want %d", step.name, got, step.want)
		}
	}
}

func TestOnlyStaticsInFrontAreTouchedUp(t *testing.T) {
	for alpha, wantBehind := range map[uint8]int{255: 8 * 8, 128: 2 * 8 * 8} {
		b := scene.NewBuilder(scene.IsometricBlock)
		wall := scene.StillArt(solid(64, 64, color.NRGBA{R: 255, A: alpha}))
		b.Static(scene.Placement{Art: wall, Anchor: image.Pt(0, 50), Offset: image.Pt(0, -50), Band: scene.Upright})
		r := must(NewCached(Options{Viewport: image.Pt(64, 64)}))
		load(t, r, must(b.Build()))

		for y, want := range map[int]int{49: wantBehind, 51: 0} {
			var frame scene.Frame
			frame.Add(standingAt(image.Pt(20, y)), image.Pt(20, y), scene.Layer{Sprite: solid(8, 8, color.NRGBA{A: 255})})
			r.Draw(framebuf.New(64, 64), &frame)
			if got := r.Stats().TouchedUpPixels; got != want {
				t.Errorf("wall of alpha %d, mover at y=%d: touched up %d pixels, want %d", alpha, y, got, want)
			}
		}
	}
}

func TestSteadyDrawingAllocatesNothing(t *testing.T) {
	d := newDice(2)
	s, sprites := d.level(scene.IsometricBlock, 40, 4).build(), d.sprites(8)
	r, dst := must(NewCached(Options{Viewport: PlayArea(screen).Size(), VRAM: vram.MiB})), framebuf.New(screen.X, screen.Y)
	load(t, r, s)
	frames := make([]scene.Frame, 50)
	for i := range frames {
		frames[i] = scene.Frame{Camera: image.Pt(i*9-500, i*7+200), Time: time.Duration(i) * 16 * time.Millisecond}
		d.addMovers(&frames[i], 40, PlayArea(screen).Add(frames[i].Camera), sprites)
	}

	var refilled scene.Frame
	allocations := testing.AllocsPerRun(3, func() {
		for _, frame := range frames {
			refilled.Reset()
			refilled.Camera, refilled.Time = frame.Camera, frame.Time
			for _, mover := range frame.Movers {
				refilled.Add(mover.Key, mover.Anchor, mover.Layers...)
			}
			r.Draw(dst, &refilled)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations in %d frames", allocations, len(frames))
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	viewport := PlayArea(screen).Size()
	for want, options := range map[string]Options{
		"viewport of 0x0": {Viewport: PlayArea(image.Pt(50, 50)).Size()},
		"needs 816KiB":    {Viewport: viewport, VRAM: 512 * vram.KiB},
		"at most 1GiB":    {Viewport: viewport, VRAM: 64 * vram.GiB},
		"mmx":             {Viewport: viewport, Kernel: "mmx"},
	} {
		if _, err := NewCached(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	if _, err := Picture(must(NewReference(viewport)), image.Rect(0, 0, 1<<20, 1<<20), scene.Frame{}); err == nil {
		t.Error("a picture of 2 TiB was accepted")
	}
}
