package levelbuild

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/tilemap"
	"github.com/sapper-engine/sapper/internal/alloctest"
)

// tileLetters stand for the tiles of drawnMap, in order: grass, water, a wall, a bridge, a lamp,
// a post whose shape is in the cell to its east, a chest shut and open, and one with no class.
const tileLetters = ".~#=*!cCx"

// drawnMap returns a folder with no terrain.toml, and a yard of 6x4 tiles. Its layers are rows of letters, with - for no tile.
func drawnMap(orientation string, w, h int, inside ...string) folder {
	img := image.NewNRGBA(image.Rect(0, 0, w*len(tileLetters), h))
	for i := range len(tileLetters) {
		draw.Draw(img, image.Rect(i*w, 0, i*w+w, h), image.NewUniform(color.NRGBA{uint8(24 * i), 200, 80, 255}), image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	must(0, png.Encode(&file, img))
	tile := func(id int, class string, properties ...string) string {
		return fmt.Sprintf(`<tile id="%d" type=%q>%s</tile>`, id, class, propertiesOf(properties...))
	}
	text := fmt.Sprintf(`<map orientation=%q width="6" height="4" tilewidth="%d" tileheight="%d">`, orientation, w, h) +
		fmt.Sprintf(`<tileset firstgid="1" name="Land" tilewidth="%d" tileheight="%d"><image source="../tiles.png"/>`, w, h) +
		tile(0, "Grass") + tile(1, "water", "solid:bool=true") + tile(2, "wall", "solid:bool=true", "opaque:bool=true") + tile(3, "plank", "bridge:bool=true") +
		tile(4, "lamp", "light:float=2.5", "light_color:color=#ff102030") +
		fmt.Sprintf(`<tile id="5" type="post"><objectgroup><object x="%d" y="0" width="%[1]d" height="%d"/></objectgroup></tile>`, w, h) +
		tile(6, "chest", "solid:bool=true") + tile(7, "chest", "aspect:int=1") + "</tileset>\n" + strings.Join(inside, "\n") + "</map>"
	return folder{}.with(yardFile, text).with("tiles.png", file.String())
}

func propertiesOf(each ...string) string {
	_, text, _ := strings.Cut(at("", "", 0, 0, each...), ">")
	return text
}

func tileLayer(name, rows string) string {
	var ids []string
	for _, letter := range strings.Join(strings.Fields(rows), "") {
		ids = append(ids, fmt.Sprint(strings.IndexRune(tileLetters, letter)+1))
	}
	return fmt.Sprintf(`<layer name=%q width="6" height="4"><data encoding="csv">%s</data></layer>`, name, strings.Join(ids, ","))
}

func objectLayer(objects ...string) (text string) {
	for i, o := range objects {
		head, inside, _ := strings.Cut(o, ">")
		text += fmt.Sprintf("<object id=\"%d\" %s>%s</object>\n", i+1, head, inside)
	}
	return "<objectgroup>" + text + "</objectgroup>"
}

var (
	river = tileLayer("Ground", "..~... ..~.#. ..~.#. ..~...")
	decor = tileLayer("Decor", "------ --=--- x----- ---!--")
)

func TestEachTileIsACellAtEverySize(t *testing.T) {
	for _, c := range []struct {
		orientation string
		w, h, scale int
	}{{"orthogonal", 8, 8, 4}, {"orthogonal", 16, 16, 2}, {"orthogonal", 24, 24, 2}, {"orthogonal", 48, 48, 1}, {"orthogonal", 32, 20, 1}, {"isometric", 32, 16, 2}, {"isometric", 96, 60, 1}} {
		layers := []string{river, decor, tileLayer("Roof", "#----- ------ ------ ------")}
		if c.orientation == "isometric" { // where the post's shape would lie across two cells
			layers[1] = tileLayer("Decor", "------ --=--- x----- ----~-")
		}
		m := must(drawnMap(c.orientation, c.w, c.h, layers...).load())
		all, p := m.Map.Grid.Bounds(), map[bool]view.Projection{true: view.Top}[c.orientation == "orthogonal"]
		wantDrawing(t, drawn(all, hashes(m.Map.Grid.Blocked)), "\n#.#...\n....#.\n..#.#.\n..#.#.")
		wantDrawing(t, drawn(all, hashes(m.Map.Opaque)), "\n#.....\n....#.\n....#.\n......")
		wantDrawing(t, drawn(image.Rect(0, 0, 6, 3), initials(m)), "\nggwggg\nggpgwg\nggwgwg")
		if m.Scale != c.scale || m.Mapping(p).Cell != image.Pt(c.w, c.h).Mul(c.scale) || !m.Has(p) || m.Has(1-p) {
			t.Errorf("%v: the scale is %d, and the mapping %v", c, m.Scale, m.Mapping(p))
		}
		if s := must(m.Scene(p, new(picture.Cache))); m.Mapping(p).Project(cornerOf(world.Cell(all.Max))).Y != s.Bounds.Max.Y {
			t.Errorf("%v: the picture is %v", c, s.Bounds)
		}
	}
}

func TestObjectsOfADrawnMapStandWhereTiledShowsThem(t *testing.T) {
	for orientation, f := range map[string]folder{
		"orthogonal": drawnMap("orthogonal", 24, 24, river, objectLayer(`name="Start" x="36" y="60"><point/>`, `gid="7" x="72" y="48">`, `type="room" x="24" y="24" width="48" height="72">`)),
		"isometric":  drawnMap("isometric", 64, 32, river, objectLayer(`type="start" x="48" y="80"><point/>`, `gid="7" x="128" y="64">`, `type="room" x="32" y="32" width="64" height="96">`)),
	} {
		m := must(f.load())
		start, chest, room := m.Map.Props[0], m.Map.Props[1], m.Map.Props[2]
		if start.Name != "start" || start.Egg.Kind != world.MarkEgg || start.Pos != (world.Cell{X: 1, Y: 2}).Centre() {
			t.Errorf("%s: the start is %+v", orientation, start)
		}
		if chest.Object.ID != "chest" || chest.Pos != (world.Cell{X: 3, Y: 1}).Centre() || chest.Storage != nil || m.Map.Grid.Blocked(chest.Pos.Cell()) {
			t.Errorf("%s: the chest is %+v", orientation, chest)
		}
		if room.Egg.Area != image.Rect(1, 1, 3, 4) {
			t.Errorf("%s: the room is %v", orientation, room.Egg.Area)
		}
		// As scenery, the same tile object is drawn by the painter that is held to tmxrasterizer.
		p := m.drawing.grid.Mapping.Projection
		_, s := f.show(p)
		_, plain := f.edited(yardFile, `gid="7"`, `gid="9"`).show(p)
		if len(s.Statics) != 2 || s.Statics[0].Bounds != plain.Statics[0].Bounds || s.Statics[0].When == s.Statics[1].When {
			t.Errorf("%s: the chest is drawn as %+v, and scenery as %+v", orientation, s.Statics, plain.Statics)
		}
		if shut, open := m.Tile(chest.Object, 0, 0), m.Tile(chest.Object, 0, 5); shut.Tile.ID != 6 || open.Tile.ID != 7 {
			t.Errorf("%s: a new chest looks like tiles %d and %d", orientation, shut.Tile.ID, open.Tile.ID)
		}
	}
}

func TestWhatIsMeantForOtherProgramsIsOnlyAWarning(t *testing.T) {
	m := must(drawnMap("orthogonal", 16, 16, propertiesOf("enemyTint:color=#ffa33636"), river, objectLayer(
		`type="NPC" name="guard" x="9" y="9" rotation="30"><polyline points="0,0 9,9"/>`, `type="NPC" name="guard" x="900" y="9">`,
		`type="Trigger" x="0" y="0" width="9" height="9">`+propertiesOf("script:file=a.lua"), `type="coin" x="9" y="9">`+propertiesOf("weight:float=0.5"),
		`name="player-start" x="9" y="9">`+propertiesOf("chance=many"), `name="player-start" x="20" y="9">`, `name="note" x="9" y="9">`+propertiesOf("light:bool=true"),
	)).load())
	if len(m.Map.Props) != 2 || m.Map.Props[1].Name != "player-start" {
		t.Errorf("the props are %+v", m.Map.Props)
	}
	for i, want := range []string{`class "NPC"`, "script is a file", `"weight" is left out`, "light is left out"} {
		if len(m.Warnings) != 4 || !strings.Contains(m.Warnings[i].Error(), want) {
			t.Fatalf("no warning has %q in %q", want, m.Warnings)
		}
	}
}

func TestAnUnknownClassIsAWarningIfAPropWasMeant(t *testing.T) {
	const lamp, plain = `gid="5" x="16" y="16">`, `gid="9" x="16" y="16">`
	for _, c := range []struct{ class, object, says string }{
		{"lamp", lamp, ""},
		{"tree", lamp + propertiesOf("solid:bool=true", "light:float=1"), ""},
		{"tree", plain + propertiesOf("mood=sad"), ""},
		{"chets", lamp, `did you mean "chest"?`},
		{"coffer", lamp + propertiesOf("inside=coin"), `class "coffer"`},
		{"placard", lamp + propertiesOf("text=Shut"), "define it in objects/"},
		{"tree", plain + propertiesOf("inside=coin"), `no class, so its property "inside"`},
		{"tree", `type="chets" x="9" y="9">` + propertiesOf("light:float=1"), `did you mean "chest"?`},
	} {
		files := drawnMap("orthogonal", 16, 16, propertiesOf("ambient=sky"), river, objectLayer(c.object))
		m := must(files.with(yardFile, strings.Replace(string(files[yardFile].Data), `"lamp"`, `"`+c.class+`"`, 1)).load())
		if len(m.Warnings) != min(len(c.says), 1) || c.says != "" && !strings.Contains(m.Warnings[0].Error(), c.says) {
			t.Errorf("%s, %s gave %q, want %s", c.class, c.object, m.Warnings, c.says)
		}
	}
}

func TestMistakesInADrawnMap(t *testing.T) {
	square := func(inside ...string) folder { return drawnMap("orthogonal", 16, 16, append(inside, river)...) }
	for want, f := range map[string]folder{
		"and this one is hexagonal":    drawnMap("hexagonal", 16, 16, river),
		"from 8 to 512":                drawnMap("orthogonal", 600, 16, river),
		"lost.png":                     square().edited(yardFile, "tiles.png", "lost.png"),
		`ambient: "dim"`:               square(propertiesOf("ambient=dim")),
		"needs the property to":        square(objectLayer(`type="way" x="9" y="9">`)),
		"radius 3200 is not from 1 to": square(objectLayer(`x="9" y="9">` + propertiesOf("light=100"))),
		"needs a terrain.toml":         drawnMap("orthogonal", 16, 16, propertiesOf("ground=grass")),
	} {
		if _, err := f.load(); err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), yardFile+":") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLightsOfADrawnMap(t *testing.T) {
	lit := []string{river, tileLayer("Lamps", "------ -*---- ------ ------"), objectLayer(`x="100" y="50"><point/>` + propertiesOf("light=1", "light_flicker=torch"))}
	m := must(drawnMap("orthogonal", 48, 48, append(lit, propertiesOf("ambient:color=#ff202040"))...).load())
	want := []light.Light{
		{At: image.Pt(72, 72), Height: 10, Color: light.Color{R: 0x10, G: 0x20, B: 0x30}, Intensity: 100, Radius: 120},
		{At: image.Pt(100, 50), Height: 10, Color: lamp.Color.Color, Intensity: 100, Radius: 48, Flicker: 1},
	}
	if got := m.Lights(view.Top); !slices.Equal(got, want) || *m.Ambient != (light.Color{R: 0x20, G: 0x20, B: 0x40}) || m.Warnings != nil {
		t.Errorf("the lights are %+v, under %v, with %v", got, m.Ambient, m.Warnings)
	}
	if m := must(drawnMap("orthogonal", 48, 48, lit...).load()); *m.Ambient != light.White || !m.SeesAll || len(m.Warnings) != 1 {
		t.Errorf("by default the ambient is %v, with %v", m.Ambient, m.Warnings)
	}
	if m := must(drawnMap("orthogonal", 48, 48, river, propertiesOf("ambient=Sky", "line_of_sight:bool=true")).load()); m.Ambient != nil || m.SeesAll {
		t.Errorf("the ambient is %v, and SeesAll %t", m.Ambient, m.SeesAll)
	}
}

func TestADrawnMapIsToldFromAPlan(t *testing.T) {
	const terrain = "version = 1\nground = [{name = 'grass', edge = 'e'}, {name = 'water', edge = 'e'}]"
	wet, mixed := tileLayer("a", "..~... ...... ...... ......"), tileLayer("a", ".x#=.. ...... ...... ......")
	for name, c := range map[string]struct {
		inside       []string
		drawn, doubt bool
		fault        string
	}{
		"its own tiles":          {inside: []string{mixed}, drawn: true},
		"only grounds":           {inside: []string{wet}, doubt: true},
		"only grounds, and said": {inside: []string{wet, propertiesOf("drawn:bool=true")}, drawn: true},
		"a plan that says so":    {inside: []string{wet, propertiesOf("ground=grass")}},
		"mostly grounds":         {inside: []string{wet, tileLayer("b", "x----- ------ ------ ------")}, drawn: true, doubt: true},
		"a plan with bad tiles":  {inside: []string{mixed, propertiesOf("ground=grass")}, fault: "property drawn"},
		"a picture":              {inside: []string{`<imagelayer><image source="../tiles.png"/></imagelayer>`}, drawn: true},
	} {
		m, err := drawnMap("orthogonal", 16, 16, c.inside...).with(kindsFile, terrain).load()
		if err != nil || c.fault != "" {
			if err == nil || c.fault == "" || !strings.Contains(err.Error(), c.fault) {
				t.Errorf("%s: %v", name, err)
			}
		} else if m.Drawn() != c.drawn || (m.Warnings != nil) != c.doubt {
			t.Errorf("%s: drawn is %t, with %v", name, m.Drawn(), m.Warnings)
		}
	}
}

func TestPaintingDrawnGroundAllocatesNothing(t *testing.T) {
	_, s := drawnMap("orthogonal", 16, 16, river, decor).show(view.Top)
	pixels := make([]uint16, s.BlockSize.X*s.BlockSize.Y)
	tile := s.Tiles[s.Block(image.Pt(2, 1)).Base]
	if count := alloctest.Count(func() { tile.FrameTo(pixels, 0) }); count != 0 {
		t.Errorf("it made %d allocations", count)
	}
}

// The world changes a few cells at a time, and the picture is made from a whole new map. The two must agree.
func TestEditsAgreeWithAMapThatIsMadeAnew(t *testing.T) {
	plan := must(withoutArt().load())
	var grounds []string
	for _, g := range plan.loader.kinds.Ground {
		grounds = append(grounds, g.Name)
	}
	tiles := []string{"", "grass", "water", "wall", "plank", "post", "lamp", "land:8"}
	for name, c := range map[string]struct {
		m             *Map
		layers, tiles []string
	}{
		"plan":       {plan, []string{""}, grounds},
		"orthogonal": {must(drawnMap("orthogonal", 24, 24, river, decor).load()), []string{"", "ground", "decor"}, tiles},
		"isometric":  {must(drawnMap("isometric", 32, 16, river, decor).load()), []string{"", "ground", "decor"}, tiles},
	} {
		random, all := rand.New(rand.NewPCG(1, 2)), c.m.Map.Grid.Bounds()
		defs := &world.Defs{Objects: testObjects, Species: testSpecies, Maps: []*world.Map{c.m.Map}}
		w := world.Furnish(defs, 1)
		for range 200 {
			at := world.Spot{Pos: world.Cell{X: random.IntN(all.Dx()), Y: random.IntN(all.Dy())}.Centre()}
			must(0, w.SetTile(at, c.layers[random.IntN(len(c.layers))], c.tiles[random.IntN(len(c.tiles))]))
			edits, _ := w.GroundEdits(0)
			anew, solid := c.m.Edited(edits), map[world.Cell]bool{}
			if anew.Drawn() {
				whole := must(anew.drawing.tiles.Obstacles(anew.drawing.grid, tilemap.Solid))
				must(whole.Find(all, (*tiled.Layer).At, func(c world.Cell) { solid[c] = true }))
			}
			for cell := range world.CellsOf(all) {
				door := slices.ContainsFunc(anew.sightProps, func(p sight.Prop) bool { return p.Door && cell.In(p.Cells) })
				opaque := anew.Sight.Flags(cell)&(sight.BlocksSight|sight.Window) != 0
				blocked := solid[cell] || !anew.Drawn() && anew.blocked(cell, anew.ground.at(cell))
				if got := w.Footing(0, cell); got.Blocked != blocked || got.Opaque && !opaque || !got.Opaque && opaque && !door && anew.cells.opaque[anew.cells.index(cell)]&hasWall == 0 {
					t.Fatalf("%s: cell %v is %+v under %v", name, cell, got, edits)
				}
				if !anew.Drawn() && anew.ground.at(cell).Name != w.Ground(world.Spot{Pos: cell.Centre()}) {
					t.Fatalf("%s: cell %v shows %s under %v", name, cell, anew.ground.at(cell).Name, edits)
				}
			}
		}
	}
}

func TestAHugeTileSlowsNoEditsUnlessItIsPainted(t *testing.T) {
	for layer, want := range map[string]bool{river: false, decor: true} {
		m := must(drawnMap("orthogonal", 16, 16, layer).edited(yardFile, `<object x="16"`, `<object x="400"`).load())
		_, _, _, err := m.Map.Terrain.Check(nil, world.TileKey{}, "post")
		if (err == nil) != want || (m.drawing.solid.Reach > 20) != want {
			t.Errorf("the reach is %d, and laying the post gives %v", m.drawing.solid.Reach, err)
		}
	}
}

func FuzzDrawnMap(f *testing.F) {
	objects := objectLayer(`name="start" x="36" y="60"><point/>`, `gid="7" x="72" y="48">`, `gid="5" x="24" y="48" width="30" height="40">`)
	files := drawnMap("orthogonal", 24, 24, river, decor, objects)
	f.Add(string(files[yardFile].Data), "decor", "lamp")
	f.Add(string(drawnMap("isometric", 24, 24, river, decor, objects)[yardFile].Data), "", "land:5")
	f.Fuzz(func(t *testing.T, level, layer, tile string) {
		m, err := files.with(yardFile, level).load()
		if err != nil || !m.Drawn() {
			return
		}
		p, cache := m.drawing.grid.Mapping.Projection, new(picture.Cache)
		shown, err := m.Scene(p, cache)
		w := world.Furnish(&world.Defs{Objects: testObjects, Species: testSpecies, Maps: []*world.Map{m.Map}}, 1)
		if err != nil || w.SetTile(world.Spot{Pos: world.Cell{X: 2, Y: 1}.Centre()}, layer, tile) != nil {
			return
		}
		edits, _ := w.GroundEdits(0)
		edited := m.Edited(edits)
		patched, _ := edited.Patch(m, shown, p, cache)
		if whole, err := edited.Scene(p, cache); patched != nil && err == nil && len(patched.Statics) != len(whole.Statics) {
			t.Errorf("a patch has %d statics, and the whole %d", len(patched.Statics), len(whole.Statics))
		}
	})
}
