package worldview

import (
	"cmp"
	"fmt"
	"image"
	"io/fs"
	"slices"

	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/rleasm"
)

const (
	// keptTicks is how long a character's art is kept after it was last wanted.
	keptTicks = 200
)

// sleepersEmpty are the slots that a sleeper leaves empty.
var sleepersEmpty = [...]string{"weapon", "shield"}

// dolls dresses the characters of a world in their outfits and in the props that they wear.
type dolls struct {
	fsys     fs.FS
	world    *world.World
	pictures *picture.Cache
	faults   *faults
	// interfaceView is the one whose art the interface shows, whichever the level is in.
	interfaceView view.Projection

	libraries [view.Projections]*outfit.Library // each is opened when it is needed
	outfits   map[string]*outfit.Outfit         // by file; nil if it cannot be read
	heroLook  *outfit.Outfit                    // if it has been set
	wearers   [world.MaxCharacters]wearer       // by world.ActorID
	contents  []world.PropID                    // scratch space
}

// wearer is how the character in an actor's slot is dressed.
type wearer struct {
	id      world.PropID
	outfit  string
	asleep  bool
	wanted  int // the world's tick when it last was
	worn    []*world.Object
	dressed [view.Projections]*outfit.Character // nil if the outfit is at fault
	current [view.Projections]bool
}

// begin makes ready for a level in a projection, and lets go of everyone's art but the hero's.
func (d *dolls) begin(p view.Projection) (err error) {
	if d.libraries[p] == nil {
		if d.libraries[p], err = outfit.Open(d.fsys, p); err != nil {
			return err
		}
		d.libraries[p].Pictures = d.pictures
	}
	clear(d.wearers[level.Hero+1:])
	d.dropUnworn()
	return nil
}

// dressNear is a level.View's Dress.
func (d *dolls) dressNear(dolls []*paperdoll.Doll, p view.Mapping, on world.LevelID, near image.Rectangle) error {
	actors := d.world.Actors
	clear(dolls)
	for id := range world.ActorID(min(len(actors), len(dolls))) {
		if a := &actors[id]; id == level.Hero || a.Level == on && p.Project(a.Pos).In(near) {
			if c := d.dressedIn(p.Projection, d.world.PropOf(id)); c != nil {
				dolls[id] = c.Doll
			}
		}
	}
	gone := false
	for id := range d.wearers {
		if w := &d.wearers[id]; w.id != world.NoProp && d.world.Ticks-w.wanted > keptTicks {
			*w, gone = wearer{}, true
		}
	}
	if gone {
		d.dropUnworn()
	}
	return d.faults.next()
}

func (d *dolls) dropUnworn() {
	for p, library := range d.libraries {
		var dolls []*paperdoll.Doll
		for id := range d.wearers {
			if c := d.wearers[id].dressed[p]; c != nil {
				dolls = append(dolls, c.Doll)
			}
		}
		if library != nil {
			library.KeepOnly(dolls...)
		}
	}
}

// Dressed returns a character as it is dressed now, for the interface, or nil if there is no such
// character or its outfit is at fault. The caller must not change it, and loads what it draws with Doll.Prepare.
func (d *dolls) Dressed(id world.PropID) *outfit.Character { return d.dressedIn(d.interfaceView, id) }

func (d *dolls) dressedIn(p view.Projection, id world.PropID) *outfit.Character {
	c := d.world.Character(id)
	if c == nil {
		return nil
	}
	actor, _ := id.Actor()
	w := &d.wearers[actor]
	if w.id != id {
		*w = wearer{id: id}
	}
	w.wanted = d.world.Ticks
	var room [32]*world.Object
	worn, asleep := d.appendWorn(room[:0], id), c.On != world.NoProp && d.world.Actors[actor].Action == world.Die
	file := cmp.Or(d.world.Costume(id), c.Outfit)
	if w.outfit != file || w.asleep != asleep || !slices.Equal(worn, w.worn) {
		w.outfit, w.asleep, w.worn, w.current = file, asleep, append(w.worn[:0], worn...), [view.Projections]bool{}
	}
	if !w.current[p] {
		w.current[p] = true
		if err := d.dress(w, p); err != nil {
			d.faults.add(fmt.Errorf("dressing %s: %w", c.Name, err))
		}
	}
	return w.dressed[p]
}

func (d *dolls) appendWorn(worn []*world.Object, who world.PropID) []*world.Object {
	d.contents = d.world.AppendContents(d.contents[:0], who)
	for _, id := range d.contents {
		if p := d.world.Prop(id); p.Where == world.Worn && !p.Hidden && p.Object.Look.Wears != "" {
			worn = append(worn, p.Object)
		}
	}
	return worn
}

// dress keeps the wearer's Character, so that those who hold it see the change. It puts on all that it can.
func (d *dolls) dress(w *wearer, p view.Projection) error {
	look, err := d.outfitOf(w.id, w.outfit)
	switch {
	case look == nil:
		w.dressed[p] = nil
		return err
	case w.dressed[p] == nil:
		w.dressed[p], err = d.libraries[p].Dress(*look)
	default:
		err = w.dressed[p].Change(*look)
	}
	c := w.dressed[p]
	if err != nil || !c.Template().Layered() {
		return err
	}
	for _, object := range w.worn {
		if fault := c.Wear(object.Look.Wears, object.Look.Dye); fault != nil && err == nil {
			err = fmt.Errorf("object %q: %w", object.ID, fault)
		}
	}
	if w.asleep {
		for _, slot := range sleepersEmpty {
			c.Remove(slot)
		}
	}
	return err
}

// outfitOf returns an error only the first time that a file fails.
func (d *dolls) outfitOf(id world.PropID, file string) (*outfit.Outfit, error) {
	if id == world.Hero && d.heroLook != nil && file != d.world.Costume(id) {
		return d.heroLook, nil
	}
	if _, read := d.outfits[file]; !read {
		d.outfits[file] = nil
		c, err := d.Outfits().Load(file)
		if err != nil {
			return nil, err
		}
		d.outfits[file] = new(c.Outfit())
	}
	return d.outfits[file], nil
}

// SetLook replaces the hero's outfit, over which worn props show. After an error the old one remains.
func (d *dolls) SetLook(o outfit.Outfit) error {
	c, err := d.Outfits().Dress(o)
	if err == nil {
		d.heroLook, d.wearers[level.Hero].current = new(c.Outfit()), [view.Projections]bool{}
	}
	return err
}

// Look returns a copy of the hero's outfit, without what is worn. It is zero if the outfit is at fault.
func (d *dolls) Look() outfit.Outfit {
	if hero := d.world.Character(world.Hero); hero != nil {
		look, err := d.outfitOf(world.Hero, hero.Outfit)
		if d.faults.add(err); look != nil {
			return look.Clone()
		}
	}
	return outfit.Outfit{}
}

// Outfits returns where the clothes that the interface shows come from.
func (d *dolls) Outfits() *outfit.Library { return d.libraries[d.interfaceView] }

// Portrait returns a character's outfit.Character.Likeness. It is valid until the next Display.Tick.
func (d *dolls) Portrait(id world.PropID) rleasm.Sprite {
	c := d.Dressed(id)
	if c == nil {
		return rleasm.Sprite{}
	}
	who, person := d.world.Character(id), ""
	if who.Person != nil {
		person = who.Person.ID
	}
	portrait, err := c.Likeness(person, cmp.Or(d.world.Costume(id), who.Outfit))
	d.faults.add(err)
	return portrait
}
