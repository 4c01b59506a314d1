package light

import (
	"image"
	"runtime"
	"slices"
	"testing"
	"time"
	"weak"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/internal/alloctest"
	"github.com/sapper-engine/sapper/vram"
)

func torchlit() (*Field, *scene.Scene) {
	torch, candle := lamp(centre), lamp(centre.Add(image.Pt(150, 40)))
	torch.Flicker, candle.Flicker = Torch, Candle
	var statics []scene.Placement
	for i := range 24 {
		statics = append(statics, standing(image.Pt(20+i*25, 40+i*97%300), image.Rect(-20, -60, 20, 0), scene.FacesSouth*scene.Traits(i%2), nil))
	}
	return fieldOf(Isometric, torch, candle), paved(statics...)
}

func cacheOf(bytes int) *picture.Cache {
	cache := new(picture.Cache)
	cache.Resize(bytes)
	return cache
}

func TestRoomAndHistoryNeverChangeThePicture(t *testing.T) {
	f, unlit := torchlit()
	viewport := image.Pt(256, 160)
	got, want := framebuf.New(viewport.X, viewport.Y), framebuf.New(viewport.X, viewport.Y)
	for _, c := range []struct {
		room int
		vram vram.Size
	}{{0, 120 * vram.KiB}, {0, 0}, {50_000, 200 * vram.KiB}, {300_000, 0}} {
		baker := f.NewBaker(unlit, cacheOf(c.room))
		cached, reference := must(render.NewCached(render.Options{Viewport: viewport, VRAM: c.vram})), must(render.NewReference(viewport))
		for _, ambient := range []Color{dusk, {40, 50, 90}} {
			if cached.Load(baker.Bake(ambient)) != nil || reference.Load(bake(f, unlit, ambient)) != nil {
				t.Fatal("a scene did not load")
			}
			for step := range 40 {
				frame := scene.Frame{Camera: image.Pt(step*37%400, step*23%200), Time: time.Duration(step) * 70 * time.Millisecond}
				baker.cache.Release()
				cached.Draw(got, &frame)
				if reference.Draw(want, &frame); !slices.Equal(got.Pix, want.Pix) {
					t.Fatalf("%+v: frame %d differs", c, step)
				}
			}
		}
		if baker.cache.Size() > max(c.room, 16<<10) || baker.cache.Made() < 2*int64(baker.cache.Size()) {
			t.Errorf("%+v: baked %d bytes in a room of %d", c, baker.cache.Made(), baker.cache.Size())
		}
	}
}

func TestBakingOnDemandAllocatesNothing(t *testing.T) {
	f, unlit := torchlit()
	baker, screen := f.NewBaker(unlit, cacheOf(400_000)), framebuf.New(128, 96)
	cached := must(render.NewCached(render.Options{Viewport: screen.Rect.Size()}))
	if err := cached.Load(baker.Bake(dusk)); err != nil {
		t.Fatal(err)
	}
	var frame scene.Frame
	var start int64
	allocations := alloctest.Count(func() { // the run that is counted goes over new ground
		start = baker.cache.Made()
		for range 20 {
			frame.Camera, frame.Time = frame.Camera.Add(image.Pt(10, 6)), frame.Time+90*time.Millisecond
			baker.cache.ReleaseForRepaint()
			cached.Draw(screen, &frame)
		}
	})
	if allocations != 0 || baker.cache.Made() == start {
		t.Errorf("%v allocations while baking %d bytes", allocations, baker.cache.Made()-start)
	}
}

func TestUnlitGroundKeepsItsColours(t *testing.T) {
	f, unlit := torchlit()
	unlit.Tiles[1].Unlit = true
	if lit := bake(f, unlit, dusk); lit.Provider.Tile(lit.Block(image.Pt(5, 6)).Base, 0) != unlit.Tiles[1].Frames[0] {
		t.Error("the tile under the torch was lit")
	}
}

func TestARendererLetsGoOfTheBakerWithTheScene(t *testing.T) {
	f, unlit := torchlit()
	baker, screen := f.NewBaker(unlit, new(picture.Cache)), framebuf.New(room.Dx(), room.Dy())
	cached, gone := must(render.NewCached(render.Options{Viewport: room.Size()})), weak.Make(baker.planOnce()())
	var frame scene.Frame
	behind := &unlit.Statics[len(unlit.Statics)-1]
	frame.Add(scene.Key{Band: scene.Cast}, behind.Corner, scene.Layer{Sprite: unlit.Art[behind.Art].Frames[0]})
	if err := cached.Load(baker.Bake(dusk)); err != nil {
		t.Fatal(err)
	}
	if cached.Draw(screen, &frame); cached.Stats().TouchedUpPixels == 0 || cached.Load(unlit) != nil {
		t.Fatal("nothing was touched up, or the next scene did not load")
	}
	if runtime.GC(); gone.Value() != nil {
		t.Error("the baker is still in memory")
	}
	runtime.KeepAlive(cached)
}
