package worldview

import (
	"image"
	"slices"
	"sync"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/levelbuild"
)

// smallLevel is the most cells in a level that is quick to make and takes little memory, such as a house.
const smallLevel = 32 * 32

// maxPatches bounds the memory of a scene, which keeps all that its patches have replaced.
const maxPatches = 32

// Cache holds what is slow to make and owes nothing to a world, so one may serve each game in turn:
// the pictures, and the scenery of the last large level while the hero is in small ones.
type Cache struct {
	pictures *picture.Cache
	levelMap level.Map // blank; it is copied for each game
	large    *scenery  // may be nil
	ahead    *scenery  // of a small level that the hero has come near; may be nil
	away     bool      // a small level has been loaded since
}

// NewCache returns a cache whose pictures and map are in a block of memory, as in picture.NewCache. The block may be nil.
func NewCache(block []uint64) *Cache {
	levelMap := level.NewMap(&block)
	return &Cache{pictures: picture.NewCache(block), levelMap: levelMap}
}

// scenery is the part of a level that never changes, in one projection.
type scenery struct {
	of         *levelbuild.Map
	projection view.Projection

	scene   *scene.Scene
	baker   *light.Baker
	lacking error // the art of fixtures that the scene does without
	patches int   // since it was made whole
}

func (s *scenery) is(m *levelbuild.Map, p view.Projection) bool {
	return s != nil && s.of == m && s.projection == p
}

// keepOnly lets go of any scenery that is not of some maps.
func (c *Cache) keepOnly(maps []*levelbuild.Map) {
	if c.large != nil && !slices.Contains(maps, c.large.of) {
		c.large = nil
	}
}

func isSmall(m *levelbuild.Map) bool {
	width, height := m.Map.Grid.Size()
	return width*height <= smallLevel
}

// loadAhead makes the scenery of a small level while a large one is shown, and reports whether it has.
func (c *Cache) loadAhead(m *levelbuild.Map, p view.Projection) bool {
	if c.away || !isSmall(m) || !m.Has(p) {
		return false
	}
	if !c.ahead.is(m, p) {
		c.ahead, _ = newScenery(m, p, c.pictures) // load will meet any error again
	}
	return c.ahead != nil
}

// load returns a map's scenery. It never holds that of two large levels at once.
func (c *Cache) load(m *levelbuild.Map, p view.Projection) (*scenery, error) {
	small, ahead := isSmall(m), c.ahead
	c.ahead = nil
	if c.large != nil && (c.large.projection != p || c.large.of != m && !small) {
		c.large = c.large.patched(m, p, c.pictures)
	}
	switch {
	case c.large == nil || !small && !c.away:
		c.pictures.Unmark()
	case !c.away:
		c.pictures.Mark()
	}
	if c.away = small; c.large != nil && !small {
		return c.large, nil
	} else if ahead.is(m, p) {
		return ahead, nil
	}
	s, err := newScenery(m, p, c.pictures)
	if !small {
		c.large = s
	}
	return s, err
}

func newScenery(m *levelbuild.Map, p view.Projection, pictures *picture.Cache) (*scenery, error) {
	s := &scenery{of: m, projection: p}
	var field *light.Field
	var others sync.WaitGroup
	var lightErr error
	others.Go(func() { field, lightErr = newField(m, p) })
	built, err := m.Scene(p, pictures)
	if others.Wait(); built == nil {
		return nil, err
	} else if lightErr != nil {
		return nil, lightErr
	}
	s.scene, s.lacking = built.OnDemand(), err
	s.baker = field.NewBaker(s.scene, pictures)
	return s, nil
}

func newField(m *levelbuild.Map, p view.Projection) (*light.Field, error) {
	return light.NewField(m.Lights(p), p.Squash(), func(at image.Point) bool { return m.Sight.BlocksLight(m.Mapping(p).Pick(at).Cell()) })
}

// patched returns the scenery of the same level after its ground has changed, or nil if that must be made whole.
func (s *scenery) patched(m *levelbuild.Map, p view.Projection, pictures *picture.Cache) *scenery {
	if p != s.projection || s.patches == maxPatches {
		return nil
	}
	built, relit := m.Patch(s.of, s.scene, p, pictures)
	if built == nil {
		return nil
	}
	next := &scenery{of: m, projection: p, scene: built.OnDemand(), lacking: s.lacking, patches: s.patches + 1}
	if !relit {
		next.baker = s.baker.Patched(next.scene)
		return next
	}
	field, err := newField(m, p)
	if err != nil {
		return nil
	}
	next.baker = field.NewBaker(next.scene, pictures)
	return next
}
