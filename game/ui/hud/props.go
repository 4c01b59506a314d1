package hud

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
)

// props answers the interface's questions about the things and the characters of a world.
type props struct {
	world   *world.World
	scratch []world.PropID
}

// hero returns the hero's body.
func (q *props) hero() *world.Actor { return &q.world.Actors[0] }

// thing returns a prop that is an object, or nil.
func (q *props) thing(id world.PropID) *world.Prop {
	if p := q.world.Prop(id); p != nil && p.Object != nil {
		return p
	}
	return nil
}

// name returns what the player calls a prop. It is blank for one that has gone.
func (q *props) name(id world.PropID) string {
	if c := q.world.Character(id); c != nil {
		return ui.Capitalised(c.Name)
	}
	if p := q.thing(id); p != nil {
		return ui.Capitalised(q.world.NameOf(id))
	}
	if p := q.world.Prop(id); p != nil && p.Egg != nil && p.Egg.Kind == world.WayEgg {
		if to, leads := q.beyond(id); leads {
			return q.world.Defs.Maps[to.Level].Title
		}
	}
	return ""
}

// title is name with the count, and tells a corpse from the living.
func (q *env) title(id world.PropID) string {
	if c := q.world.Character(id); c != nil && c.Dead {
		return q.Theme.Sprintf("%s (dead)", q.name(id))
	}
	if p := q.thing(id); p != nil && p.Count() > 1 {
		return q.name(id) + " ×" + strconv.Itoa(p.Count())
	}
	return q.name(id)
}

// contents returns what a prop holds in plain sight, if it passes a test.
func (q *props) contents(holder world.PropID, test func(*world.Prop) bool) []world.PropID {
	return slices.DeleteFunc(q.world.AppendContents(nil, holder), func(id world.PropID) bool {
		p := q.world.Prop(id)
		return p.Hidden || p.Object == nil || !test(p)
	})
}

// holdings lists all that the hero holds, at any depth. The list lasts until scratch is next used.
func (q *props) holdings() []world.PropID {
	q.scratch = q.world.AppendContents(q.scratch[:0], world.Hero)
	for i := 0; i < len(q.scratch); i++ {
		q.scratch = q.world.AppendContents(q.scratch, q.scratch[i])
	}
	return q.scratch
}

// total counts the hero's holdings whose object passes a test.
func (q *props) total(test func(*world.Object) bool) (n int) {
	for _, id := range q.holdings() {
		if p := q.thing(id); p != nil && test(p.Object) {
			n += p.Count()
		}
	}
	return n
}

// stock is the things of the hero's that have some trait.
type stock struct {
	strongest     world.PropID // NoProp if there is none
	alike, others int          // how many are of its kind, and how many are not
}

func (s stock) total() int { return s.alike + s.others }

// figure goes with the picture of the strongest, so it counts the other kinds apart: 1+5.
func (s stock) figure() string {
	if s.others == 0 {
		return strconv.Itoa(s.alike)
	}
	return fmt.Sprintf("%d+%d", s.alike, s.others)
}

func (q *props) stock(trait string) (s stock) {
	var kind *world.Object
	for _, id := range q.holdings() {
		switch p := q.thing(id); {
		case p == nil || !supplies(p.Object, trait):
		case p.Object == kind:
			s.alike += p.Count()
		case kind == nil || p.Object.Traits[trait].Int > kind.Traits[trait].Int:
			kind, s = p.Object, stock{id, p.Count(), s.total()}
		default:
			s.others += p.Count()
		}
	}
	return s
}

// supplies reports whether an object has a trait, and is not a skill.
func supplies(o *world.Object, trait string) bool { return o.Traits[trait].Int != 0 && !o.Skill }

func isCarried(p *world.Prop) bool { return p.Where == world.Carried }
func isWorn(p *world.Prop) bool    { return p.Where == world.Worn }
func isKnown(p *world.Prop) bool   { return p.Where == world.Known }
func isGoods(p *world.Prop) bool   { return !isKnown(p) }
func heroWears(p *world.Prop) bool { return isWorn(p) && p.Holder == world.Hero }

// outermost returns the prop on the map that holds another, or that one itself.
func (q *props) outermost(id world.PropID) world.PropID {
	for p := q.world.Prop(id); p != nil && p.Where != world.OnMap; p = q.world.Prop(id) {
		id = p.Holder
	}
	return id
}

// receives reports whether a prop is a character or a container.
func (q *props) receives(id world.PropID) bool {
	p := q.thing(id)
	return q.world.Character(id) != nil || p != nil && p.Object.Holds > 0
}

// emptyCorpse reports whether a prop is a corpse with nothing to take.
func (q *props) emptyCorpse(id world.PropID) bool {
	c := q.world.Character(id)
	var room [16]world.PropID
	return c != nil && c.Dead && !slices.ContainsFunc(q.world.AppendContents(room[:0], id), func(inside world.PropID) bool { return isGoods(q.world.Prop(inside)) })
}

func (q *props) hostile(c *world.Character) bool {
	return c.ID != world.Hero && !c.Dead && (c.Foe == world.Hero || q.world.Hostile(c.ID, world.Hero))
}

// squaredDistance is from the hero to the middle of a prop, or of the nearest cell of a large one.
func (q *props) squaredDistance(id world.PropID) int {
	from, to := q.hero().Pos, q.world.Locate(id).Pos
	if cells := q.world.Footprint(id); cells.Dx() > 1 || cells.Dy() > 1 {
		to = world.Cell(ui.Confine(image.Pt(1, 1), image.Point(from.Cell()), cells).Min).Centre()
	}
	dx, dy := int(to.X-from.X), int(to.Y-from.Y)
	return dx*dx + dy*dy
}

// propDigest covers a prop's name, icon and count.
func (q *props) propDigest(id world.PropID) ui.Digest {
	p := q.world.Prop(id)
	if p == nil {
		return 0
	}
	d := ui.Digest(1).Mix(ui.Digest(id)).Int(int(p.Aspect), int(p.D3()), int(p.Where))
	if p.Hidden {
		d++
	}
	if c := q.world.Character(id); c != nil && c.Dead {
		d += 2
	}
	if p.Object != nil {
		d = d.Text(p.Object.ID)
	}
	return d
}

// contentsDigest covers all that a prop holds directly.
func (q *props) contentsDigest(holder world.PropID) (d ui.Digest) {
	q.scratch = q.world.AppendContents(q.scratch[:0], holder)
	for _, id := range q.scratch {
		d = d.Mix(q.propDigest(id))
	}
	return d
}

// spelled turns an id into words.
func spelled(id string) string { return ui.Capitalised(strings.ReplaceAll(id, "_", " ")) }
