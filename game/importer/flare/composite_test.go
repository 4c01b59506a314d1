package flare

import (
	"image"
	"image/draw"
	"os"
	"testing"

	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
)

// composite draws a map's tiles straight from its sheets, by Flare's rules.
func composite(t *testing.T, mods *flare.Mods, name string, area image.Rectangle, sheets map[string]*image.NRGBA) *image.RGBA {
	m, err := mods.Map(name)
	check(t, err)
	tiles, err := mods.Tileset(m.Tileset)
	check(t, err)
	picture := image.NewRGBA(area)
	for _, layer := range m.Layers {
		for row := range m.Width + m.Height {
			for x := max(row-m.Height+1, 0); x <= min(row, m.Width-1); x++ {
				tile, found := tiles[layer.Tiles[(row-x)*m.Width+x]]
				if !found {
					continue
				}
				if sheets[tile.Image] == nil {
					sheets[tile.Image], err = mods.Image(tile.Image)
					check(t, err)
				}
				if tile.Frames != nil {
					tile.Rect = tile.Frames[0].Rect
				}
				at := image.Pt((2*x-row)*32, (row+1)*16).Sub(tile.Offset)
				draw.Draw(picture, tile.Rect.Sub(tile.Rect.Min).Add(at), sheets[tile.Image], tile.Rect.Min, draw.Over)
			}
		}
	}
	return picture
}

// Both renderers draw the same scene, so only a picture made without one can show a fault in building it.
func TestScenesLookLikeAPlainComposite(t *testing.T) {
	const tolerance = 14 // of 255, for RGB565 and 5-bit alpha
	dir, installed := flare.Installed()
	if !installed {
		t.Skip("Flare is not installed (Debian's flare-game)")
	}
	mods, err := flare.OpenMods(os.DirFS(dir))
	check(t, err)
	names := []string{"maps/antlion_nest.txt", "maps/perdition_harbor.txt", "maps/family_crypt.txt"}
	renderer, err := render.NewCached(render.Options{Viewport: image.Pt(704, 512)})
	check(t, err)
	im, sheets := New(mods), map[string]*image.NRGBA{}
	for _, name := range names {
		imported, err := im.Map(name)
		check(t, err)
		l, err := imported.Still(true)
		check(t, err)
		s := l.Views[l.FirstView()].Scene
		check(t, renderer.Load(s))
		got, err := render.Picture(renderer, s.Bounds, scene.Frame{})
		check(t, err)
		want, wrong := composite(t, mods, name, s.Bounds, sheets), 0
		for i := range got.Pix {
			_, green, _ := got.Pixel(i%got.Stride, i/got.Stride).RGB()
			if off := int(want.Pix[4*i+1]) - int(green); max(off, -off) > tolerance {
				wrong++
			}
		}
		if wrong > len(got.Pix)/2000 { // seams between overlapping floor tiles may differ
			t.Errorf("%s: %d of %d pixels differ", name, wrong, len(got.Pix))
		}
	}
}
