package display

import (
	"fmt"
	"image"
	"io/fs"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/gloom"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/lighting"
	"github.com/sapper-engine/sapper/rleasm"
)

// looks names the art of each kind of missile. One with no colour gives no light.
var looks = [...]struct {
	flight, burst string
	cold          bool // the burst is drawn with red and blue exchanged
	colour        light.Color
}{
	world.Fireball:  {"fireball", "impact", false, light.Color{R: 255, G: 140, B: 40}},
	world.Frostbolt: {"frostbolt", "impact", true, light.Color{R: 70, G: 150, B: 255}},
	world.Arrow:     {"arrow", "sparks", false, light.Color{}},
	world.Lightning: {"lightning", "impact", true, light.Color{R: 190, G: 200, B: 255}},
	world.Stoneshot: {"stoneshot", "smoke", false, light.Color{}},
	world.Blast:     {"stoneshot", "blast", false, light.Color{R: 255, G: 180, B: 80}},
}

// fadeSteps is how many lamps a burst goes through, from the brightest down.
const fadeSteps = 6

// spells is the art of missiles in one projection. It is read-only.
type spells struct {
	kinds [len(looks)]struct {
		flight, burst clip
		lamp          *gloom.Glow
		fading        [fadeSteps]*gloom.Glow
	}
	flightGlow, burstGlow clip
}

// CheckSpells reports what is wrong with the art of spells that a content folder supplies.
func CheckSpells(folder fs.FS, p view.Projection) error {
	_, err := loadSpells(folder, p)
	return err
}

// loadSpells returns spells even with an error, so that it is told once. What is at fault is not drawn.
func loadSpells(folder fs.FS, p view.Projection) (*spells, error) {
	s, art := &spells{}, clipReader{fsys: content.WithArt(folder), folder: "art/" + p.String() + "/effects/", sheets: map[string]*asset.Sheet{}}
	s.flightGlow, s.burstGlow = art.read("glows", "small", false), art.read("glows", "medium", false)
	for kind := world.Fireball; int(kind) < len(looks); kind++ {
		look, into := looks[kind], &s.kinds[kind]
		into.flight, into.burst = art.read("spells", look.flight, false), art.read("spells", look.burst, look.cold)
		if look.colour == (light.Color{}) {
			continue
		}
		into.lamp = lighting.GlowOf(light.Light{Height: 48, Color: look.colour, Intensity: 200, Radius: 120}, p)
		for i := range into.fading {
			into.fading[i] = lighting.GlowOf(light.Light{Height: 48, Color: look.colour, Intensity: 280 * (fadeSteps - i) / fadeSteps, Radius: 170 - 10*i}, p)
		}
	}
	return s, art.err
}

// clip is an asset.Clip that is ready to draw.
type clip struct {
	frames          []scene.Layer
	facings, millis int
	once            bool
}

var blankClip = clip{frames: make([]scene.Layer, 1), facings: 1, millis: 1}

// at returns false once a clip that plays once is over.
func (c *clip) at(millis int, facing world.Facing) (scene.Layer, bool) {
	frame := millis % c.millis * (len(c.frames) / c.facings) / c.millis
	return c.frames[frame*c.facings+int(facing)%c.facings], !c.once || millis < c.millis
}

// clipReader keeps its first error, and reads nothing after it.
type clipReader struct {
	fsys   fs.FS
	folder string
	sheets map[string]*asset.Sheet
	err    error
}

func (r *clipReader) read(sheet, name string, cold bool) clip {
	if r.err == nil && r.sheets[sheet] == nil {
		r.sheets[sheet], r.err = asset.ReadSheet(r.fsys, r.folder+sheet)
	}
	if r.err != nil {
		return blankClip
	}
	from := r.sheets[sheet].Clip(name)
	if from == nil {
		r.err = fmt.Errorf("%s%s.toml: there is no clip %q", r.folder, sheet, name)
		return blankClip
	}
	c := clip{make([]scene.Layer, len(from.Frames)), from.Facings, max(from.Millis, 1), from.Playback == asset.Once}
	for i, frame := range from.Frames {
		if img := frame.Image; img != nil && r.err == nil {
			if cold {
				img = chilled(img)
			}
			c.frames[i].Offset = img.Rect.Min
			c.frames[i].Sprite, r.err = rleasm.Encode(img)
		}
	}
	return c
}

func chilled(hot *image.NRGBA) *image.NRGBA {
	cold := image.NewNRGBA(hot.Rect)
	for y := hot.Rect.Min.Y; y < hot.Rect.Max.Y; y++ {
		for x := hot.Rect.Min.X; x < hot.Rect.Max.X; x++ {
			c := hot.NRGBAAt(x, y)
			c.R, c.B = c.B, c.R
			cold.SetNRGBA(x, y, c)
		}
	}
	return cold
}
