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
	const mostSlots = 1 << 30 // so that a patched plan, which has more, can go on with the same keys
	return b.bake(b.planOnce()(), ambient, picture.NewKeys(mostSlots))
}

func (b *Baker) bake(k *plan, ambient Color, keys picture.Key) *scene.Scene {
	lit := *k.layout
	lit.Provider = &bakedArt{
		plan: k, ambient: ambient, uniformLight: newUniformLight(ambient.level()), unlit: k.layout.OnDemand().Provider, keys: keys,
		tileEffects: make([]effect, len(k.tiles)), artEffects: make([]effect, len(k.art)),
	}
	b.latest = &lit
	return &lit
}

// Discard frees the cache's room that the copies of a baked scene take. It can still be drawn. Any other scene is left alone.
func Discard(lit *scene.Scene) {
	if b, baked := lit.Provider.(*bakedArt); baked {
		b.cache.Forget(b.keys, b.slots)
	}
}

// bakedArt is a scene.Provider.
type bakedArt struct {
	*plan
	ambient                 Color
	uniformLight            *uniformLight
	unlit                   scene.Provider
	keys                    picture.Key // by slot
	tileEffects, artEffects []effect    // by id
	tile                    framebuf.Surface
}

// effect is what the lights do to a use, under one ambient.
type effect uint8

const (
	unmeasured effect = iota
	ambientOnly
	steady
	flickering
)

func (b *bakedArt) TileTimeline(id scene.TileID) scene.Timeline {
	return b.timeline(&b.tiles[id], &b.tileEffects[id], b.layout.Tiles[id].Timeline)
}

func (b *bakedArt) ArtTimeline(id scene.ArtID) scene.Timeline {
	return b.timeline(&b.art[id], &b.artEffects[id], b.layout.Art[id].Timeline)
}

func (b *bakedArt) timeline(u *use, l *effect, own scene.Timeline) scene.Timeline {
	if u.leader != 0 && !own.Animated() && b.measure(u, l, false) == flickering {
		return b.loopOf(u).timeline
	}
	return own
}

func (b *bakedArt) Tile(id scene.TileID, phase int) *framebuf.Surface {
	tile, size := b.layout.Tiles[id], b.layout.BlockSize
	u, frame, set := b.choose(b.tiles, int(id), &b.tileEffects[id], tile.Animated(), phase)
	if u == nil {
		return b.unlit.Tile(id, frame)
	}
	pixels, baked := b.cache.Pixels(b.keyOf(u, frame+set), size.X*size.Y)
	b.tile = framebuf.Surface{Pix: pixels, Stride: size.X, Rect: image.Rectangle{Max: size}}
	if !baked {
		if b.tileEffects[id] == flickering && tile.Frames == nil {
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

func (b *bakedArt) Sprite(id scene.ArtID, phase int) rleasm.Sprite {
	art := b.layout.Art[id]
	u, frame, set := b.choose(b.art, int(id), &b.artEffects[id], art.Animated(), phase)
	if u == nil {
		return art.Frame(frame)
	}
	key := b.keyOf(u, frame+set)
	lit, baked := b.cache.Frame(key)
	if !baked {
		if b.artEffects[id] == flickering && art.Frames == nil {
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

// originalOf names the lazy picture from which the sets of a flickering use are copied, within a moment of each other.
func (b *bakedArt) originalOf(u *use) picture.Key {
	return b.keys + picture.Key(u.slot) + picture.Fleeting
}

// keyOf names one of a use's copies.
func (b *bakedArt) keyOf(u *use, which int) picture.Key {
	return b.keys + picture.Key(int(u.slot)+which)
}

// choose returns the use whose copy shows in a phase, or nil if the original does. One of frame and set is 0.
func (b *bakedArt) choose(uses []use, id int, l *effect, animated bool, phase int) (u *use, frame, set int) {
	switch u = &uses[id]; b.measure(u, l, animated) {
	case flickering:
		return u, 0, b.loopOf(u).order[phase]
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

func (b *bakedArt) paint(light *lattice, at image.Point, pixels []uint16) {
	if light == nil {
		b.uniformLight.paint(pixels)
	} else {
		light.paint(at, pixels)
	}
}

// measure fills in a use's effect, the first time.
func (b *bakedArt) measure(u *use, l *effect, animated bool) effect {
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
	for set := 1; u.leader != 0 && !animated && set < b.loopOf(u).sets && *l != flickering; set++ {
		if other := b.lightOn(u, set, animated); !slices.EqualFunc(other.points, first.points, alike) {
			*l = flickering
		} else if !other.all(b.ambient.level().pack()) {
			*l = steady
		}
	}
	return *l
}

// lightOn returns the light on a use in one set of its loop, or nil if no light is
// near. That of the first set lasts until it is asked for again, and likewise any other's.
func (b *bakedArt) lightOn(u *use, set int, animated bool) *lattice {
	if !u.nearLight() {
		return nil
	}
	f, l, of := b.field, &b.lattices[min(set, 1)], sampling{u, set, b.ambient}
	if l.of == of {
		return l
	}
	b.findLights(u)
	l.of = of
	base, leader, form := b.ambient.level(), b.loopOf(u), &b.forms[u.form]
	l.sample(u.area(), u.corner(), func(p image.Point) level {
		sum := base
		for _, i := range b.near {
			s := &f.sources[i]
			state := &s.sets[set]
			if animated || s.flickerLoop != leader {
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
