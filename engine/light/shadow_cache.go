package light

import (
	"hash/maphash"
	"slices"
	"unsafe"

	"github.com/sapper-engine/sapper/engine/scene"
)

// generationBytes is half of the cache's budget.
const generationBytes = 1 << 20

// shadowCache has two generations. When the young one is full the old one is
// dropped, so what is in use survives and the rest goes without bookkeeping.
type shadowCache struct {
	young, old map[shadowKey]*cachedShadow
	bytes      int // in young
}

type shadowKey struct {
	body  uint64 // a hash of the sprites
	throw throw
}

type cachedShadow struct {
	body   []scene.Layer
	shadow scene.Layer
}

var bodySeed = maphash.MakeSeed()

func (c *shadowCache) get(body []scene.Layer, t throw, r *raster) scene.Layer {
	key := shadowKey{throw: t}
	for i := range body {
		key.body = key.body*31 + maphash.Comparable(bodySeed, body[i].Sprite)
	}
	if entry := c.young[key]; entry.isOf(body) {
		return entry.shadow
	}
	entry := c.old[key]
	if !entry.isOf(body) {
		entry = &cachedShadow{body: slices.Clone(body), shadow: r.cast(body, t)}
	}
	if c.young == nil || c.bytes >= generationBytes {
		c.young, c.old, c.bytes = map[shadowKey]*cachedShadow{}, c.young, 0
	}
	c.young[key] = entry
	c.bytes += entry.shadow.Sprite.Bytes() + len(body)*int(unsafe.Sizeof(scene.Layer{}))
	return entry.shadow
}

func (e *cachedShadow) isOf(body []scene.Layer) bool {
	return e != nil && slices.EqualFunc(e.body, body, func(a, b scene.Layer) bool { return a.Sprite == b.Sprite && a.Offset == b.Offset })
}
