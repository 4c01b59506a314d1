package levelbuild

import (
	"image"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
)

func wantDrawing(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got%s\nwant%s", got, want)
	}
}

func initials(p *Map) func(world.Cell) string {
	return func(c world.Cell) string { return p.Map.Terrain.Ground(nil, c)[:1] }
}

func TestWhatBlocksTheWayIsKnownWithoutArt(t *testing.T) {
	wantDrawing(t, drawn(image.Rect(8, 8, 18, 14), hashes(must(withoutArt().load()).Map.Grid.Blocked)), `
#.#..#####
#....#.###
......###.
#####..#..
##...###..
#.........`)
}

func TestTheWholeOfAnOblongMapIsWalkableUnlessItHasAnExtent(t *testing.T) {
	empty, all := withoutArt().holding(), image.Rect(0, 0, 24, 20)
	if got := drawn(all, hashes(must(empty.load()).Map.Grid.Blocked)); strings.Contains(got, "#") {
		t.Error(got)
	}
	p := must(empty.edited(yardFile, "<properties>", `<properties><property name="extent" value="-200, 100, 200, 500"/>`).load())
	if grid := p.Map.Grid; !grid.Blocked(world.Cell{}) || grid.Blocked(world.Cell{X: 10, Y: 10}) || p.Limit(view.Iso) != image.Rect(-200, 100, 200, 500) {
		t.Errorf("the limit is %v, and the grid%s", p.Limit(view.Iso), drawn(all, hashes(grid.Blocked)))
	}
}

func TestALaterShapeCoversAHigherKind(t *testing.T) {
	p := must(withoutArt().holding(sized(9, 5, at("ground", "water", 0, 0)), sized(6, 2, at("ground", "land", 1, 1))+"<ellipse/>").load())
	wantDrawing(t, drawn(image.Rect(0, 0, 11, 5), initials(p)), `
wwwwwwwwwwl
wwwllwwwwwl
wwwllwwwwwl
wwwwwwwwwwl
wwwwwwwwwwl`)
}

const room = `<map orientation="orthogonal" width="7" height="4" tilewidth="32" tileheight="32">
<properties><property name="indoors" type="bool" value="true"/></properties>
<tileset firstgid="1" name="all" tilewidth="32" tileheight="32" tilecount="4" columns="4"><image source="tile.png" width="128" height="32"/>
<tile id="0" type="land"/><tile id="1" type="grating"/><tile id="2" type="stone.wall"/><tile id="3" type="things/bush"/></tileset>
<layer name="ground" width="7" height="4"><data encoding="csv">0,0,0,0,0,0,0, 0,1,1,2,1,1,0, 0,1,1,0,1,1,0, 0,0,0,0,0,0,0</data></layer>
<layer name="walls" width="7" height="4"><data encoding="csv">0,0,0,0,0,0,0, 0,0,0,0,0,0,0, 0,0,0,3,0,0,0, 0,0,0,3,0,0,0</data></layer>
<objectgroup><object id="1" gid="4" x="160" y="96" width="32" height="32"/></objectgroup>
</map>`

func TestTilesKeepToTheirCellsInTheVoid(t *testing.T) {
	p, _ := withArt(t).with(yardFile, room).show(view.Top)
	all := image.Rect(0, 0, 7, 4)
	wantDrawing(t, drawn(all, initials(p)), "\nvvvvvvv\nvllgllv\nvllvllv\nvvvvvvv")
	wantDrawing(t, drawn(all, hashes(p.Map.Grid.Blocked)), "\n#######\n#..#..#\n#..#.##\n#######")
	wantDrawing(t, drawn(all, hashes(p.Map.Opaque)), "\n.......\n...#...\n...#...\n...#...")
	if flags := p.Sight.Flags(world.Cell{X: 3, Y: 1}); !p.Map.Indoors || flags&sight.Window == 0 {
		t.Errorf("indoors is %t, and the grating has the flags %b", p.Map.Indoors, flags)
	}
}

func TestThereIsNoGroundInTheVoidOrBeyondTheMap(t *testing.T) {
	files := withArt(t)
	for name, c := range map[string]struct {
		folder
		black, land world.Cell
	}{
		"void":   {files.with(yardFile, room), world.Cell{X: 0, Y: 3}, world.Cell{X: 1, Y: 1}},
		"beyond": {files, world.Cell{X: 5, Y: -1}, world.Cell{X: 5, Y: 0}},
	} {
		for in := range view.Projection(view.Projections) {
			_, s := c.show(in)
			r := must(render.NewReference(image.Pt(8, 8)))
			if err := r.Load(s); err != nil {
				t.Fatal(err)
			}
			for cell, black := range map[world.Cell]bool{c.black: true, c.land: false} {
				area := image.Rect(-4, -4, 4, 4).Add(in.Project(cell.Centre()))
				if picture := must(render.Picture(r, area, scene.Frame{})); (picture.Pixel(0, 0)|picture.Pixel(7, 7) == 0) != black {
					t.Errorf("%s, %v: %v is %04x", name, in, cell, picture.Pixel(0, 0))
				}
			}
		}
	}
}

func TestGroundHasFlagsAndFauxProps(t *testing.T) {
	p, s := withArt(t).holding(sized(4, 4, at("ground", "wood", 8, 8))).show(view.Top)
	cell, aspects := world.Cell{X: 9, Y: 9}, map[scene.ArtID]bool{}
	if !p.Map.Grid.Blocked(cell) || p.Sight.Flags(cell) != sight.BlocksMovement|sight.BlocksSight|sight.Faux || p.Sight.FauxSwitch(world.Cell{}) != 0 {
		t.Errorf("the wood has the flags %b, or its trees are in the list of props", p.Sight.Flags(cell))
	}
	for _, static := range s.Statics {
		if aspects[static.Art] = true; static.When.Switch != p.Sight.FauxSwitch(view.Top.Pick(static.Bounds.Min.Add(image.Pt(1, 1))).Cell()) {
			t.Errorf("the tree at %v has another cell's switch", static.Bounds)
		}
	}
	if len(s.Statics) < 16 || len(aspects) != 2 {
		t.Errorf("%d trees of %d aspects", len(s.Statics), len(aspects))
	}
}

func TestTheChartShowsGroundAndWalls(t *testing.T) {
	chart := must(must(withArt(t).load()).Chart())
	colour := func(x, y int) uint16 {
		at := level.ChartPoint(world.Cell{X: x, Y: y}.Centre())
		return uint16(chart.Pixel(at.X, at.Y))
	}
	if land, wall := colour(23, 19), colour(8, 8); land == 0 || wall == 0 || land == wall {
		t.Errorf("land is %04x and a wall %04x", land, wall)
	}
}
