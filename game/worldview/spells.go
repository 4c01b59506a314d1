package worldview

import (
	"fmt"
	"image"
	"io/fs"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/content"
)

// missileLooks names the art of each kind of missile. One with no colour gives no light.
var missileLooks = [...]struct {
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

// spells is the art of missiles in one projection.
type spells struct {
	kinds [len(missileLooks)]struct {
		flight, burst clip
		lamp          *light.Falloff
		fading        [fadeSteps]*light.Falloff
	}
	flightGlow, burstGlow clip
}

// CheckSpells reports what is wrong with the art of spells that a content folder supplies.
func CheckSpells(folder fs.FS, p view.Projection) error {
	_, err := loadSpells(folder, p, nil)
	return err
}

// loadSpells returns spells even with an error, so that it is told once. What is at fault is not drawn.
func loadSpells(folder fs.FS, p view.Projection, cache *picture.Cache) (_ *spells, err error) {
	s, fsys, sheets := &spells{}, content.WithArt(folder), map[string]*asset.Compiled{}
	read := func(sheet, name string, cold bool) clip { // nothing after the first error
		path := "art/" + p.String() + "/effects/" + sheet
		if err == nil && sheets[sheet] == nil {
			sheets[sheet], err = asset.OpenCompiled(fsys, path)
		}
		if err != nil {
			return clip{}
		}
		from := sheets[sheet].Clip(name)
		if from == nil {
			err = fmt.Errorf("%s.toml: there is no clip %q", path, name)
			return clip{}
		}
		return clip{from, cache, picture.NewKeys(from.Count()), cold}
	}
	s.flightGlow, s.burstGlow = read("glows", "small", false), read("glows", "medium", false)
	for kind := world.Fireball; int(kind) < len(missileLooks); kind++ {
		look, into := missileLooks[kind], &s.kinds[kind]
		into.flight, into.burst = read("spells", look.flight, false), read("spells", look.burst, look.cold)
		if look.colour == (light.Color{}) {
			continue
		}
		into.lamp = falloffOf(light.Light{Height: 48, Color: look.colour, Intensity: 200, Radius: 120}, p)
		for i := range into.fading {
			into.fading[i] = falloffOf(light.Light{Height: 48, Color: look.colour, Intensity: 280 * (fadeSteps - i) / fadeSteps, Radius: 170 - 10*i}, p)
		}
	}
	return s, err
}

// clip makes the frames of an asset.CompiledClip as they are drawn. The zero clip is blank.
type clip struct {
	*asset.CompiledClip
	cache *picture.Cache
	keys  picture.Key
	cold  bool
}

// at returns false once a clip that plays once is over.
func (c *clip) at(millis int, facing world.Facing) (scene.Layer, bool) {
	if c.CompiledClip == nil {
		return scene.Layer{}, false
	}
	length := max(c.Millis, 1)
	index := millis%length*c.Len()/length*c.Facings + int(facing)%c.Facings
	frame, found := c.cache.Frame(c.keys + picture.Key(index))
	if !found {
		frame = c.cache.Make(c.keys+picture.Key(index), c, index, c.Info(index).Rect, false)
	}
	return scene.Layer{Sprite: frame.Sprite, Offset: frame.Offset}, c.Playback != asset.Once || millis < length
}

// Paint implements picture.Source.
func (c *clip) Paint(dst *image.NRGBA, frame int) {
	c.Frames.Paint(dst, frame)
	for red := 0; red < len(dst.Pix) && c.cold; red += 4 {
		dst.Pix[red], dst.Pix[red+2] = dst.Pix[red+2], dst.Pix[red]
	}
}
