package tiled

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/internal/foreign"
	"github.com/sapper-engine/sapper/game/level"
)

func walk(t *testing.T, text string) *level.Level {
	t.Helper()
	l, err := open(t, folder(text)).Level()
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// plan draws the grid, with a space between rows.
func plan(l *level.Level) string {
	var text strings.Builder
	width, height := l.World.Grid().Size()
	for at := range foreign.Points(image.Rect(0, 0, width, height)) {
		mark := "."
		if c := world.Cell(at); l.World.Grid().Blocked(c) {
			mark = "#"
		} else if c == l.World.Actors[level.Hero].Pos.Cell() {
			mark = "@"
		}
		if text.WriteString(mark); at.X == width-1 {
			text.WriteString(" ")
		}
	}
	return strings.TrimSpace(text.String())
}

func property(name, value string) string {
	return fmt.Sprintf(`<properties><property name=%q type="bool" value=%q/></properties>`, name, value)
}

// only is a layer's cells with some at the start.
func only(ids ...uint32) []uint32 { return append(ids, make([]uint32, columns*rows-len(ids))...) }

func TestCollisionAndTheStart(t *testing.T) {
	marked := sheet("plain.png", 16, 16, "", `<tile id="1">`+property("Collides", "true")+`</tile><tile id="2">`+property("solid", "false")+`</tile>`)
	posts := sheet("plain.png", 32, 32, "", `<tile id="0"><objectgroup><object x="0" y="16" width="16" height="16"/></objectgroup></tile>`)
	for name, c := range map[string]struct{ text, want string }{
		"nothing":                         {square(plain, layer("", 1)), "...... ...... ...@.. ...... ......"},
		"a tile's property":               {square(marked, layer("", only(2, 1, 3, 1<<31|2)...)), "#..#.. ...... ...@.. ...... ......"},
		"a hidden layer":                  {square(marked, layer(`name="Collision 1" visible="0"`, only(1, 0, 3, 4)...)), "#..#.. ...... ...@.. ...... ......"},
		"a capsule":                       {square(objects(`name="collision"`, `x="0" y="0" width="96" height="32"><capsule/>`, `x="96" y="80" width="-16" height="-32"><capsule/>`)), "###### ###### ...@.. .....# .....#"},
		"deleted tiles in a hidden layer": {square(plain, layer(`name="solid" visible="0"`, only(99)...)), "#..... ...... ...@.. ...... ......"},
		"everything solid":                {square(plain, layer(`name="solid"`, 1)), "...... ...... ...@.. ...... ......"},
		"a group":                         {square(plain, `<group>`, property("solid", "true"), layer(`offsetx="16"`, only(1)...), `</group>`), ".#.... ...... ...@.. ...... ......"},
		"flipped shapes":                  {square(posts, layer("", only(0, 0, 0, 0, 0, 0, 1, 0, 3<<30|1)...)), "...#.. #..... ...@.. ...... ......"},
		"a tile object":                   {square(posts, objects("", `gid="1" x="16" y="64" width="64" height="64"`)), "...... ...... .##@.. .##... ......"},
		"shapes":                          {square(objects(`name="collision"`, `x="0" y="0" width="32" height="16"`, `x="88" y="8"><polyline points="0,0 0,40"/>`, `x="0" y="48"><polygon points="0,0 0,32 32,32"/>`)), "##...# .....# ...@.# #....# ##...."},
		"an ellipse":                      {square(objects("", `type="solid" x="0" y="0" width="32" height="32"><ellipse/>`, `x="64" y="0" width="16" height="16"`)), "##.... ##.... ...@.. ...... ......"},
		"the best start":                  {square(objects("", `name="enemy spawn" x="3" y="3"`, `name="Player_Start" x="70" y="50"><point/>`)), "...... ...... ...... ....@. ......"},
		"a start off the map":             {square(objects("", `type="start" x="-900" y="20"`)), "...... @..... ...... ...... ......"},
		"large tiles":                     {tmx("orthogonal", 64, 32, "", marked, layer("", only(0, 2)...)), "..##........ ............ ......@..... ............ ............"},
		"isometric":                       {tmx("isometric", 32, 16, "", marked, layer("", only(0, 2)...), objects("", `name="start" x="72" y="24"`)), ".#.... ....@. ...... ...... ......"},
		"an isometric tileset": {tmx("isometric", 64, 32, "", sheet("soft.png", 64, 80, "", `<grid orientation="isometric" width="64" height="32"/>
			<tile id="0"><objectgroup><object x="0" y="0" width="64" height="32"/></objectgroup></tile>`), layer("", only(0, 1)...)), ".##... ...... ...@.. ...... ......"},
		"an isometric shape":   {tmx("isometric", 64, 32, "", objects("", `type="solid" x="32" y="0" width="64" height="32"`)), ".##... ...... ...@.. ...... ......"},
		"a start in an object": {square(objects("", `name="start" x="3" y="3"`, `type="solid" x="0" y="0" width="16" height="80"`)), "#@.... #..... #..... #..... #....."},
	} {
		if got := plan(walk(t, c.text)); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

func TestAStaggeredMapKeepsItsCells(t *testing.T) {
	solid := sheet("diamonds.png", 64, 32, "", `<tile id="1">`+property("solid", "true")+`</tile>`)
	for _, stagger := range []string{`staggeraxis="x" staggerindex="even"`, `staggeraxis="y" staggerindex="odd"`} {
		m := open(t, folder(tmx("staggered", 64, 32, stagger, solid, layer("", 1, 1, 2, 1))))
		grid, f := must(m.Level()).World.Grid(), must(m.tiles.PlainGrid())
		for at := range foreign.Points(m.tiles.Cells()) {
			box := m.tiles.Box(at)
			pos := f.Pos(box.Min.Add(box.Size().Div(2)))
			cell := world.Cell(pos.Div(int(world.CellSize)))
			if centre := cell.Centre(); pos != image.Pt(int(centre.X), int(centre.Y)) || grid.Blocked(cell) != (m.tiles.Layers[0].At(at.X, at.Y) == 2) {
				t.Errorf("%s: cell %v is at %v, blocked %t", stagger, at, pos, grid.Blocked(cell))
			}
		}
	}
}

func TestSortingForCharactersKeepsThePicture(t *testing.T) {
	all := features()
	trees := numbered(101, tall)
	all["layers of scenery"] = feature{text: square(plain, trees, layer("", 1, 2), layer("", 0, 101, 0, 0, 102), layer("", 3, 0, 0, 0, 0, 0, 0),
		layer(`name="Above"`, only(0, 0, 0, 0, 0, 0, 0, 0, 4)...), layer("", 0, 0, 0, 103), objects("", `gid="104" x="20" y="40"`))}
	all["scenery drawn upward"] = feature{text: tmx("orthogonal", 16, 16, `renderorder="left-up"`, plain, trees, layer("", 1), layer("", 101, 102, 0))}
	for name, f := range all {
		m := open(t, folder(f.text))
		want := photograph(must(m.tiles.Flat(false, false)), f.millis)
		footing := must(m.tiles.PlainGrid())
		sorted := must(must(m.tiles.Painter(footing)).Scene(new(picture.Cache), nil)).OnDemand()
		if sorted.Bounds.Dx()*sorted.Bounds.Dy() > 1<<20 {
			continue
		}
		got := photograph(sorted, f.millis)
		for at := range foreign.Points(want.Rect) {
			got.Set(at.X, at.Y, got.At(at.X*footing.Zoom, at.Y*footing.Zoom))
		}
		if _, over := difference(want, got, 2*spriteTolerance); over > 0 {
			t.Errorf("%s: %d pixels differ", name, over)
		}
	}
}

func TestWhatStandsAndWhatIsGround(t *testing.T) {
	l := walk(t, square(plain, numbered(101, tall), layer("", 1), layer("", only(0, 0, 0, 0, 0, 2)...), layer("", only(101)...),
		layer(`name="Over"`, only(0, 0, 0, 3)...)))
	s := l.Views[l.FirstView()].Scene
	if len(s.Statics) != 2 || s.Statics[0].Key.Band != scene.Upright || s.Statics[0].Key.Base != 16 || s.Statics[1].Key.Band != scene.Overhead {
		t.Errorf("the statics are %+v", s.Statics)
	}
	if len(s.Tiles) != 3 || s.BlockSize != image.Pt(32, 32) {
		t.Errorf("there are %d different blocks of %v, want 2 of a cell each", len(s.Tiles)-1, s.BlockSize)
	}
	if l.Has(view.Iso) || !l.Has(view.Top) {
		t.Error("an orthogonal map is not top-down only")
	}
}
