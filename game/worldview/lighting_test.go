package worldview

import (
	"image"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/framebuf"
)

func stepped(t world.Time) light.Color { return daylight(midStep(t)) }

func TestTheSkyChangesSmoothly(t *testing.T) {
	for now := world.Time(0); now <= world.Day; now++ {
		a, b := wide(daylight(now)), wide(daylight(now+1))
		if jump := max(a.R-b.R, b.R-a.R, a.G-b.G, b.G-a.G, a.B-b.B, b.B-a.B); jump > 1 {
			t.Fatalf("tick %d: from %v to %v", now, a, b)
		}
	}
	if night := daylight(0); daylight(world.Afternoon) != light.White || stepped(world.Afternoon) != light.White || night.R > 100 || night.B <= night.R {
		t.Errorf("the afternoon is %v and the night %v", daylight(world.Afternoon), night)
	}
	if got := Period(world.Day + 19*hour); got != "Dusk" {
		t.Errorf("19:00 is %s", got)
	}
}

func TestEachStepIsBakedAhead(t *testing.T) {
	view := image.Rect(0, 0, 256, 128)
	b, tile := scene.NewBuilder(scene.IsometricBlock), scene.StillTile(framebuf.New(64, 32))
	for i := range 16 {
		b.Base(image.Pt(i%4, i/4), tile)
	}
	unlit, _ := b.Build()
	torch := light.Light{At: image.Pt(100, 60), Color: light.White, Intensity: 100, Radius: 100, Flicker: light.Torch}
	field, _ := light.NewField([]light.Light{torch}, light.Isometric, nil)
	painter, _ := render.NewReference(view.Size())
	cache := new(picture.Cache)
	o, screen := newBakedScenes(unlit, field.NewBaker(unlit, cache), daylight, cache), framebuf.New(view.Dx(), view.Dy())
	o.pictures.Resize(1 << 20)
	shown := map[*scene.Scene]bool{}
	for now := world.Afternoon; now < world.Afternoon+world.Day; now++ {
		if o.advance(now, time.Duration(now)*world.TickMillis*time.Millisecond, view); o.now.ambient != stepped(now) {
			t.Fatalf("tick %d: baked for %v, want %v", now, o.now.ambient, stepped(now))
		}
		if !shown[o.now.scene] {
			shown[o.now.scene] = true
			before := o.pictures.Made()
			if err := painter.Load(o.now.scene); err != nil {
				t.Fatal(err)
			}
			if painter.Draw(screen, &scene.Frame{Time: time.Duration(now) * world.TickMillis * time.Millisecond}); o.pictures.Made() != before {
				t.Errorf("tick %d: the first frame of the step baked %d bytes", now, o.pictures.Made()-before)
			}
		}
	}
	if len(shown) != 18 {
		t.Errorf("%d scenes shown, want day, night and eight steps each way", len(shown))
	}
	if o.advance(23*hour, 0, view); o.now.ambient != daylight(0) {
		t.Errorf("a jump to night shows %v", o.now.ambient)
	}
}
