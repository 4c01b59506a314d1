package light

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/scene"
)

// shape says where in space each pixel of a picture is. The zero shape is the floor.
type shape struct {
	upright bool
	// slack is how far short of a flat shape light may stop, and still fall on it.
	slack int
	// walled is false for a cut-out, which stands on faces[0] and is lit from every side.
	walled bool
	faces  [2]face // left of split, and from it rightward
	split  int
}

// face is the line on the map that an upright surface stands on: 2y = slope*x + intercept.
type face struct{ slope, intercept int }

func (f face) base(x int) int { return (f.slope*x + f.intercept) >> 1 }

// groundUnder covers the ground that the pixels of area stand on.
func (s *shape) groundUnder(area image.Rectangle) image.Rectangle {
	if !s.upright {
		return area
	}
	ground := image.Rectangle{}
	for _, x := range [...]int{area.Min.X, clamp(s.split-1, area.Min.X, area.Max.X), clamp(s.split, area.Min.X, area.Max.X), area.Max.X} {
		y := s.faceAt(x).base(x)
		ground = ground.Union(image.Rect(x, y, x+1, y+1))
	}
	return ground
}

func (s *shape) faceAt(x int) face {
	if x < s.split {
		return s.faces[0]
	}
	return s.faces[1]
}

const (
	// standOff is how far from a thing light must get to fall on it, since the thing may block its own cell.
	standOff = 22
	// A light this far behind a face is on the wall itself, and still lights it a little.
	wallDepth = 14
	// From eaves upward, over roofRise, a building's two faces merge into one roof.
	eaves, roofRise = 72, 48
)

// strength is that of a source, in one of its states, on the map pixel p.
func (s *shape) strength(f *Field, from *source, state *Light, p image.Point) int {
	if !s.upright {
		if strength := state.strength(p, 0, f.squash); strength > 0 {
			return strength * from.occlusion.clear(f.from(from, p), s.slack) / unit
		}
		return 0
	}
	side := s.faceAt(p.X)
	ground := image.Pt(p.X, side.base(p.X))
	height := max(ground.Y-p.Y, 0)
	strength := state.strength(ground, height, f.squash)
	if strength == 0 {
		return 0
	}
	if !s.walled {
		return strength * from.occlusion.clear(f.from(from, ground), standOff) / unit
	}
	before := image.Pt(0, standOff)
	if side.slope != 0 {
		before = image.Pt(-side.slope, 1).Mul(standOff * 5 / 7)
	}
	reached := side.front(from.At, f.squash) * from.occlusion.clear(f.from(from, ground).Add(before), 0) / unit
	if s.faces[0].slope > s.faces[1].slope {
		roof := (s.faces[0].front(from.At, f.squash) + s.faces[1].front(from.At, f.squash)) / 2
		roof = roof * from.occlusion.clear(f.from(from, ground), 3*standOff) / unit
		reached += (roof - reached) * clamp(height-eaves, 0, roofRise) / roofRise
	}
	return strength * reached / unit
}

// front is unit for a light before the face, and 0 for one behind it.
func (f face) front(light image.Point, squash int) int {
	return clamp((light.Y-f.base(light.X))*squash+wallDepth, 0, wallDepth) * unit / wallDepth
}

// shapes works out the shapes of a scene's statics.
type shapes struct {
	scene   *scene.Scene
	squash  int
	known   map[placementKey]shape
	feet    map[scene.ArtID][]int
	outline outline // scratch space
	near    []int32
}

// placementKey is what the columns cut from one placement have in common.
type placementKey struct {
	key  scene.Key // without its base line
	top  int
	when scene.Condition
}

func placementOf(s *scene.Static) placementKey {
	w := placementKey{key: s.Key, top: s.Corner.Y, when: s.When}
	w.key.Base = 0
	return w
}

// of gives the same shape for every column of a building.
func (s *shapes) of(index int) shape {
	static := &s.scene.Statics[index]
	if static.Key.Band < scene.Upright {
		return shape{}
	}
	id := placementOf(static)
	form, known := s.known[id]
	if !known {
		form = s.fit(static, s.columns(static))
		s.known[id] = form
	}
	return form
}

// columns gathers the pieces of a placement, from one neighbour to the next, into painting order.
func (s *shapes) columns(static *scene.Static) []*scene.Static {
	const gap = 24
	columns, id := []*scene.Static{static}, placementOf(static)
	for next := 0; next < len(columns); next++ {
		s.near = s.scene.AppendStatics(s.near[:0], columns[next].Bounds.Inset(-gap))
		for _, i := range s.near {
			if other := &s.scene.Statics[i]; other.Key.X == id.key.X && placementOf(other) == id && !slices.Contains(columns, other) {
				columns = append(columns, other)
			}
		}
	}
	slices.SortFunc(columns, func(a, b *scene.Static) int { return a.Key.Compare(b.Key) })
	return columns
}

// In pixels. Scenery that is cut into columns and taller than lowestBuilding has walls, whatever its traits.
const lowestBuilding, widestWall = 180, 64

func (s *shapes) fit(static *scene.Static, columns []*scene.Static) shape {
	south, east := static.Traits&scene.FacesSouth != 0, static.Traits&scene.FacesEast != 0
	var bounds image.Rectangle
	for _, column := range columns {
		bounds = bounds.Union(column.Bounds)
	}
	if len(columns) > 1 && bounds.Dy() > lowestBuilding && !south && !east {
		south, east = true, true
	}
	if east && s.squash == TopDown && bounds.Dx() <= widestWall {
		return shape{slack: standOff} // a wall that runs up the screen shows mostly its top
	}
	if !south && !east {
		line := face{intercept: int(columns[0].Key.Base + columns[len(columns)-1].Key.Base)}
		return shape{upright: true, faces: [2]face{line, line}}
	}
	feet := s.outlineOf(columns, bounds)
	form := shape{upright: true, walled: true, split: int(static.Key.X)}
	switch {
	case len(feet) == 0:
		return shape{}
	case s.squash == TopDown:
		form.faces = [2]face{feet.under(0), feet.under(0)}
	case !east:
		form.faces = [2]face{feet.under(1), feet.under(1)}
	case !south:
		form.faces = [2]face{feet.under(-1), feet.under(-1)}
	default:
		form.faces, form.split = feet.corner(form.split)
	}
	return form
}
