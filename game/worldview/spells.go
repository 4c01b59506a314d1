package worldview

import (
	"cmp"
	"errors"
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
	"github.com/sapper-engine/sapper/game/level"
)

const (
	// fadeSteps is how many lamps a burst goes through, from the brightest down.
	fadeSteps = 6
	glowSheet = "effects/glows"
)

// spells is the art of missiles in one projection. Each kind's is loaded when it is first used.
type spells struct {
	kinds  map[world.MissileKind]*missileArt
	sheets map[string]*asset.Compiled // by path
}

// missileArt is that of one kind.
type missileArt struct {
	flight, burst         clip
	flightGlow, burstGlow clip
	lamp                  *light.Falloff // nil if it gives no light
	fading                [fadeSteps]*light.Falloff
}

// CheckSpells reports what is wrong with the art of a content folder's missiles.
func CheckSpells(folder fs.FS, defs *world.Defs, p view.Projection) error {
	var s spells
	var faults []error
	told := map[string]bool{}
	for i := range defs.MissileKinds() {
		// A sheet that several kinds share is reported for the first.
		if err := s.load(folder, defs, world.MissileKind(i+1), p, nil); err != nil && !told[errors.Unwrap(err).Error()] {
			faults, told[errors.Unwrap(err).Error()] = append(faults, err), true
		}
	}
	return errors.Join(faults...)
}

// loadInUse loads the kinds that are on the level that is shown, or that the hero is about to launch.
func (s *spells) loadInUse(l *level.Level, p view.Projection) (err error) {
	need := func(kind world.MissileKind) {
		if kind != 0 && s.kinds[kind] == nil {
			err = errors.Join(err, s.load(l.Art, l.World.Defs, kind, p, l.Pictures))
		}
	}
	need(l.World.Actors[level.Hero].Readied())
	for i := range l.World.Missiles {
		if m := &l.World.Missiles[i]; m.Level == l.World.Camera().Level {
			need(m.Kind)
		}
	}
	return err
}

// load keeps a kind's art even with an error, so that it is told once. What is at fault is not drawn.
func (s *spells) load(folder fs.FS, defs *world.Defs, kind world.MissileKind, p view.Projection, cache *picture.Cache) (err error) {
	if s.kinds == nil {
		s.kinds, s.sheets = map[world.MissileKind]*missileArt{}, map[string]*asset.Compiled{}
	}
	def := defs.Missile(kind)
	read := func(sheet, name string, cold bool) clip {
		if sheet == "" {
			return clip{}
		}
		from, fault := s.find(content.WithArt(folder), "art/"+p.String()+"/"+sheet, name)
		if fault != nil {
			err = cmp.Or(err, fmt.Errorf("%w (for the missile %q)", fault, def.ID))
			return clip{}
		}
		return clip{from, cache, picture.NewKeys(from.Count()), cold}
	}
	look := &def.Look
	art := &missileArt{flight: read(look.Sheet, look.Clip, false), burst: read(look.BurstSheet, look.Burst, look.ColdBurst)}
	if s.kinds[kind] = art; look.Light == world.NoColour {
		return err
	}
	if look.Glow {
		art.flightGlow, art.burstGlow = read(glowSheet, "small", false), read(glowSheet, "medium", false)
	}
	lamp := light.Light{Height: 48 * look.LightRadius / world.LightRadius, Color: lightOf(def), Intensity: 200, Radius: look.LightRadius}
	art.lamp = falloffOf(lamp, p)
	for i := range art.fading {
		lamp.Intensity, lamp.Radius = 280*(fadeSteps-i)/fadeSteps, look.LightRadius*(17-i)/12
		art.fading[i] = falloffOf(lamp, p)
	}
	return err
}

// find takes a blank name for the sheet's first clip.
func (s *spells) find(fsys fs.FS, path, name string) (*asset.CompiledClip, error) {
	if s.sheets[path] == nil {
		sheet, err := asset.OpenCompiled(fsys, path)
		if err != nil {
			return nil, err
		}
		s.sheets[path] = sheet
	}
	sheet := s.sheets[path]
	if name == "" && len(sheet.Clips) > 0 {
		return &sheet.Clips[0], nil
	}
	if found := sheet.Clip(name); found != nil {
		return found, nil
	}
	return nil, fmt.Errorf("%s.toml: there is no clip %q", path, name)
}

// lightOf is black for a missile that gives none.
func lightOf(def *world.MissileDef) light.Color {
	r, g, b := def.Look.Light.RGB()
	return light.Color{R: r, G: g, B: b}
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
