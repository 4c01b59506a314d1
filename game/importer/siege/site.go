package siege

import (
	"fmt"
	"image"
	"strings"

	"github.com/sapper-engine/sapper/engine/format/siege"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/scene"
)

// What a level may hold. Siege's own limits are 32,767 columns and 255 lights.
const (
	maxColumns  = 1 << 17
	maxDiamonds = 1 << 17
	maxLights   = 255
	maxActors   = 1024
)

// site is a level while it is being built.
type site struct {
	*siege.Level
	library *library
	scene   string
	// origin is the map pixel of the level's top-left corner. A world is a diamond on the
	// screen, and the level a rectangle, which this puts inside one of side cells.
	origin, originTile image.Point
	side               int

	builder       *scene.Builder
	columns       int
	solid, opaque *mask
	switches      *switches
	lights        []light.Light
	actors        []extra
	walkers       []string // the files of those who could walk
}

// extra is an object that is drawn as an actor.
type extra struct {
	*siege.Object
	art *sheet
}

func newSite(lib *library, l *siege.Level, sceneName string) *site {
	half := (l.Size.X + 1) / 2
	s := &site{
		Level: l, library: lib, scene: sceneName,
		originTile: image.Pt(-half, half), origin: image.Pt(-half*tileSize.X, half*tileSize.Y), side: 2*half + l.Size.Y + 1,
		builder: scene.NewBuilder(scene.IsometricBlock),
		solid:   newMask(l.Size), opaque: newMask(l.Size),
	}
	s.switches = &switches{origin: s.origin, filters: map[int]int32{}, areas: map[image.Point]int32{}}
	return s
}

// build makes the scene, and gathers the masks, the lights and who stands where.
func (s *site) build() (*scene.Scene, error) {
	if err := s.layGround(); err != nil {
		return nil, err
	}
	for i := range s.Objects {
		if err := s.place(i); err != nil {
			return nil, fmt.Errorf("offset %d: %w", s.Objects[i].Offset, err)
		}
	}
	return s.builder.Build()
}

// area is the level in its own pixels.
func (s *site) area() image.Rectangle { return image.Rectangle{Max: cornerOf(s.Size)} }

func cornerOf(tile image.Point) image.Point { return image.Pt(tile.X*tileSize.X, tile.Y*tileSize.Y) }

func (s *site) present(o *siege.Object) bool {
	const margin = 2048 // the largest cell
	return !o.Disabled && o.In(s.scene) && o.At.In(s.area().Inset(-margin))
}

func (s *site) place(index int) error {
	o := &s.Objects[index]
	if !s.present(o) {
		return nil
	}
	if siege.Abstract(s.ObjectNames[o.Name]) {
		return s.placeAbstract(o)
	}
	art, err := s.library.find(siege.ResourceFolder, s.ObjectNames[o.Name])
	switch {
	case err != nil:
		return err
	case !s.area().Overlaps(image.Rect(0, -art.Size.Y, art.Size.X, 0).Add(snapped(o.At))):
		return nil // a stray, which would only stretch the picture
	case art.Kind == siege.Static:
		return s.placeStatic(index, art)
	case art.Kind == siege.Door:
		return s.placeDoor(index, art)
	case o.Class != "character" && art.Kind != siege.Layered && art.Blend == siege.Opaque:
		return s.placeSprite(index, art)
	case len(s.actors) == maxActors:
		return fmt.Errorf("more than %d characters and blended sprites", maxActors)
	}
	s.actors = append(s.actors, extra{o, art}) // a static cannot be blended
	return nil
}

func (s *site) placeAbstract(o *siege.Object) error {
	if o.Filter > 0 {
		s.switches.area(o.Filter, o.Tiles)
	}
	for _, tile := range o.Tiles {
		if tile.Collision >= 0 {
			s.solid.replace(tile.At, tile.Collision)
		}
	}
	if o.Light == nil || o.Light.Radius <= 0 {
		return nil
	}
	if len(s.lights) == maxLights {
		return fmt.Errorf("more than %d lights", maxLights)
	}
	c := o.Light.Color
	s.lights = append(s.lights, light.Light{
		At: s.ground(o), Height: min(max(o.Z, 0), light.MaxRadius), Color: light.Color{R: c.R, G: c.G, B: c.B},
		Intensity: min(max(o.Light.Percent, 0), light.MaxIntensity), Radius: min(o.Light.Radius, light.MaxRadius),
		Flicker: map[string]light.Flicker{"torch": light.Torch, "candle": light.Candle}[o.Light.Flicker],
	})
	return nil
}

// ground returns the map pixel under an object that has no art.
func (s *site) ground(o *siege.Object) image.Point { return o.At.Add(image.Pt(0, o.Z)).Add(s.origin) }

func (s *site) ambient() *light.Color {
	for _, candidate := range s.Scenes {
		if c := candidate.Ambient; strings.EqualFold(candidate.Name, s.scene) {
			return &light.Color{R: c.R, G: c.G, B: c.B}
		}
	}
	return new(light.White)
}

// walls widens what blocks sight, because a light's rays go some way into a wall before they stop, and Siege's are thin.
func walls(opaque *mask, origin image.Point) func(image.Point) bool {
	const inset = 10
	return func(at image.Point) bool { return opaque.touches(at.Sub(origin), inset) }
}
