// Package level is a place ready to play, wherever it came from.
package level

import (
	"image"
	"io/fs"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/outfit"
)

// Hero is the player's actor: the first added to a level.
const Hero world.ActorID = 0

// Level is a scene and the world that moves in it. Playing changes it.
type Level struct {
	Title string
	Art   fs.FS // the content folder, which may replace the built-in frames and spells; may be nil
	Scene *scene.Scene
	World *world.World
	Dolls []*paperdoll.Doll // by world.ActorID
	// Player is the hero's outfit, which the equipment screen changes. Its doll
	// must be Dolls[Hero]. Nil means that the hero cannot change clothes.
	Player *outfit.Character
	Exits  []Exit
	Chart  *framebuf.Surface // for the minimap; see NewChart
	Limit  image.Rectangle   // the map pixels that the camera keeps to; empty means no limit
	Lights []light.Light     // like Scene, Dolls and Limit, in the isometric view; see Stage
	Sight  *sight.Map        // what blocks sight and light; nil means nothing, and is safe to ask
	// Pictures is the cache of its lazy art, lit copies and shadows. If it is nil, lighting makes one.
	Pictures *picture.Cache
	// Indoors means that the sky does not light the level.
	Indoors  bool
	Fixtures *Fixtures   // the props that are drawn with the scenery; nil means none, and is safe to ask
	Props    *view.Props // the others, in the isometric view; may be nil
	// Cast, if set, keeps the dolls of a view in step with the world: it gives one
	// to each character who stands within some map pixels, and takes the others away.
	Cast func(p view.Projection, dolls []*paperdoll.Doll, near image.Rectangle) error
	// LoadScene, if set, loads the scene of a view. The level then holds only that of
	// the view shown, and Scene may be nil. An error that comes with a scene is not fatal.
	LoadScene func(view.Projection) (*scene.Scene, error)
	// Ambient, if set, is the light at every hour, and BlocksLight stands in for Sight, by isometric map pixel.
	Ambient     *light.Color
	BlocksLight func(image.Point) bool
	// Switches, if set, gives the scene's in place of Sight. It must not allocate.
	Switches func(hero world.Pos) []uint8
	// LoadTop makes the top-down view. Nil means that there is none.
	LoadTop func() (*Stage, error)
	// TopOnly means that the scenery has no isometric view. Dolls and Player remain, for the interface.
	TopOnly bool

	top    *Stage
	copied int        // the revision of Player that top shows
	camera *view.View // as Show left it
	fault  error      // from Show, for the next Prepare
}

// Exit leads to another level.
type Exit struct {
	Name string
	Area image.Rectangle // in cells
	Open func() (*Level, error)
}

// Add puts a character in the level.
func (l *Level) Add(actor world.Actor, look *paperdoll.Doll) world.ActorID {
	l.Dolls = append(l.Dolls, look)
	return l.World.Add(actor)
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
