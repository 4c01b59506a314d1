package plan

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/game/wardrobe"
)

// StrollSpeed is the pace of those who roam, in world units a tick.
const StrollSpeed = 15

// person is a Person as written.
type person struct {
	Who    string
	At     point
	Facing string // south if unset
	Does   string // an action, on the spot; stand if unset
	Roam   int    // in cells
}

// Person is a character's name, and how it starts.
type Person struct {
	Character string
	world.Actor
}

func (b *builder) placePeople() error {
	for i, p := range b.People {
		facing := slices.Index(wardrobe.FacingNames[:], cmp.Or(p.Facing, "south"))
		if facing < 0 {
			return b.doc.Errorf(fmt.Sprintf("people.%d", i), "facing %q is not one of %s", p.Facing, strings.Join(wardrobe.FacingNames[:], ", "))
		}
		action := slices.Index(wardrobe.ActionNames[:], cmp.Or(p.Does, "stand"))
		if action < 0 {
			return b.doc.Errorf(fmt.Sprintf("people.%d", i), "action %q is not one of %s", p.Does, strings.Join(wardrobe.ActionNames[:], ", "))
		}
		actor := world.Actor{Pos: p.At.pos(), Facing: world.Facing(facing), Action: world.Action(action)}
		if p.Roam > 0 {
			actor.Speed, actor.Roam = StrollSpeed, p.Roam
		}
		b.people = append(b.people, Person{p.Who, actor})
		b.claim(oneCell(image.Point(actor.Pos.Cell())), stance{Open: true}, strewn)
	}
	return nil
}
