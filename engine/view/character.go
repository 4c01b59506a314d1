package view

import (
	"image"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	// forever is a time by which any action that plays once is over, in 256ths of a tick.
	forever = 1 << 30
	// sitterWidth and sleeperWidth are how far their art reaches to either side, in pixels.
	sitterWidth, sleeperWidth = 12, 48
)

// Expect has the poses made that frames will show from the latest tick to the next.
func (v *View) Expect() {
	const step = 16 // more than a walker and the camera move in a tick, in pixels
	near, here := v.Visible().Inset(-step), v.Eye().Level
	for id, doll := range v.Dolls {
		if doll == nil {
			continue
		}
		a := &v.World.Actors[id]
		if area := near.Sub(v.Mapping().Project(a.Pos)); a.Level == here && Reach.Overlaps(area) && doll.MayTouch(area) {
			doll.Layers(PoseOf(v.World, doll, a, 0))
			doll.Layers(PoseOf(v.World, doll, a, Now))
		}
	}
}

func (v *View) addCharacter(frame *scene.Frame, id world.ActorID, between int, visible image.Rectangle) {
	actor, doll := &v.World.Actors[id], v.Dolls[id]
	at := Between(actor.Prev, actor.Pos, between)
	feet := v.Mapping().Ground(at)
	if !Reach.Add(feet).Overlaps(visible) || !v.Sight.Sees(at) {
		return
	}
	who := v.World.PropOf(id)
	self := v.World.Prop(who)
	if self != nil && self.Hidden {
		return
	}
	key := scene.Key{Band: scene.Upright, Base: int32(feet.Y), X: int32(feet.X), Height: int16(at.Z), ID: uint32(id)}
	anchor, facing, moment := v.Mapping().Project(at), actor.Facing, int64(actor.ActionTicks)*Now+int64(between)
	seat := v.seatOf(who)
	asleep := seat != nil && actor.Action == world.Die
	switch {
	case asleep:
		key, facing, moment = v.Mapping().keyOn(v.World, seat, key, sleeperWidth), seat.Facing, forever
	case seat != nil:
		// The art of sitting has the seat's height in it.
		key, anchor = v.Mapping().keyOn(v.World, seat, key, sitterWidth), feet
	case doll.Template.Plain:
		anchor = v.Mapping().Project(lunged(v.World, doll, actor, at))
	case actor.Action == world.Die:
		// Whoever fell straight back from the viewer would lie upright on the screen, and seem to stand.
		if front, _ := v.Projection.Heading(image.Pt(0, 1)); facing == front {
			facing++
		}
	}
	if !asleep && !doll.MayTouch(visible.Sub(anchor)) {
		return
	}
	pose := poseAt(v.World, doll, actor, facing, moment)
	if asleep && doll.Template.Plain && v.Projection == Top && facing%4 == world.North {
		pose = paperdoll.Pose{Facing: uint8(world.South)} // seen from above, that is lying along the bed
	}
	layers := doll.Layers(pose)
	if asleep {
		body := (&scene.Mover{Layers: layers}).Bounds()
		mattress := v.Mapping().Ground(seat.Spot.Pos).Add(v.Projection.Lift(seat.Spot.Z + seat.Object.Surface))
		anchor = mattress.Sub(body.Min.Add(body.Max).Div(2))
	} else if actor.Action == world.Die && pose == poseAt(v.World, doll, actor, facing, forever) && pose.Action != 0 {
		key.Band = corpseBand
	}
	if shows(layers, visible.Sub(anchor)) {
		v.Moving = v.Moving || actor.Prev != actor.Pos
		mover := frame.Add(key, anchor, layers...)
		if mover.Fade = doll.Fade; self != nil {
			light.Apply(mover.Layers, TintOf(v.World.TintOf(self)))
		}
		v.Subjects = append(v.Subjects, Subject{Prop: who, Ground: feet})
	}
}

// lunged returns where to draw an actor whose sheet has no clip for a blow: out and back for an attack, and the other way for a shot or a hurt.
func lunged(w *world.World, doll *paperdoll.Doll, a *world.Actor, at world.Pos) world.Pos {
	const ticks = 8
	var stride world.Unit // in each tick
	switch a.Action {
	case world.Attack:
		stride = world.CellSize / 16
	case world.Shoot, world.Hurt:
		stride = -world.CellSize / 32
	default:
		return at
	}
	if clip, _ := ClipOf(w, doll.Template, a.Action); clip != 0 || a.ActionTicks >= ticks {
		return at
	}
	east := [paperdoll.Facings]world.Unit{0, 1, 1, 1, 0, -1, -1, -1} // by facing
	reach := stride * world.Unit(min(a.ActionTicks, ticks-a.ActionTicks))
	at.X += reach * east[a.Facing%8]
	at.Y += reach * east[(a.Facing+6)%8]
	return at
}

func (v *View) seatOf(who world.PropID) *world.Prop {
	if c := v.World.Character(who); c != nil && c.On != world.NoProp {
		if seat := v.World.Prop(c.On); seat != nil && seat.Object != nil {
			return seat
		}
	}
	return nil
}

// shows stops at the first layer that is in an area, so it seldom reads a second sprite.
func shows(layers []scene.Layer, area image.Rectangle) bool {
	for i := range layers {
		if layers[i].Sprite.Ink().Add(layers[i].Offset).Overlaps(area) {
			return true
		}
	}
	return false
}
