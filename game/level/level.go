// Package level is a map that is ready to play, whether it came from a content
// folder or from another game. Start with Level; view.go has what depends on the projection.
package level

import (
	"image"
	"io/fs"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/outfit"
)

// Hero is the player's actor: the first added to a level.
const Hero world.ActorID = 0

// Level is a world and how it looks. Playing changes it.
type Level struct {
	Title string
	Art   fs.FS // the content folder, which may replace the built-in frames and spells; may be nil
	World *world.World
	Views [view.Projections]*View // nil where it cannot be shown that way; it has at least one
	// Player is the hero's outfit, which the equipment screen changes. Nil means that the hero cannot change clothes.
	Player   *outfit.Character
	Exits    []Exit
	Chart    *framebuf.Surface // for the viewer's minimap; see NewChart
	Sight    *sight.Map        // what blocks sight and light; nil means nothing, and is safe to ask
	Fixtures *Fixtures         // the props that are drawn with the scenery; nil means none, and is safe to ask
	Pictures *picture.Cache    // holds its art and the lit copies; if it is nil, Load makes one
	Indoors  bool              // the sky does not light it
	SeesAll  bool              // walls hide nothing from the player
	Cell     image.Point       // the size of its cells, as in view.Mapping
	SoleView bool              // its whole game has one view, so nothing offers the other

	// Ambient, if set, is the light at every hour, and BlocksLight stands in for Sight, by map pixel.
	Ambient     *light.Color
	BlocksLight func(image.Point) bool
	// Switches, if set, gives the scene's in place of Sight. It must not allocate.
	Switches func(hero world.Pos) []uint8
	// LoadAhead, if set, is called in each tick of a display, to make what another level will soon need.
	LoadAhead func(camera *view.View, mode light.Mode)
	// Refresh, if set, is called in each tick of a display. If the ground has changed, it replaces
	// Sight, the lights and any scene that is loaded, and returns true.
	Refresh func() (changed bool)

	camera *view.View // as Show left it
	fault  error      // for the next Prepare
}

// Mapping returns a projection with the size of the level's cells.
func (l *Level) Mapping(p view.Projection) view.Mapping {
	return view.Mapping{Projection: p, Cell: l.Cell}
}

// Exit leads to another level.
type Exit struct {
	Name string
	Area image.Rectangle // in cells
	Open func() (*Level, error)
}

// Add puts a character in the level, with a doll for each view that the level has, in their order.
// It is not drawn in a view for which it has none.
func (l *Level) Add(actor world.Actor, dolls ...*paperdoll.Doll) world.ActorID {
	for _, v := range l.Views {
		if v != nil && len(dolls) > 0 {
			v.Dolls, dolls = append(v.Dolls, dolls[0]), dolls[1:]
		} else if v != nil {
			v.Dolls = append(v.Dolls, nil)
		}
	}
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
