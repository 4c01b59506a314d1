package light

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
)

const (
	maxShadows = 8
	// faintest is the least alpha worth drawing: less is lost in the ground's texture.
	faintest = 24
	// A shadow's length is a number of lengthSteps of its caster's height.
	lengthSteps       = 8
	shortest, longest = lengthSteps * 3 / 4, lengthSteps * 3 / 2
	// squat is the length for a plain sheet seen from above. Its head is often as wide as it is tall, and would lie apart from its feet.
	squat = lengthSteps / 2
)

// Shadows makes cast shadows. The zero value is ready. It belongs to one goroutine.
type Shadows struct {
	// Cache, if set, keeps the recent ones. They are then valid until its next Release.
	Cache *picture.Cache
	// Masks, if set, keeps the silhouettes of the parts. They are small and slow to make, so it is best another, and larger.
	Masks *picture.Cache

	raster raster
	parts  []*paperdoll.Part
	masks  []mask // of the parts
}

// Cast appends one layer for each light that reaches a character, up to eight.
// It may allocate, so call it in a tick and keep the layers for AddShadows.
// They owe nothing to earlier calls.
func (s *Shadows) Cast(layers []scene.Layer, f *Field, ambient Color, doll *paperdoll.Doll, pose paperdoll.Pose, feet image.Point, now time.Duration) []scene.Layer {
	first, cache := len(layers), s.Cache
	if cache == nil {
		cache = new(picture.Cache)
	}
	for _, i := range f.buckets[bucketOf(feet)] {
		from := &f.sources[i]
		strength := min(f.strengthAt(from, feet, chestHeight, now), unit) * ambient.night() / unit
		// In steps that show, so that a shadow which looks the same is not drawn again.
		alpha := strength * (blitter.Opaque + 1 - int(doll.Fade)) / (2 * unit) &^ 7
		away := f.from(from, feet)
		if alpha < faintest || away == (image.Point{}) {
			continue
		}
		t := projection{bearing: bearingOf(away), squash: f.squash}
		seen := pose // as the light sees it
		seen.Facing = uint8(int(pose.Facing)+paperdoll.Facings-(t.bearing*paperdoll.Facings+bearings/2)/bearings) % paperdoll.Facings
		s.masks = s.masks[:0]
		tall := s.height(cache, doll, seen)
		if tall <= 0 {
			continue
		}
		t.length = shadowLength(&from.Light, length(away), tall)
		if doll.Template.Plain && f.squash == TopDown {
			t.length = squat
		}
		key := picture.HashKey(picture.Mix(doll.Hash(seen), uint64(t.bearing<<16|t.length<<8|t.squash))) | picture.Fleeting
		cast, found := cache.Frame(key)
		if !found {
			cast = cache.Add(key, s.raster.cast(s.gather(cache, doll, seen), t))
		}
		shadow := scene.Layer{Sprite: cast.Sprite, Offset: cast.Offset}
		shadow.Style = blitter.Style{Mode: blitter.Silhouette, Alpha: uint8(alpha)}
		layers = append(layers, shadow)
	}
	if shadows := layers[first:]; len(shadows) > maxShadows {
		slices.SortStableFunc(shadows, func(a, b scene.Layer) int { return int(b.Style.Alpha) - int(a.Style.Alpha) })
		return layers[:first+maxShadows]
	}
	return layers
}

// height returns that of a pose. It is in the cache, which spares looking up each part.
func (s *Shadows) height(cache *picture.Cache, doll *paperdoll.Doll, pose paperdoll.Pose) int {
	kept, found := cache.Pixels(picture.HashKey(doll.Hash(pose))|picture.Fleeting, 1)
	if !found {
		kept[0] = uint16(max(-boundsOf(s.gather(cache, doll, pose)).Min.Y, 0))
	}
	return int(kept[0])
}

// gather returns the masks of a pose's parts, which it keeps until s.masks is emptied.
func (s *Shadows) gather(cache *picture.Cache, doll *paperdoll.Doll, pose paperdoll.Pose) []mask {
	cache, s.parts = cmp.Or(s.Masks, cache), doll.AppendParts(s.parts[:0], pose.Facing)
	for _, part := range s.parts[len(s.masks):] {
		key := picture.HashKey(part.Hash(pose)) // it lasts, since it is small and spares making the frame again
		m := mask(cache.Words(key))
		if m == nil {
			made := s.raster.maskOf(doll.FrameOf(part, pose))
			m, _ = cache.Pixels(key, len(made))
			copy(m, made)
		}
		s.masks = append(s.masks, m)
	}
	return s.masks
}

// shadowLength grows with the distance, and as the light gets lower. It is twice
// Siege's, within limits: our lights reach further, so its stubs would hide under the feet.
func shadowLength(l *Light, distance, tall int) int {
	q := min(l.Height*unit/tall, unit)
	k := unit - q + q*min(distance, l.Radius)/l.Radius
	return clamp((2*k*lengthSteps+unit/2)/unit, shortest, longest)
}

// AddShadows puts what Cast gave on the floor at a character's feet. id tells it from other characters.
func AddShadows(frame *scene.Frame, id uint32, feet image.Point, layers []scene.Layer) {
	for i := range layers { // as separate movers, so that less scenery has to be touched up
		frame.Add(floorKey(feet, int16(i-maxShadows), id), feet, layers[i])
	}
}
