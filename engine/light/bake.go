package light

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// Bake returns a lit copy of a scene. Each picture that a light reaches is
// replaced by a copy of its own, animated if the light flickers. The uses of any
// other share one copy in the ambient colour, or the original if that is White.
//
// Bake changes neither the scene nor the field, so it may run on any goroutine.
func (f *Field) Bake(unlit *scene.Scene, ambient Color) *scene.Scene {
	return unlit.Repainted(&baker{
		field: f, unlit: unlit, ambient: ambient, wash: newWash(ambient.level()), shapes: newShapes(unlit, f.squash),
		tiles: map[*scene.Tile]*scene.Tile{}, art: map[*scene.Art]*scene.Art{}, black: map[*scene.Art]bool{},
	})
}

// baker is a scene.Repainter.
type baker struct {
	field   *Field
	unlit   *scene.Scene
	ambient Color
	wash    *wash
	shapes  *shapes

	tiles map[*scene.Tile]*scene.Tile // the ambient copies
	art   map[*scene.Art]*scene.Art
	black map[*scene.Art]bool

	near     []int32
	lattices [maxSets]lattice
}

type paintFunc = func(at image.Point, pixels []uint16)

func (b *baker) Tile(tile *scene.Tile, corner image.Point) *scene.Tile {
	area := image.Rectangle{Max: b.unlit.BlockSize}.Add(corner)
	if beat, lit := b.measure(area, corner, shape{}, tile.Animated()); lit {
		out := &scene.Tile{}
		out.Timeline, out.Frames = bakeFrames(b, beat, tile.Timeline, tile.Frames, recoloredTile)
		return out
	}
	if b.ambient == White {
		return tile
	}
	if b.tiles[tile] == nil {
		b.tiles[tile] = &scene.Tile{Timeline: tile.Timeline, Frames: recolorAll(tile.Frames, recoloredTile, b.wash.paint)}
	}
	return b.tiles[tile]
}

func (b *baker) Quadrant(art *scene.Art, corner image.Point) *scene.Art {
	return b.bakeArt(art, art.Ink().Add(corner), corner, shape{})
}

func (b *baker) Static(art *scene.Art, index int) *scene.Art {
	static := &b.unlit.Statics[index]
	if static.Traits&scene.Unlit != 0 || b.isBlack(art) {
		return art
	}
	// Finding a shape is slow, so first rule out what is far from every light.
	const deepest = 256 // that a base line lies below the art on it
	around := static.Bounds
	around.Max.Y = max(around.Max.Y, int(static.Key.Base)) + deepest
	if b.near = b.field.AppendIn(b.near[:0], latticeAround(around)); len(b.near) == 0 {
		return b.ambientArt(art)
	}
	return b.bakeArt(art, static.Bounds, static.Corner, b.shapes.of(index))
}

func (b *baker) bakeArt(art *scene.Art, area image.Rectangle, corner image.Point, form shape) *scene.Art {
	beat, lit := b.measure(area, corner, form, art.Animated())
	if !lit {
		return b.ambientArt(art)
	}
	out := &scene.Art{}
	out.Timeline, out.Frames = bakeFrames(b, beat, art.Timeline, art.Frames, rleasm.Sprite.Recolored)
	return out
}

func (b *baker) ambientArt(art *scene.Art) *scene.Art {
	if b.ambient == White {
		return art
	}
	if b.art[art] == nil {
		b.art[art] = &scene.Art{Timeline: art.Timeline, Frames: recolorAll(art.Frames, rleasm.Sprite.Recolored, b.wash.paint)}
	}
	return b.art[art]
}

// isBlack finds painted shadows, which no light changes.
func (b *baker) isBlack(art *scene.Art) bool {
	black, known := b.black[art]
	if !known {
		black = !slices.ContainsFunc(art.Frames, hasColor)
		b.black[art] = black
	}
	return black
}

func hasColor(s rleasm.Sprite) bool {
	for run := range s.Strips() {
		if slices.Max(run.Pixels) != 0 {
			return true
		}
	}
	return false
}

// measure fills a lattice for each set of the rhythm that it returns, or just
// the first if that is nil. It reports whether any light falls on area.
func (b *baker) measure(area image.Rectangle, corner image.Point, form shape, animated bool) (beat *rhythm, lit bool) {
	f := b.field
	if b.near = f.AppendIn(b.near[:0], form.groundUnder(latticeAround(area))); len(b.near) == 0 {
		return nil, false
	}
	sets := 1
	if beat = b.leadingRhythm(area); beat != nil && !animated {
		sets = beat.sets
	}
	wavers := false
	for set := range sets {
		l := &b.lattices[set]
		l.sample(area, corner, func(p image.Point) level {
			sum := b.ambient.level()
			for _, i := range b.near {
				s := &f.sources[i]
				state := s.sets[set]
				if animated || s.rhythm != beat {
					state = s.inState(1) // art has one timeline, so any other flicker is held near its mean
				}
				sum.add(s.Color, form.strength(f, s, &state, p))
			}
			return sum.limited(b.ambient)
		})
		lit = lit || !l.all(b.ambient.level().pack())
		wavers = wavers || !slices.EqualFunc(l.points, b.lattices[0].points, alike)
	}
	if !wavers {
		beat = nil
	}
	return beat, lit
}

// leadingRhythm returns that of the flickering light that is nearest to the foot of area.
func (b *baker) leadingRhythm(area image.Rectangle) *rhythm {
	var beat *rhythm
	foot, nearest := image.Pt((area.Min.X+area.Max.X)/2, area.Max.Y), 0
	for _, i := range b.near {
		s := &b.field.sources[i]
		if d := length(b.field.from(s, foot)); s.rhythm != nil && (beat == nil || d < nearest) {
			beat, nearest = s.rhythm, d
		}
	}
	return beat
}

// bakeFrames lights a picture with what measure found.
func bakeFrames[T any](b *baker, beat *rhythm, timeline scene.Timeline, frames []T, recolor func(T, paintFunc) T) (scene.Timeline, []T) {
	if beat == nil {
		return timeline, recolorAll(frames, recolor, b.lattices[0].paint)
	}
	var sets [maxSets]T
	for set := range beat.sets {
		sets[set] = recolor(frames[0], b.lattices[set].paint)
	}
	phases := make([]T, len(beat.order))
	for phase, set := range beat.order {
		phases[phase] = sets[set]
	}
	return beat.timeline, phases
}

func recolorAll[T any](frames []T, recolor func(T, paintFunc) T, paint paintFunc) []T {
	out := make([]T, len(frames))
	for i, frame := range frames {
		out[i] = recolor(frame, paint)
	}
	return out
}

func recoloredTile(tile *framebuf.Surface, paint paintFunc) *framebuf.Surface {
	out := framebuf.New(tile.Rect.Dx(), tile.Rect.Dy())
	for y := range out.Rect.Dy() {
		copy(out.Row(y), tile.Row(tile.Rect.Min.Y+y))
		paint(image.Pt(0, y), out.Row(y))
	}
	return out
}
