package siege

import (
	"cmp"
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

// builder gathers what the objects of a level add to it.
type builder struct {
	*siege.Level
	library   *library
	sceneName string
	// origin is the map pixel of the level's top-left corner. A world is a diamond on the
	// screen, and the level a rectangle, which this puts inside one of side cells.
	origin, originTile image.Point
	side               int

	output        *scene.Builder
	columns       int
	solid, opaque *mask
	switches      *switches
	lights        []light.Light
	actors        []actorObject
	walkers       []string // the files of those who could walk
}

// actorObject is an object that is drawn as an actor.
type actorObject struct {
	*siege.Object
	art *resource
}

func newBuilder(lib *library, l *siege.Level, sceneName string) *builder {
	half := (l.Size.X + 1) / 2
	b := &builder{
		Level: l, library: lib, sceneName: sceneName,
		originTile: image.Pt(-half, half), origin: image.Pt(-half*tileSize.X, half*tileSize.Y), side: 2*half + l.Size.Y + 1,
		output: scene.NewBuilder(scene.IsometricBlock),
		solid:  newMask(l.Size), opaque: newMask(l.Size),
	}
	b.switches = &switches{origin: b.origin, filters: map[int]int32{}, areas: map[image.Point]int32{}}
	return b
}

// build makes the scene, and gathers the masks, the lights and who stands where.
func (b *builder) build() (*scene.Scene, error) {
	if err := b.layGround(); err != nil {
		return nil, err
	}
	for i := range b.Objects {
		err := b.place(i)
		if err = cmp.Or(err, b.library.err); err != nil {
			return nil, fmt.Errorf("offset %d: %w", b.Objects[i].Offset, err)
		}
	}
	return b.output.Build()
}

// area is the level in its own pixels.
func (b *builder) area() image.Rectangle { return image.Rectangle{Max: cornerOf(b.Size)} }

func cornerOf(tile image.Point) image.Point { return image.Pt(tile.X*tileSize.X, tile.Y*tileSize.Y) }

func (b *builder) present(o *siege.Object) bool {
	const margin = 2048 // the largest cell
	return !o.Disabled && o.In(b.sceneName) && o.At.In(b.area().Inset(-margin))
}

func (b *builder) place(index int) error {
	o := &b.Objects[index]
	if !b.present(o) {
		return nil
	}
	if siege.Abstract(b.ObjectNames[o.Name]) {
		return b.placeAbstract(o)
	}
	art, err := b.library.find(siege.ResourceFolder, b.ObjectNames[o.Name])
	switch {
	case err != nil:
		return err
	case !b.area().Overlaps(image.Rect(0, -art.Size.Y, art.Size.X, 0).Add(snapped(o.At))):
		return nil // a stray, which would only stretch the picture
	case art.Kind == siege.Static:
		return b.placeStatic(index, art)
	case art.Kind == siege.Door:
		return b.placeDoor(index, art)
	case o.Class != "character" && art.Kind != siege.Layered && art.Blend == siege.Opaque:
		return b.placeSprite(index, art)
	case len(b.actors) == maxActors:
		return fmt.Errorf("more than %d characters and blended sprites", maxActors)
	}
	b.actors = append(b.actors, actorObject{o, art}) // a static cannot be blended
	return nil
}

func (b *builder) placeAbstract(o *siege.Object) error {
	if o.Filter > 0 {
		b.switches.area(o.Filter, o.Tiles)
	}
	for _, tile := range o.Tiles {
		if tile.Collision >= 0 {
			b.solid.replace(tile.At, tile.Collision)
		}
	}
	if o.Light == nil || o.Light.Radius <= 0 {
		return nil
	}
	if len(b.lights) == maxLights {
		return fmt.Errorf("more than %d lights", maxLights)
	}
	c := o.Light.Color
	b.lights = append(b.lights, light.Light{
		At: b.ground(o), Height: min(max(o.Z, 0), light.MaxRadius), Color: light.Color{R: c.R, G: c.G, B: c.B},
		Intensity: min(max(o.Light.Percent, 0), light.MaxIntensity), Radius: min(o.Light.Radius, light.MaxRadius),
		Flicker: map[string]light.Flicker{"torch": light.Torch, "candle": light.Candle}[o.Light.Flicker],
	})
	return nil
}

// ground returns the map pixel under an object that has no art.
func (b *builder) ground(o *siege.Object) image.Point {
	return o.At.Add(image.Pt(0, o.Z)).Add(b.origin)
}

func (b *builder) ambient() *light.Color {
	for _, candidate := range b.Scenes {
		if c := candidate.Ambient; strings.EqualFold(candidate.Name, b.sceneName) {
			return &light.Color{R: c.R, G: c.G, B: c.B}
		}
	}
	return new(light.White)
}

// blocksLight widens what blocks sight, because a light's rays go some way into a wall before they stop, and Siege's are thin.
func blocksLight(opaque *mask, origin image.Point) func(image.Point) bool {
	const inset = 10
	return func(at image.Point) bool { return opaque.touches(at.Sub(origin), inset) }
}
