package outfit_test

import (
	"crypto/sha256"
	"fmt"
	"image"
	"math"
	"os"
	"testing"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	flareimport "github.com/sapper-engine/sapper/game/importer/flare"
	"github.com/sapper-engine/sapper/internal/contactsheet"
	"github.com/sapper-engine/sapper/internal/village"
	"github.com/sapper-engine/sapper/rleasm"
)

const castSize = 40

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// distinct returns the first dolls that are layered, solid and unlike each other, with all their art loaded.
func distinct(b *testing.B, dolls []*paperdoll.Doll) (cast []*paperdoll.Doll) {
	seen := map[string]bool{}
	for _, d := range dolls {
		if err := d.Prepare(paperdoll.AllActions); err != nil {
			b.Fatal(err)
		}
		layers := d.AppendLayers(nil, paperdoll.Pose{})
		if look := fmt.Sprint(layers); len(layers) > 2 && d.Fade == 0 && !seen[look] {
			if cast, seen[look] = append(cast, d), true; len(cast) == castSize {
				return cast
			}
		}
	}
	b.Fatalf("only %d differently dressed characters", len(cast))
	return nil
}

// forEachCast runs a benchmark on people from the crowd demo, and on Flare's hero in random equipment.
func forEachCast(b *testing.B, run func(*testing.B, []*paperdoll.Doll)) {
	b.Run("crowd", func(b *testing.B) {
		l, _ := village.Crowd()
		run(b, distinct(b, l.Views[view.Iso].Dolls))
	})
	b.Run("flare", func(b *testing.B) {
		dir, installed := flare.Installed()
		if !installed {
			b.Skip("Flare is not installed")
		}
		m := must(flareimport.New(must(flare.OpenMods(os.DirFS(dir)))).Map("maps/perdition_harbor.txt"))
		l := must(m.Level())
		first := must(m.AddWalkers(l, castSize))[0]
		run(b, distinct(b, l.Views[view.Iso].Dolls[first:]))
	})
}

// rendered returns the character as it would be without layering: one piece, with equal frames shared.
func rendered(d *paperdoll.Doll, actions paperdoll.Actions) *paperdoll.Doll {
	blit, clips := must(blitter.New("")), paperdoll.Clips{}
	sprites := map[[sha256.Size]byte]rleasm.Sprite{}
	for action, timing := range d.Template.Timings {
		if !actions.Has(paperdoll.Action(action)) {
			timing.Frames = 0
		}
		clip := make(paperdoll.Clip, timing.Frames)
		for i := range timing.Frames * paperdoll.Facings {
			pose := paperdoll.Pose{Action: paperdoll.Action(action), Frame: i / paperdoll.Facings, Facing: uint8(i % paperdoll.Facings)}
			sheet := contactsheet.Sheet{Clips: []contactsheet.Clip{{Cells: []scene.Mover{{Layers: d.AppendLayers(nil, pose)}}}}}
			if img := asset.Trim(must(sheet.Frame(blit, 0))); img != nil {
				sprite := must(rleasm.Encode(img))
				sum := sha256.Sum256(must(sprite.MarshalBinary()))
				if _, known := sprites[sum]; !known {
					sprites[sum] = sprite
				}
				clip[pose.Frame][pose.Facing] = picture.Placed{Sprite: sprites[sum], Offset: img.Rect.Min}
			}
		}
		clips = append(clips, clip)
	}
	return paperdoll.Whole(d.Template.Timings, &paperdoll.Part{Frames: clips.Frame}, blitter.Style{})
}

// bytesOf adds up the distinct sprites of a part.
func bytesOf(part *paperdoll.Part, t *paperdoll.Template) (total int) {
	seen := map[rleasm.Sprite]bool{}
	for action, timing := range t.Timings {
		for i := range timing.Frames * paperdoll.Facings {
			if s := part.Frame(paperdoll.Pose{Action: paperdoll.Action(action), Frame: i / paperdoll.Facings, Facing: uint8(i % paperdoll.Facings)}).Sprite; !seen[s] {
				total, seen[s] = total+s.Bytes(), true
			}
		}
	}
	return total
}

// BenchmarkMemory counts the sprites of every action. Its time means nothing.
func BenchmarkMemory(b *testing.B) {
	forEachCast(b, func(b *testing.B, cast []*paperdoll.Doll) {
		var layered, whole int
		var parts map[*paperdoll.Part]bool
		for b.Loop() {
			layered, whole, parts = 0, 0, map[*paperdoll.Part]bool{}
			for _, d := range cast {
				whole += bytesOf(rendered(d, paperdoll.AllActions).Part(0), d.Template)
				for slot := range paperdoll.Slot(math.MaxUint8) {
					if part := d.Part(slot); part != nil && !parts[part] {
						layered, parts[part] = layered+bytesOf(part, d.Template), true
					}
				}
			}
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(float64(len(parts)), "parts")
		b.ReportMetric(float64(layered)/(1<<20), "layered-MiB")
		b.ReportMetric(float64(whole)/(1<<20), "rendered-MiB")
	})
}

// BenchmarkFrame poses and draws one walking character an operation, going
// through the whole cast and all its frames so that the art does not stay in cache.
func BenchmarkFrame(b *testing.B) {
	forEachCast(b, func(b *testing.B, cast []*paperdoll.Doll) {
		var whole []*paperdoll.Doll
		for _, d := range cast {
			whole = append(whole, rendered(d, paperdoll.Only(paperdoll.Action(world.Walk))))
		}
		b.Run("rendered", func(b *testing.B) { drawFrames(b, whole, 0) })
		b.Run("layered", func(b *testing.B) { drawFrames(b, cast, 0) })
		b.Run("ghost", func(b *testing.B) { drawFrames(b, cast, blitter.Opaque/2) })
	})
}

func drawFrames(b *testing.B, cast []*paperdoll.Doll, fade uint8) {
	screen, painter := framebuf.New(800, 600), render.NewMoverPainter(must(blitter.New(os.Getenv("SAPPER_KERNEL"))))
	mover, layers := scene.Mover{Fade: fade, Layers: make([]scene.Layer, 0, 64)}, 0
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		who, tick := i%len(cast), i/len(cast)
		d := cast[who]
		pose := d.Template.Pose(paperdoll.Action(world.Walk), uint8(who+tick/32), (tick+who)*world.TickMillis)
		mover.Anchor, mover.Layers = image.Pt(100+who%8*85, 150+who/8*95), d.AppendLayers(mover.Layers[:0], pose)
		painter.Draw(screen, &mover)
		layers += len(mover.Layers)
	}
	b.ReportMetric(float64(layers)/float64(b.N), "layers")
}
