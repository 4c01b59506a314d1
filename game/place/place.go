// Package place builds levels from Tiled maps.
package place

import (
	"errors"
	"image"
	"io/fs"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sight"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/framebuf"
)

type Atlas struct{}
type Place struct {
	Map      *world.Map
	Sight    *sight.Map
	Fixtures []Fixture
}
type Fixture struct {
	Origin int
	Switch int32
}

func Open(fsys fs.FS, objects map[string]*world.Object, species map[string]*world.Species) (*Atlas, error) {
	return &Atlas{}, nil
}
func (a *Atlas) Load(id string) (*Place, error)                 { return nil, errors.ErrUnsupported }
func (p *Place) Scene(in view.Projection) (*scene.Scene, error) { return nil, errors.ErrUnsupported }
func (p *Place) Lights(in view.Projection) []light.Light        { return nil }
func (p *Place) Limit(in view.Projection) image.Rectangle       { return image.Rectangle{} }
func (p *Place) Chart() (*framebuf.Surface, error)              { return nil, errors.ErrUnsupported }
func Picture(fsys fs.FS, in view.Projection, object *world.Object, aspect uint8, facing world.Facing) ([]scene.Placement, error) {
	return nil, errors.ErrUnsupported
}

// Lift returns where a height leads on the screen, as the art was photographed.
func Lift(in view.Projection, height world.Unit) image.Point { return image.Point{} }
