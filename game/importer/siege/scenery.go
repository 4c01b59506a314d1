package siege

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"github.com/sapper-engine/sapper/engine/format/siege"
	"github.com/sapper-engine/sapper/engine/scene"
)

// slicedFrame is a frame of scenery in columns. Neighbours with one depth and one face stay together.
type slicedFrame struct {
	columns []column
	rise    int // the most by which a column's pixels stand above its ground
}

type column struct {
	art    *scene.Art
	corner image.Point // in the cell
	depth  int
	face   scene.Traits
	wall   uint32 // lighting fits one plane to the columns that share this
}

func (r *resource) slice(frame int) *slicedFrame {
	if c := r.sliced[frame]; c != nil {
		return c
	}
	whole := r.layer(frame)
	if r.library.err != nil {
		return new(slicedFrame)
	}
	delete(r.sprites, frame) // only its columns are kept
	scenery, ink := &r.Scenery[frame], r.Frames[frame].Ink
	depths := scenery.Depths
	if depths == nil {
		depths = lowestPixels(whole)
	}
	depthAt := func(x int) int {
		if i := x / siege.CellWidth; i < len(depths) {
			return depths[i]
		}
		return 0
	}
	faceAt := func(x int) scene.Traits { return faceOf(scenery.LightPoints, x/siege.CellWidth) }
	c := &slicedFrame{rise: math.MinInt32}
	for left, right := ink.Min.X/siege.CellWidth*siege.CellWidth, 0; left < ink.Max.X; left = right {
		for right = left; right < ink.Max.X && depthAt(right) == depthAt(left) && faceAt(right) == faceAt(left); {
			right += siege.CellWidth
		}
		part := image.Rect(left, ink.Min.Y, right, ink.Max.Y).Intersect(ink)
		if sprite := whole.Sprite.Crop(part.Sub(ink.Min)); !sprite.Ink().Empty() {
			c.add(column{art: scene.StillArt(sprite), corner: part.Min, depth: depthAt(left), face: faceAt(left)})
			c.rise = max(c.rise, depthAt(left)-part.Min.Y-sprite.Ink().Min.Y)
		}
	}
	r.sliced[frame] = c
	return c
}

// lowestPixels gives the depths of scenery that has none of its own.
func lowestPixels(whole scene.Layer) []int {
	depths := make([]int, (whole.Offset.X+whole.Sprite.Size().X)/siege.CellWidth+1)
	for run := range whole.Sprite.Runs() {
		run = run.Add(whole.Offset)
		for i := run.Min.X / siege.CellWidth; i <= (run.Max.X-1)/siege.CellWidth; i++ {
			depths[i] = max(depths[i], run.Max.Y)
		}
	}
	return depths
}

// add starts a new wall wherever the face changes. A column with none is a cut-out by itself.
func (c *slicedFrame) add(next column) {
	if n := len(c.columns); n > 0 {
		if next.wall = c.columns[n-1].wall; next.face == 0 || next.face != c.columns[n-1].face {
			next.wall++
		}
	}
	c.columns = append(c.columns, next)
}

// faceOf finds a column's front from the line that it stands on. That of an isometric wall falls or rises by 8 pixels.
func faceOf(points []int, column int) scene.Traits {
	const least = 5
	switch {
	case column+1 >= len(points):
	case points[column+1]-points[column] >= least:
		return scene.FacesSouth
	case points[column]-points[column+1] >= least:
		return scene.FacesEast
	}
	return 0
}

// snapped returns where Siege puts scenery: on the corner of a cell.
func snapped(at image.Point) image.Point {
	return image.Pt(at.X&^(siege.CellWidth-1), at.Y&^(siege.CellHeight-1))
}

// placeColumns adds one frame of a static object or a door. index is the object's number in the level.
func (b *builder) placeColumns(index int, art *resource, frame int, when scene.Condition) error {
	if !art.has(frame) {
		return fmt.Errorf("%s has no frame %d", art.Name, frame)
	}
	if b.columns += art.Size.X/siege.CellWidth + 1; b.columns > maxColumns {
		return fmt.Errorf("the scenery has more than %d columns", maxColumns)
	}
	o, c := &b.Objects[index], art.slice(frame)
	p := scene.Placement{Band: scene.Upright, When: when}
	if c.rise+o.Z <= 0 && !art.Upright {
		p.Band = scene.Flat // nobody can be behind it, so shadows may fall on it
	}
	var traits scene.Traits
	if opens := cmp.Or(o.XRay, &art.Scenery[frame].XRay); *opens {
		traits = scene.Opens
	}
	corner := snapped(o.At).Sub(image.Pt(0, art.Size.Y)).Add(b.origin)
	for _, column := range c.columns {
		p.Art, p.Anchor = column.art, b.anchor(index, corner.Y+column.depth+o.Z)
		p.Offset = corner.Add(column.corner).Sub(p.Anchor)
		if p.ID, p.Traits = column.wall, traits; art.Upright {
			p.Traits |= column.face
		}
		b.output.Static(p)
	}
	return nil
}

// anchor stands an object on a base line. Siege paints those of one line in the level's
// order, and a key's x is what comes next, so that holds the object's number. It is far
// to the left of the map, so that characters on the line come after.
func (b *builder) anchor(index, base int) image.Point { return image.Pt(index-1<<20, base) }

func (b *builder) placeStatic(index int, art *resource) error {
	o := &b.Objects[index]
	if err := b.placeColumns(index, art, o.Frame, b.switches.roof(o.Filter)); err != nil || !o.Solid {
		return err
	}
	foot := snapped(o.At)
	b.solid.add(art.Scenery[o.Frame].Collision, art.Size, foot)
	b.opaque.add(art.Scenery[o.Frame].Sight, art.Size, foot)
	return nil
}
