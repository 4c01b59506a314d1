package hud

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
)

const (
	bodyWidth = 28 // about that of a character, in pixels
	// A click is for an attacker if it misses by no more pixels than these, on the ground and on anything else.
	groundSlack, propSlack = 6, 28
)

// body returns about where a character is on the screen.
func (v *viewport) body(id world.PropID, between int) image.Rectangle {
	head, _ := v.display.Above(id, between)
	feet := v.onScreen(v.world.Locate(id).Pos, between)
	return image.Rect(head.X-bodyWidth/2, head.Y, head.X+bodyWidth/2, feet.Y)
}

// meantInFight returns what a click on a prop, or on the ground if that is NoProp, is meant for.
// A near miss of an attacker is for the attacker, and the hero cannot be clicked while under attack.
// While the hero stands in a zone, a click on anything but an enemy or a fixture is a step to get away.
func (p *pointer) meantInFight(id world.PropID, at image.Point) world.PropID {
	if c := p.world.Character(id); c != nil && p.hostile(c) {
		return id
	}
	if thing := p.thing(id); p.heroInZone() && (thing == nil || !thing.Object.Fixed) {
		return world.NoProp
	}
	slack := propSlack
	if id == world.NoProp {
		slack = groundSlack
	}
	var room [16]world.PropID
	meant, least := id, -1
	for _, enemy := range p.view.appendCharacters(room[:0], p.hostile) {
		body := p.view.body(enemy, view.Now)
		near := at.In(body.Inset(-slack))
		if !near && meant != world.Hero || !p.attacking(enemy) {
			continue
		}
		off := at.Mul(2).Sub(body.Min).Sub(body.Max)
		switch distance := off.X*off.X + off.Y*off.Y; {
		case !near:
			meant = world.NoProp
		case least < 0 || distance < least:
			meant, least = enemy, distance
		}
	}
	return meant
}

// attacking reports whether an enemy has the hero for its foe, or is near enough to be about to.
func (p *pointer) attacking(enemy world.PropID) bool {
	const near = 5 * int(world.CellSize)
	return p.world.Character(enemy).Foe == world.Hero || p.squaredDistance(enemy) <= near*near
}

// heroInZone reports whether the hero stands on ground that another has marked.
func (e *env) heroInZone() bool {
	return slices.ContainsFunc(e.sim.Board.Zones, func(z prompt.Zone) bool {
		depth, _ := z.Measure(e.hero().Pos)
		return depth >= 0 && z.Owner != world.Hero && e.world.Locate(z.Owner).Level == e.hero().Level
	})
}
