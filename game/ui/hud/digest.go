package hud

import "github.com/sapper-engine/sapper/engine/sim/world"

// digest sums up what a picture shows, so that a change is noticed without allocating.
type digest uint64

func (d digest) number(n int) digest {
	d = (d ^ digest(n) + 1) * 0x9E3779B97F4A7C15
	return d ^ d>>29
}

func (d digest) id(id world.PropID) digest { return d.number(id.Slot()).number(int(id >> 32)) }

func (d digest) text(s string) digest {
	for i := range len(s) {
		d = d.number(int(s[i]))
	}
	return d.number(len(s))
}

// prop covers the name, icon and count.
func (d digest) prop(p *world.Prop) digest {
	if p == nil {
		return d.number(0)
	}
	if p.Object != nil {
		d = d.text(p.Object.ID)
	}
	return d.id(p.ID).number(int(p.Aspect)<<24 | int(p.D3())<<8 | int(p.Where))
}

// stats does not depend on the map's order.
func (d digest) stats(stats map[string]int) digest {
	for name, n := range stats {
		d += digest(0).text(name).number(n)
	}
	return d.number(len(stats))
}

// keyed covers the names of the keys.
func (h *HUD) keyed(d digest) digest {
	for _, b := range h.Devices.Bindings() {
		d = d.number(int(b.Keys[0])<<20 | int(b.Keys[1])<<8 | int(b.Button))
	}
	return d.text(h.Devices.cancelName())
}

// held covers all that a prop holds directly.
func (h *HUD) held(d digest, holder world.PropID) digest {
	h.scratch = h.world.AppendContents(h.scratch[:0], holder)
	for _, id := range h.scratch {
		d = d.prop(h.world.Prop(id))
	}
	return d.number(len(h.scratch))
}
