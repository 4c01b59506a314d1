package hud

import (
	"image"
	"math"

	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
)

const (
	// How many cells the hero explores each way, among walls and where they hide nothing.
	walledRange, openRange = 14, 17
	// minimapWork is how many pixels may be handled for the minimap in a tick.
	minimapWork = 48 << 10
)

// explorer notes what the hero sees, and keeps the map of their level in step with it.
type explorer struct {
	*env
	level.Map
	explored map[string]*level.Explored // by the level's id
	here     *level.Explored            // nil until there is a map
	eye      *sight.Eye                 // nil while walls hide nothing
	eyeFor   *sight.Map
	stood    ui.Digest // where the hero last looked from
	shown    int       // the revision that the minimap has
	busy     bool      // some of what shows has yet to be painted
}

// of returns what is explored of a level.
func (x *explorer) of(id world.LevelID) *level.Explored {
	m := x.world.Defs.Maps[id]
	if x.explored[m.ID] == nil {
		x.explored[m.ID] = level.NewExplored(m.Grid, nil)
	}
	return x.explored[m.ID]
}

// seen reports whether a place on the hero's level is explored.
func (x *explorer) seen(at world.Pos) bool { return x.here != nil && x.here.Has(at.Cell()) }

// update takes whether the large map is open. That is painted all at once, since a part left for later would look unexplored.
func (x *explorer) update(whole bool) {
	hero, p, minimap := x.hero(), x.view.display.View.Projection, &x.Panels.Minimap
	l, err := x.presenter.Level()
	if x.busy = false; err != nil || hero.Level != x.world.Camera().Level || !l.Has(p) || l.Views[p].Scene == nil {
		return
	}
	room := x.play.Inset(edgeMargin).Size().Sub(mapBorder)
	if x.here == nil {
		x.Map = x.presenter.NewMap()
	}
	x.here = x.of(hero.Level)
	x.Follow(l, p, x.here, room)
	x.look(l, p)
	part, work := x.Under(minimap.Area.Sub(ui.Centre(minimap.Area)).Add(x.SmallPoint(hero.Pos))), minimapWork
	if whole {
		part, work = x.Large.Rect, math.MaxInt
	}
	if x.busy = !x.Paint(part, x.Point(hero.Pos), l.Fixtures, work); x.shown != x.Revision {
		x.shown = x.Revision
		minimap.SetChart(&x.Small)
	}
}

// look explores what is near. From above and indoors, that is only what is in sight; at a slant, one sees over the roofs.
func (x *explorer) look(l *level.Level, p view.Projection) {
	walls, from, reach := l.Sight, x.hero().Pos.Cell(), walledRange
	if l.SeesAll || p == view.Iso && !l.Indoors {
		const stride = 4 // cells, so that the map's rim is not painted again at every step
		walls, reach, from = nil, openRange, world.Cell{X: from.X/stride*stride + stride/2, Y: from.Y/stride*stride + stride/2}
	}
	near := ui.Around(image.Point(from), reach+1)
	if walls != x.eyeFor {
		if x.eye, x.eyeFor = nil, walls; walls != nil {
			x.eye = sight.NewEye(walls, near.Size())
		}
	}
	stood := ui.Digest(p).Int(int(x.hero().Level), from.X, from.Y)
	if x.eye != nil {
		if x.eye.Fixtures = l.Fixtures; x.eye.Look(from, near, false) {
			x.stood = 0
		}
	}
	if stood == x.stood {
		return
	}
	x.stood = stood
	for c := range world.CellsOf(near) {
		if dx, dy := c.X-from.X, c.Y-from.Y; dx*dx+dy*dy <= reach*(reach+1) && (x.eye == nil || x.eye.Sees(c)) {
			x.Reveal(c)
		}
	}
}

// Explored returns what the player has seen of each level, by its id. It goes on changing.
func (h *HUD) Explored() map[string]*level.Explored { return h.explorer.explored }

// SetExplored is the inverse of Explored, for before the first Update. Levels may have gone, or changed their size.
func (h *HUD) SetExplored(saved map[string]*level.Explored) {
	for _, m := range h.world.Defs.Maps {
		if earlier := saved[m.ID]; earlier != nil {
			h.explorer.explored[m.ID] = level.NewExplored(m.Grid, earlier)
		}
	}
}

// AssumeExplored stands in for SetExplored in a game that has no record. It reveals the hero's level, and all that are out of doors.
func (h *HUD) AssumeExplored() {
	for id, m := range h.world.Defs.Maps {
		if !m.Indoors || world.LevelID(id) == h.hero().Level {
			h.explorer.of(world.LevelID(id)).AddAll()
		}
	}
}

// OnMinimap returns where the minimap's picture has a place, and whether that is explored.
func (h *HUD) OnMinimap(at world.Pos) (_ image.Point, seen bool) {
	return h.explorer.SmallPoint(at), h.explorer.seen(at)
}
