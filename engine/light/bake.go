package light

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// Bake returns the scene as it is lit. Each picture that a light reaches is
// replaced by a copy of its own, animated if the light flickers. The uses of any
// other share one copy in the ambient colour, or the original if that is White.
// The work is left until they are drawn.
func (b *Baker) Bake(ambient Color) *scene.Scene {
	k := b.planOnce()()
	lit := *k.layout
	lit.Provider = &shader{
		plan: k, ambient: ambient, wash: newWash(ambient.level()), unlit: k.layout.OnDemand().Provider, keys: picture.NewKeys(k.slots),
		tileLooks: make([]look, len(k.tiles)), artLooks: make([]look, len(k.art)),
	}
	b.latest = &lit
	return &lit
}

// Discard frees the cache's room that the copies of a baked scene take. It can still be drawn. Any other scene is left alone.
func Discard(lit *scene.Scene) {
	if b, baked := lit.Provider.(*shader); baked {
		b.cache.Forget(b.keys, b.slots)
	}
}

// shader is a scene.Provider.
type shader struct {
	*plan
	ambient             Color
	wash                *wash
	unlit               scene.Provider
	keys                picture.Key // by slot
	tileLooks, artLooks []look      // by id
	tile                framebuf.Surface
}

// look is what the lights do to a use, under one ambient.
type look uint8

const (
	unmeasured look = iota
	ambientOnly
	steady
	wavering
)

func (b *shader) TileTimeline(id scene.TileID) scene.Timeline {
	return b.timeline(&b.tiles[id], &b.tileLooks[id], b.layout.Tiles[id].Timeline)
}

func (b *shader) ArtTimeline(id scene.ArtID) scene.Timeline {
	return b.timeline(&b.art[id], &b.artLooks[id], b.layout.Art[id].Timeline)
}

func (b *shader) timeline(u *use, l *look, own scene.Timeline) scene.Timeline {
	if u.beat != 0 && !own.Animated() && b.measure(u, l, false) == wavering {
		return b.rhythmOf(u).timeline
	}
	return own
}

func (b *shader) Tile(id scene.TileID, phase int) *framebuf.Surface {
	tile, size := b.layout.Tiles[id], b.layout.BlockSize
	u, frame, set := b.choose(b.tiles, int(id), &b.tileLooks[id], tile.Animated(), phase)
	if u == nil {
		return b.unlit.Tile(id, frame)
	}
	pixels, baked := b.cache.Pixels(b.keyOf(u, frame+set), size.X*size.Y)
	b.tile = framebuf.Surface{Pix: pixels, Stride: size.X, Rect: image.Rectangle{Max: size}}
	if !baked {
		if b.tileLooks[id] == wavering && tile.Frames == nil {
			original, found := b.cache.Pixels(b.originalOf(u), len(pixels))
			if !found {
				tile.FrameTo(original, frame)
			}
			copy(pixels, original)
		} else {
			tile.FrameTo(pixels, frame)
		}
		light := b.lightOn(u, set, tile.Animated())
		for y := range size.Y {
			b.paint(light, image.Pt(0, y), b.tile.Row(y))
		}
	}
	return &b.tile
}

func (b *shader) Sprite(id scene.ArtID, phase int) rleasm.Sprite {
	art := b.layout.Art[id]
	u, frame, set := b.choose(b.art, int(id), &b.artLooks[id], art.Animated(), phase)
	if u == nil {
		return art.Frame(frame)
	}
	key := b.keyOf(u, frame+set)
	lit, baked := b.cache.Frame(key)
	if !baked {
		if b.artLooks[id] == wavering && art.Frames == nil {
			original, found := b.cache.Frame(b.originalOf(u))
			if !found {
				original.Sprite = art.CopyFrame(b.cache, b.originalOf(u), frame)
			}
			lit = b.cache.Add(key, original)
		} else {
			lit.Sprite = art.CopyFrame(b.cache, key, frame)
		}
		light := b.lightOn(u, set, art.Animated())
		for strip := range lit.Sprite.Strips() {
			b.paint(light, strip.At, strip.Pixels)
		}
	}
	return lit.Sprite
}

// originalOf names the lazy picture from which the sets of a wavering use are copied, within a moment of each other.
func (b *shader) originalOf(u *use) picture.Key {
	return b.keys + picture.Key(u.slot) + picture.Fleeting
}

// keyOf names one of a use's copies.
func (b *shader) keyOf(u *use, which int) picture.Key { return b.keys + picture.Key(int(u.slot)+which) }

// choose returns the use whose copy shows in a phase, or nil if the original does. One of frame and set is 0.
func (b *shader) choose(uses []use, id int, l *look, animated bool, phase int) (u *use, frame, set int) {
	switch u = &uses[id]; b.measure(u, l, animated) {
	case wavering:
		return u, 0, b.rhythmOf(u).order[phase]
	case steady:
		return u, phase, 0
	}
	if !u.kept() {
		u = &uses[u.plain]
	}
	if u.kept() || b.ambient == White && !u.nearLight() {
		return nil, phase, 0
	}
	return u, phase, 0
}

func (b *shader) paint(light *lattice, at image.Point, pixels []uint16) {
	if light == nil {
		b.wash.paint(pixels)
	} else {
		light.paint(at, pixels)
	}
}

// measure fills in a use's look, the first time.
func (b *shader) measure(u *use, l *look, animated bool) look {
	if *l != unmeasured {
		return *l
	}
	*l = ambientOnly
	first := b.lightOn(u, 0, animated)
	if first == nil {
		return *l
	}
	if !first.all(b.ambient.level().pack()) {
		*l = steady
	}
	for set := 1; u.beat != 0 && !animated && set < b.rhythmOf(u).sets && *l != wavering; set++ {
		if other := b.lightOn(u, set, animated); !slices.EqualFunc(other.points, first.points, alike) {
			*l = wavering
		} else if !other.all(b.ambient.level().pack()) {
			*l = steady
		}
	}
	return *l
}

// lightOn returns the light on a use in one set of its rhythm, or nil if no light is
// near. That of the first set lasts until it is asked for again, and likewise any other's.
func (b *shader) lightOn(u *use, set int, animated bool) *lattice {
	if !u.nearLight() {
		return nil
	}
	f, l, of := b.field, &b.lattices[min(set, 1)], sampling{u, set, b.ambient}
	if l.of == of {
		return l
	}
	b.findLights(u)
	l.of = of
	base, beat, form := b.ambient.level(), b.rhythmOf(u), &b.forms[u.form]
	l.sample(u.area(), u.corner(), func(p image.Point) level {
		sum := base
		for _, i := range b.near {
			s := &f.sources[i]
			state := &s.sets[set]
			if animated || s.rhythm != beat {
				state = &s.mean // art has one timeline, so any other flicker is held still
			}
			if strength := form.strength(f, s, state, p); strength != 0 {
				sum.add(s.Color, strength)
			}
		}
		if sum == base {
			return base
		}
		return sum.limited(b.ambient)
	})
	return l
}
