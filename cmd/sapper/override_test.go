package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/play"
	"github.com/sapper-engine/sapper/game/screen"
)

var magenta = color.NRGBA{255, 0, 255, 255}

// repaint gives a folder a magenta PNG in place of a built-in sheet's.
func repaint(t *testing.T, dir, sheet string) {
	t.Helper()
	img := image.NewNRGBA(image.Rectangle{Max: must(asset.PNGSize(content.FS(), sheet+".png"))})
	draw.Draw(img, img.Rect, image.NewUniform(magenta), image.Point{}, draw.Src)
	var file bytes.Buffer
	name := filepath.Join(dir, sheet+".png")
	must(0, png.Encode(&file, img))
	must(0, os.MkdirAll(filepath.Dir(name), 0o755))
	must(0, os.WriteFile(name, file.Bytes(), 0o644))
}

// magentaInPlay counts the magenta pixels of a frame in which the hero has cast a spell.
func magentaInPlay(dir string) (count int) {
	sc, size := must(content.Opener().OpenDir(dir)), image.Pt(800, 600)
	s := must(sim.New(sc.Content, 1))
	defer s.Close()
	s.Do(sim.Command{Verb: sim.Answer}) // the calling
	s.SkipScene()
	s.World.Clock = 12 * world.Hour
	g := must(play.New(sc, s, play.Options{Screen: screen.Options{Size: size, Renderer: must(render.NewCached(render.Options{Viewport: ui.PlayArea(size).Size()}))}}))
	s.World.Ready(level.Hero, world.Fireball, 1)
	for range 4 {
		g.Tick(new(input.State))
	}
	screen := framebuf.New(size.X, size.Y)
	g.Draw(screen, engine.Frame{})
	for _, pixel := range screen.Pix {
		if framebuf.Color(pixel) == framebuf.RGB(magenta.R, magenta.G, magenta.B) {
			count++
		}
	}
	return count
}

func TestAFoldersPNGReplacesAnyBuiltInArt(t *testing.T) {
	t.Parallel()
	if count := magentaInPlay(newGame(t)); count != 0 {
		t.Fatalf("the starter game has %d magenta pixels of its own", count)
	}
	for _, sheet := range []string{"art/ui/frames/frames", "art/iso/effects/spells", "art/iso/ground/grass", "art/iso/parts/human_male/shadow"} {
		dir := newGame(t)
		if repaint(t, dir, sheet); magentaInPlay(dir) < 50 {
			t.Errorf("%s is not replaced", sheet)
		}
	}
}

func TestSpriteShowsACharacterInItsGamesArt(t *testing.T) {
	t.Parallel()
	dir := newGame(t)
	repaint(t, dir, "art/iso/beasts/hen")
	put(t, filepath.Join(dir, "characters/pet.toml"), "version = 1\ntemplate = 'hen'")
	img, _ := drawSprite(t, filepath.Join(dir, "characters/pet.toml"), "--frame", "0")
	if got := img.NRGBAAt(img.Rect.Dx()/2, img.Rect.Dy()/2); got != magenta {
		t.Errorf("the hen is %v", got)
	}
}

func TestCheckReadsAFoldersFramesAndSpells(t *testing.T) {
	t.Parallel()
	dir := newGame(t)
	for _, sheet := range []string{"art/ui/frames/frames.toml", "art/top/effects/spells.toml"} {
		must(0, os.MkdirAll(filepath.Dir(filepath.Join(dir, sheet)), 0o755))
		put(t, filepath.Join(dir, sheet), "version = 1\n[[clip]]\nname = 'other'\nframes = [[0,0,1,1,0,0]]")
	}
	if _, stderr, _ := sapper(t, "check", dir); !strings.Contains(stderr, "frames.toml: there is no clip") || !strings.Contains(stderr, "spells.toml: there is no clip") {
		t.Error(stderr)
	}
}
