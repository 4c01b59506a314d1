package siege

import (
	"errors"
	"image"
	"image/draw"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/format/siege"
	"github.com/sapper-engine/sapper/engine/format/siege/siegetest"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/timedemo"
)

func eachRealLevel(t *testing.T, test func(t *testing.T, f *File)) {
	root := os.DirFS(siegetest.RealFolder(t))
	names := must(fs.Glob(root, "Maps/*.lvl"))
	if len(names) != 15 {
		t.Errorf("found %d levels, and the release has 15", len(names))
	}
	for _, name := range names {
		t.Run(titleOf(name), func(t *testing.T) { test(t, &File{game: siege.Open(root), name: name}) })
	}
}

// plainScenery paints static objects as Siege does, column by column, with no scene.
func plainScenery(s *builder, area image.Rectangle) *image.NRGBA {
	type strip struct {
		base int
		to   image.Rectangle
		from *image.NRGBA
		left int
	}
	var strips []strip
	for _, o := range s.Objects {
		art, err := s.library.find(siege.ResourceFolder, s.ObjectNames[o.Name])
		if err != nil || art.Kind != siege.Static {
			continue
		}
		cell := image.Rectangle{Max: art.Size}.Add(snapped(o.At).Sub(image.Pt(0, art.Size.Y)))
		if !cell.Overlaps(area) {
			continue
		}
		img, depths := art.Frames[o.Frame].Image(), art.Scenery[o.Frame].Depths
		if depths == nil {
			depths = lowestPixels(art.layer(o.Frame))
		}
		for i, depth := range slices.Concat(depths, make([]int, art.Size.X/16+1))[:art.Size.X/16+1] {
			strips = append(strips, strip{cell.Min.Y + depth + o.Z, image.Rect(16*i, 0, 16*i+16, art.Size.Y).Add(cell.Min), img, 16 * i})
		}
	}
	slices.SortStableFunc(strips, func(a, b strip) int { return a.base - b.base })
	picture := image.NewNRGBA(area)
	for _, s := range strips {
		draw.Draw(picture, s.to, s.from, image.Pt(s.left, 0), draw.Over)
	}
	return picture
}

// Both renderers draw the same scene, so only a picture made without one can show a fault in building it.
func TestRealSceneryIsInSiegesOrder(t *testing.T) {
	eachRealLevel(t, func(t *testing.T, f *File) {
		file, lib := must(f.game.Level(f.name)), newLibrary(f.game)
		file.Objects = slices.DeleteFunc(file.Objects, func(o siege.Object) bool { return o.Class != "staticobject" && o.Class != "pathcorner" })
		s := newBuilder(lib, file, siege.DefaultScene)
		renderer := must(render.NewCached(render.Options{Viewport: image.Pt(704, 512)}))
		if err := renderer.Load(must(s.build())); err != nil {
			t.Fatal(err)
		}
		area := image.Rect(-1280, -800, 1280, 800).Add(s.arrival(startGroup)).Intersect(s.area().Add(s.origin))
		got, want := must(render.Picture(renderer, area, scene.Frame{})), plainScenery(s, area.Sub(s.origin))
		painted, wrong := 0, 0
		for i, pixel := range got.Pix {
			if p := want.Pix[4*i:]; p[3] != 0 {
				if painted++; framebuf.Color(pixel) != framebuf.RGB(p[0], p[1], p[2]) {
					wrong++
				}
			}
		}
		if painted == 0 || wrong > painted/10_000 { // flat scenery goes under all that stands
			t.Errorf("%d of %d pixels differ", wrong, painted)
		}
	})
}

func TestRealToursAreTheSameInBothRenderers(t *testing.T) {
	eachRealLevel(t, func(t *testing.T, f *File) {
		screen := image.Pt(800, 600)
		viewport := ui.PlayArea(screen).Size()
		var hashes []string
		for _, r := range []render.Renderer{must(render.NewCached(render.Options{Viewport: viewport})), must(render.NewReference(viewport))} {
			result := must(must(timedemo.Tour(f)).Run(t.Context(), timedemo.Options{Size: screen, Renderer: r, Frames: 150}))
			hashes = append(hashes, result.FrameHash)
		}
		if hashes[0] != hashes[1] {
			t.Errorf("the frames hash to %v", hashes)
		}
	})
}

// Siege's characters walk between path corners, so those show whether collision leaves the ways open.
func TestRealLevelsCanBeWalked(t *testing.T) {
	eachRealLevel(t, func(t *testing.T, f *File) {
		l, s, err := f.enter(f.name, siege.DefaultScene, startGroup)
		if err != nil {
			t.Fatal(err)
		}
		cutOff, last := 0, world.Pos{}
		for i := range s.Objects {
			if o := &s.Objects[i]; o.Class == "pathcorner" {
				at := view.Pick(s.ground(o))
				if free, _ := l.World.Grid().NearestFree(at.Cell()); !image.Point(free).Sub(image.Point(at.Cell())).In(image.Rect(-1, -1, 2, 2)) {
					cutOff++
				} else if l.World.Grid().Fine.Fits(at) {
					last = at
				}
			}
		}
		// These have cellars of their own, a sealed landing, or a backstage for scripts.
		if want := map[string]int{"Church": 5, "OKeepL2": 11, "OKeepL3": 5, "Vcell": 25}[l.Title]; cutOff != want {
			t.Errorf("%d path corners cannot be reached, want %d", cutOff, want)
		}
		for l.World.WalkTo(level.Hero, last); l.World.Walking(level.Hero); {
			l.World.Tick()
		}
		if got := l.World.Actors[level.Hero].Pos; stepOf(got) != stepOf(last) {
			t.Errorf("a walk to %v ends at %v", last, got)
		}
		for _, exit := range slices.CompactFunc(l.Exits, func(a, b level.Exit) bool { return a.Name == b.Name }) {
			next := must(exit.Open())
			arrival := image.Point(next.World.Actors[level.Hero].Pos.Cell())
			if slices.ContainsFunc(next.Exits, func(e level.Exit) bool { return arrival.In(e.Area) }) {
				t.Errorf("the way to %s ends on a way out", exit.Name)
			}
		}
	})
}

func TestEveryRealResourceHasAContactSheet(t *testing.T) {
	root := os.DirFS(siegetest.RealFolder(t))
	game, drawn, bodiless := siege.Open(root), 0, 0
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if !strings.EqualFold(path.Ext(name), ".pox") {
			return err
		}
		switch _, err := newLibrary(game).contact(name); {
		case err == nil:
			drawn++
		case errors.Is(err, errNoBody):
			bodiless++
		default:
			t.Error(err)
		}
		return nil
	})
	if err != nil || drawn != 3124 || bodiless != 12 {
		t.Errorf("drew %d, and %d characters lack a body: %v", drawn, bodiless, err)
	}
}
