package worldview

import (
	"fmt"
	"image"
	"maps"
	"slices"

	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/rleasm"
)

// putAside are the slots that a sleeper leaves empty.
var putAside = [...]string{"weapon", "shield"}

// role is how the tenant of an actor's slot is dressed.
type role struct {
	id      world.PropID
	outfit  string
	asleep  bool
	wanted  int // the world's tick when it last was
	worn    []*world.Object
	dressed [view.Projections]*outfit.Character // nil if the outfit is at fault
	current [view.Projections]bool
}

// cast is a level's Cast. The hero always has a doll.
func (t *Presenter) cast(p view.Projection, dolls []*paperdoll.Doll, near image.Rectangle) error {
	actors := t.world.Actors
	clear(dolls)
	for id := range actors[:min(len(actors), len(dolls))] {
		if a := &actors[id]; world.ActorID(id) == level.Hero || a.Level == t.levelID && p.Project(a.Pos).In(near) {
			if c := t.dressed(t.world.PropOf(world.ActorID(id)), p); c != nil {
				dolls[id] = c.Doll
			}
		}
	}
	t.dismiss()
	return t.nextFault()
}

// linger is how many ticks a character's art is kept after it was last wanted.
const linger = 200

// dismiss lets go of the art of those who have been away for a while.
func (t *Presenter) dismiss() {
	gone := false
	for id := range t.roles {
		if r := &t.roles[id]; r.id != world.NoProp && t.world.Ticks-r.wanted > linger {
			*r, gone = role{}, true
		}
	}
	if gone {
		t.dropUnworn()
	}
}

func (t *Presenter) dropUnworn() {
	for p, clothes := range t.wardrobes {
		var dolls []*paperdoll.Doll
		for id := range t.roles {
			if c := t.roles[id].dressed[p]; c != nil {
				dolls = append(dolls, c.Doll)
			}
		}
		if clothes != nil {
			clothes.KeepOnly(dolls...)
		}
	}
}

// Dressed returns a character as it is dressed now, in the isometric view, or nil
// if there is no such character or its outfit is at fault. The caller must not
// change it, and loads what it draws with Doll.Prepare.
func (t *Presenter) Dressed(id world.PropID) *outfit.Character { return t.dressed(id, view.Iso) }

func (t *Presenter) dressed(id world.PropID, p view.Projection) *outfit.Character {
	c := t.world.Character(id)
	if c == nil {
		return nil
	}
	actor, _ := id.Actor()
	r := &t.roles[actor]
	if r.id != id {
		*r = role{id: id}
	}
	r.wanted = t.world.Ticks
	var room [32]*world.Object
	worn, asleep := t.appendWorn(room[:0], id), c.On != world.NoProp && t.world.Actors[actor].Action == world.Die
	if r.outfit != c.Outfit || r.asleep != asleep || !slices.Equal(worn, r.worn) {
		r.outfit, r.asleep, r.worn, r.current = c.Outfit, asleep, append(r.worn[:0], worn...), [view.Projections]bool{}
	}
	if !r.current[p] {
		r.current[p] = true
		if err := t.dress(r, p); err != nil {
			t.report(fmt.Errorf("dressing %s: %w", c.Name, err))
		}
	}
	return r.dressed[p]
}

func (t *Presenter) appendWorn(worn []*world.Object, who world.PropID) []*world.Object {
	t.contents = t.world.AppendContents(t.contents[:0], who)
	for _, id := range t.contents {
		if p := t.world.Prop(id); p.Where == world.Worn && !p.Hidden && p.Object.Look.Wears != "" {
			worn = append(worn, p.Object)
		}
	}
	return worn
}

// dress keeps the role's Character, so that those who hold it see the change. It puts on all that it can.
func (t *Presenter) dress(r *role, p view.Projection) error {
	look, err := t.outfitOf(r.id, r.outfit)
	if look == nil {
		r.dressed[p] = nil
		return err
	}
	if r.dressed[p] == nil {
		r.dressed[p], err = t.wardrobes[p].Dress(*look)
	} else {
		err = r.dressed[p].Change(*look)
	}
	if err != nil || !r.dressed[p].Template().Layered() {
		return err
	}
	for _, object := range r.worn {
		if fault := r.dressed[p].Wear(object.Look.Wears, object.Look.Dye); fault != nil && err == nil {
			err = fmt.Errorf("object %q: %w", object.ID, fault)
		}
	}
	if r.asleep {
		for _, slot := range putAside {
			r.dressed[p].Remove(slot)
		}
	}
	return err
}

// outfitOf returns an error only the first time that a file fails.
func (t *Presenter) outfitOf(id world.PropID, file string) (*outfit.Outfit, error) {
	if id == world.Hero && t.look != nil {
		return t.look, nil
	}
	if _, read := t.outfits[file]; !read {
		t.outfits[file] = nil
		c, err := t.wardrobes[view.Iso].Load(file)
		if err != nil {
			return nil, err
		}
		outfit := c.Outfit()
		t.outfits[file] = &outfit
	}
	return t.outfits[file], nil
}

// SetLook replaces the hero's outfit, over which worn props show. After an error the old one remains.
func (t *Presenter) SetLook(o outfit.Outfit) error {
	c, err := t.wardrobes[view.Iso].Dress(o)
	if err != nil {
		return err
	}
	o = c.Outfit()
	t.look, t.roles[level.Hero].current = &o, [view.Projections]bool{}
	return nil
}

// Look returns a copy of the hero's outfit, without what is worn. It is zero if the outfit is at fault.
func (t *Presenter) Look() outfit.Outfit {
	if hero := t.world.Character(world.Hero); hero != nil {
		outfit, err := t.outfitOf(world.Hero, hero.Outfit)
		if t.report(err); outfit != nil {
			o := *outfit
			o.Wear, o.Dyes, o.Parts = slices.Clone(o.Wear), maps.Clone(o.Dyes), maps.Clone(o.Parts)
			return o
		}
	}
	return outfit.Outfit{}
}

// Outfits returns where the isometric clothes come from.
func (t *Presenter) Outfits() *outfit.Library { return t.wardrobes[view.Iso] }

// Portrait returns a character's portrait, or the empty sprite if it has none.
func (t *Presenter) Portrait(id world.PropID) rleasm.Sprite {
	c := t.Dressed(id)
	if c == nil {
		return rleasm.Sprite{}
	}
	portrait, err := c.Portrait()
	t.report(err)
	return portrait
}
