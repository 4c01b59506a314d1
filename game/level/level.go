// Package level is a place ready to play, wherever it came from.
package level

import (
	"cmp"
	"image"

	"github.com/sapper-engine/sapper/engine/doll"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sight"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/wardrobe"
)

// Hero is the player's actor: the first added to a level.
const Hero world.ActorID = 0

// Level is a scene and the world that moves in it. Playing changes it.
type Level struct {
	Title string
	Scene *scene.Scene
	World *world.World
	Dolls []*doll.Doll // by world.ActorID
	// Player is the hero's outfit, which the equipment screen changes. Its doll
	// must be Dolls[Hero]. Nil means that the hero cannot change clothes.
	Player *wardrobe.Character
	Exits  []Exit
	Chart  *framebuf.Surface // for the minimap; see NewChart
	Limit  image.Rectangle   // the map pixels that the camera keeps to; empty means no limit
	Lights []light.Light     // like Scene, Dolls and Limit, in the isometric view; see Stage
	Sight  *sight.Map        // what blocks sight and light; nil means nothing, and is safe to ask
	// LoadTop makes the top-down view. Nil means that there is none.
	LoadTop func() (*Stage, error)

	top    *Stage
	copied int // the revision of Player that top shows
}

// Exit leads to another level.
type Exit struct {
	Name string
	Area image.Rectangle // in cells
	Open func() (*Level, error)
}

// Add puts a character in the level.
func (l *Level) Add(actor world.Actor, look *doll.Doll) world.ActorID {
	l.Dolls = append(l.Dolls, look)
	return l.World.Add(actor)
}

// Prepare loads whatever art the characters now lack: that of what each is doing
// and, if it can move, of standing and walking. When there is none it costs
// little and allocates nothing. A part that fails to load is left undrawn.
func (l *Level) Prepare() error {
	if l.top == nil {
		return l.prepare(l.Dolls)
	}
	return cmp.Or(l.dressDouble(), l.prepare(l.Dolls), l.prepare(l.top.Dolls))
}

func (l *Level) prepare(dolls []*doll.Doll) error {
	var batch doll.Batch
	for id, look := range dolls {
		actor := &l.World.Actors[id]
		want := doll.Only(doll.Action(actor.Action))
		if actor.Speed > 0 {
			want |= doll.Only(doll.Action(world.Stand)) | doll.Only(doll.Action(world.Walk))
		}
		if look != nil {
			batch.Add(look, want)
		}
	}
	return batch.Load()
}

// Tableau returns a frame with all the characters where they stand, for a
// picture of the whole scene. Call Prepare first.
func (l *Level) Tableau() scene.Frame {
	var frame scene.Frame
	whole := view.View{World: l.World, Dolls: l.Dolls, Viewport: l.Scene.Bounds.Size(), Limit: l.Scene.Bounds}
	whole.Compose(&frame, 0)
	return frame
}

// Reachable returns the cells that the hero can walk to, nearest first.
func (l *Level) Reachable() []world.Cell {
	grid := l.World.Grid()
	width, height := grid.Size()
	seen := make([]bool, width*height)
	var cells []world.Cell
	visit := func(x, y int) {
		if c := (world.Cell{X: x, Y: y}); !grid.Blocked(c) && !seen[y*width+x] {
			seen[y*width+x] = true
			cells = append(cells, c)
		}
	}
	start := l.World.Actors[Hero].Pos.Cell()
	visit(start.X, start.Y)
	for i := 0; i < len(cells); i++ {
		c := cells[i]
		visit(c.X+1, c.Y)
		visit(c.X-1, c.Y)
		visit(c.X, c.Y+1)
		visit(c.X, c.Y-1)
	}
	return cells
}
