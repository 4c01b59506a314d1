// Oneframe draws the pictures of docs/one-frame.md: one frame of the built-in
// game, stage by stage. It needs no window.
//
//	go run ./examples/oneframe docs/images
package main

import (
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"slices"

	xdraw "golang.org/x/image/draw"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/play"
	"github.com/sapper-engine/sapper/game/screen"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/rleasm"
)

var (
	size    = image.Pt(800, 600)
	closeUp = image.Rect(220, 150, 572, 380) // of the play area, round the hero
	grey    = framebuf.RGB(96, 96, 104)
)

// heroID is in the key of the hero's mover.
const heroID = 0

// recorder is a renderer that remembers what the game gave it.
type recorder struct {
	render.Renderer
	scene *scene.Scene
	frame *scene.Frame
}

func (r *recorder) Load(s *scene.Scene) error {
	r.scene = s
	return r.Renderer.Load(s)
}

func (r *recorder) Update(frame *scene.Frame, damage *framebuf.Damage) {
	r.frame = frame
	r.Renderer.Update(frame, damage)
}

// pictures plays for a moment at dusk with D held, and returns the stages of the last frame by name.
func pictures() map[string]image.Image {
	s := must(sim.New(content.Scenario().Content, 1))
	defer s.Close()
	s.Do(sim.Command{Verb: sim.Answer}) // the calling
	s.SkipScene()
	s.World.Clock = 18*world.Hour + 40*world.Minute
	must(0, s.World.Place(world.Hero, world.Spot{Pos: world.Pos{X: 425 * world.CellSize / 10, Y: 488 * world.CellSize / 10}}))
	r := &recorder{Renderer: must(render.NewCached(render.Options{Viewport: ui.PlayArea(size).Size()}))}
	chosen := settings.Default()
	chosen.Hints = false
	g := must(play.New(content.Scenario(), s, play.Options{Screen: screen.Options{Size: size, Renderer: r, Settings: &chosen}}))

	window, in := framebuf.New(size.X, size.Y), new(input.State)
	step := func(ticks int, events ...input.Event) image.Image {
		for _, e := range events {
			in.Apply(e)
		}
		for range ticks {
			g.Tick(in)
			in.EndTick()
			g.Redraw(window, engine.Frame{Between: 128}, nil)
		}
		return enlarged(window, 1)
	}
	step(200)
	all := map[string]image.Image{"window": step(4, input.Event{Kind: input.KeyPress, Key: input.KeyD})}
	r.addStages(all)
	step(10, input.Event{Kind: input.KeyRelease, Key: input.KeyD})
	all["damage"] = step(3, input.Event{Kind: input.KeyPress, Key: input.KeyF2})
	return all
}

// addStages draws the latest frame again with parts of it left out.
func (r *recorder) addStages(all map[string]image.Image) {
	area := closeUp.Add(r.frame.Camera)
	paint := func(s scene.Scene, movers []scene.Mover) *framebuf.Surface {
		reference := must(render.NewReference(area.Size()))
		must(0, reference.Load(&s))
		picture := must(render.Picture(reference, area, scene.Frame{Time: r.frame.Time, Switches: r.frame.Switches, Movers: movers}))
		return new(picture.Moved(area.Min))
	}
	ground := *r.scene
	ground.Statics = nil
	all["ground"] = enlarged(paint(ground, nil), 2)
	all["touch-up"] = enlarged(paint(*r.scene, r.frame.Movers), 2)
	buffer := paint(*r.scene, nil)
	all["map-buffer"] = enlarged(buffer, 2)

	b, alone := must(blitter.New("")), paint(ground, nil)
	b.Fill(alone, area, grey)
	movers, painter := slices.Clone(r.frame.Movers), render.NewMoverPainter(b)
	slices.SortFunc(movers, func(m, n scene.Mover) int { return m.Key.Compare(n.Key) })
	for i := range movers {
		painter.Draw(alone, &movers[i])
		painter.Draw(buffer, &movers[i])
		if movers[i].Key.ID == heroID && len(movers[i].Layers) > 3 {
			all["layers"], all["runs"] = layers(b, &movers[i]), runs(movers[i].Layers[1].Sprite) // the body, over its shadow
		}
	}
	all["movers"], all["movers-on-map"] = enlarged(alone, 2), enlarged(buffer, 2)
}

// layers shows each layer of a mover by itself, and then all of them.
func layers(b *blitter.Blitter, m *scene.Mover) image.Image {
	box := m.Bounds().Sub(m.Anchor).Inset(-6)
	strip := framebuf.New(box.Dx()*(len(m.Layers)+1), box.Dy())
	b.Fill(strip, strip.Rect, grey)
	for i, layer := range m.Layers {
		for _, column := range []int{i, len(m.Layers)} {
			b.Draw(strip, layer.Sprite, layer.Offset.Sub(box.Min).Add(image.Pt(column*box.Dx(), 0)), layer.Style)
		}
	}
	return enlarged(strip, 2)
}

// runs shows a sprite beside its runs.
func runs(s rleasm.Sprite) image.Image {
	const zoom = 6
	ink := s.Ink().Inset(-1)
	picture := image.NewRGBA(image.Rect(0, 0, 2*zoom*ink.Dx(), zoom*ink.Dy()))
	draw.Draw(picture, picture.Rect, image.NewUniform(grey), image.Point{}, draw.Src)
	place := func(r image.Rectangle) image.Rectangle {
		return image.Rectangle{Min: r.Min.Sub(ink.Min).Mul(zoom), Max: r.Max.Sub(ink.Min).Mul(zoom)}
	}
	xdraw.NearestNeighbor.Scale(picture, place(s.Ink()), s.Image(), s.Ink(), draw.Over, nil)
	for run := range s.Strips() {
		bar := image.Rect(0, 0, len(run.Pixels), 1).Add(run.At).Add(image.Pt(ink.Dx(), 0))
		draw.Draw(picture, place(bar).Inset(1), image.White, image.Point{}, draw.Src)
	}
	return picture
}

func enlarged(img image.Image, zoom int) image.Image {
	out := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size().Mul(zoom)})
	xdraw.NearestNeighbor.Scale(out, out.Rect, img, img.Bounds(), draw.Src, nil)
	return out
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: oneframe FOLDER")
	}
	for name, picture := range pictures() {
		file := must(os.Create(filepath.Join(os.Args[1], "frame-"+name+".png")))
		must(0, png.Encode(file, picture))
		must(0, file.Close())
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
