package siege

import (
	"bytes"
	"image"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/format/siege"
	st "github.com/sapper-engine/sapper/engine/format/siege/siegetest"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/worldview"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// visit is a level, seen in Siege's own pixels.
type visit struct {
	*level.Level
	origin image.Point
}

func yard(game fs.FS) *File { return &File{game: siege.Open(game), name: st.Yard} }

func open(game fstest.MapFS) visit {
	f := yard(game)
	return visit{must(f.Level()), f.Origin()}
}

func (v visit) pos(x, y int) world.Pos { return view.Pick(image.Pt(x, y).Add(v.origin)) }

func (v visit) feet() image.Point { return view.Project(v.World.Actors[level.Hero].Pos).Sub(v.origin) }

// picture draws the level with both renderers, which must agree.
func (v visit) picture(t *testing.T) func(x, y int) framebuf.Color {
	t.Helper()
	size := image.Pt(320, 200)
	got, origin, err := worldview.DrawWhole(v.Level, worldview.Settings{}, must(render.NewCached(render.Options{Viewport: size})))
	want, _, errToo := worldview.DrawWhole(v.Level, worldview.Settings{}, must(render.NewReference(size)))
	if err != nil || errToo != nil || !slices.Equal(got.Pix, want.Pix) {
		t.Fatalf("the renderers differ: %v, %v", err, errToo)
	}
	origin = origin.Add(v.origin)
	return func(x, y int) framebuf.Color { return got.Pixel(origin.X+x, origin.Y+y) }
}

type spot struct {
	what   string
	x, y   int
	colour framebuf.Color
}

func (v visit) shows(t *testing.T, spots ...spot) {
	t.Helper()
	v.Ambient = new(light.White)
	at := v.picture(t)
	for _, s := range spots {
		if got := at(s.x, s.y); got != s.colour {
			t.Errorf("%s: %d,%d is %#04x, want %#04x", s.what, s.x, s.y, got, s.colour)
		}
	}
}

func TestEverythingIsInItsPlace(t *testing.T) {
	open(st.Game()).shows(t,
		spot{"the fill", 511, 383, st.Grass},
		spot{"a wide upper tile", 62, 322, st.Mat}, spot{"its second place", 66, 322, st.Mat}, spot{"the fill through it", 80, 322, st.Grass},
		spot{"a diamond's left half", 63, 272, st.Rug}, spot{"its right half, of another variant", 64, 272, st.Moss},
		spot{"a wall, moved to a cell's corner", 0, 136, st.Stone}, spot{"below it", 0, 200, st.Grass},
		spot{"a shut door", 280, 180, st.Oak}, spot{"a shut chest", 170, 340, st.Oak}, spot{"a roof", 400, 70, st.Roof},
		spot{"what is disabled or of another scene", 20, 120, st.Grass}, spot{"an added flame", 448, 324, st.Grass + st.Flame},
		spot{"a head over a cape's lining", 100, 42, st.Skin}, spot{"the lining", 85, 42, st.Lining}, spot{"the cape over the shirt", 100, 51, st.Cape},
		spot{"the shirt over a sword at the back", 100, 70, st.Shirt}, spot{"the sword", 85, 70, st.Sword}, spot{"default trousers", 100, 99, st.Trousers},
	)
}

func TestRoofsLiftAndDoorsOpenForTheHero(t *testing.T) {
	v := open(st.Game())
	v.World.Teleport(level.Hero, v.pos(440, 90))
	v.shows(t, spot{"no roof", 400, 70, st.Grass})
	v.World.Teleport(level.Hero, v.pos(240, 215))
	v.shows(t, spot{"an open door", 280, 180, st.Grass}, spot{"the roof again", 400, 70, st.Roof})
	if allocs := testing.AllocsPerRun(10, func() { v.Switches(v.pos(272, 200)) }); allocs > 0 {
		t.Errorf("the switches allocate %v times", allocs)
	}
}

func TestColumnsSortApartAndTiesKeepTheLevelsOrder(t *testing.T) {
	game := st.Game()
	game[st.Yard].Data = st.Level(st.Preamble(8, 8),
		st.Object(96, 120, 0, st.SlantName, 0, ""), st.Object(96, 104, 0, st.GuardName, 0, "BaseClassAncestor=Character"),
		st.Object(320, 200, 0, st.WallName, 0, ""), st.Object(304, 200, 0, st.SlantName, 0, ""),
		st.Object(400, 200, 0, st.RoofName, 0, ""), st.Object(400, 192, 20, st.WallName, 0, ""),
		st.Object(30, 240, 0, st.EditorName, 0, "BaseClassAncestor=PathCorner"))
	open(game).shows(t,
		spot{"before the far column, unarmed", 110, 70, st.Shirt}, spot{"behind the near one", 114, 70, st.Oak},
		spot{"the later of a tie", 325, 180, st.Oak}, spot{"brought forward by z", 410, 180, st.Stone})
}

func TestLightStopsAtWallsAndCastsShadows(t *testing.T) {
	v := open(st.Game())
	if *v.Ambient != (light.Color{R: 128, G: 64, B: 32}) {
		t.Errorf("the ambient is %v", *v.Ambient)
	}
	v.World.Teleport(level.Hero, v.pos(380, 240))
	at := v.picture(t)
	dark, near, shaded, wall := at(20, 370), at(480, 240), at(350, 240), at(440, 190)
	v.World.Teleport(level.Hero, v.pos(60, 300))
	if at = v.picture(t); dark >= st.Grass || near <= dark || shaded >= at(350, 240) || wall <= at(40, 190) {
		t.Errorf("grass is %#x far off, %#x near, and %#x in a shadow; a lit wall is %#x", dark, near, shaded, wall)
	}
	if !v.BlocksLight(image.Pt(440, 196).Add(v.origin)) || v.BlocksLight(image.Pt(272, 196).Add(v.origin)) {
		t.Error("the wall should block light, and the doorway not")
	}
}

func TestTheHeroGoesThroughTheDoorwayButNotTheWall(t *testing.T) {
	v := open(st.Game())
	for range 100 {
		v.World.Steer(level.Hero, world.NorthWest)
		v.World.Tick()
	}
	if feet := v.feet(); feet.Y < 204 || feet.Y > 220 {
		t.Errorf("walking up at the wall ends at %v", feet)
	}
	v.World.WalkTo(level.Hero, v.pos(400, 120))
	for ticks := 0; v.World.Walking(level.Hero) && ticks < 1000; ticks++ {
		if v.World.Tick(); v.feet().Y/8 == 24 && v.feet().X/64 != 4 {
			t.Fatalf("the route crosses the wall at %v", v.feet())
		}
	}
	if off := v.feet().Sub(image.Pt(400, 120)); !within(off.X, off.Y, 10) {
		t.Errorf("the route ends at %v", v.feet())
	}
	if v.World.Grid().Fine.Fits(v.pos(176, 350)) {
		t.Error("the chest is not solid")
	}
}

func TestATriggerLeadsToAGroupOfALevelThatExists(t *testing.T) {
	v := open(st.Game())
	if len(v.Exits) != 1 || !image.Point(v.pos(32, 16).Cell()).In(v.Exits[0].Area) {
		t.Fatalf("the exits are %v", v.Exits)
	}
	v.Level = must(v.Exits[0].Open())
	if off := v.feet().Sub(image.Pt(200, 60)); !within(off.X, off.Y, 10) {
		t.Errorf("the hero arrives at %v", v.feet())
	}
}

func TestATeleportLeadsWithinTheLevel(t *testing.T) {
	game := st.Game()
	game[st.Yard].Data = append(game[st.Yard].Data, st.Object(0, 0, 0, st.EditorName, 0, "ListOfTiles=(64,320) OnTrigger=Teleport(Cellar)")...)
	v := open(game)
	v.Level = must(v.Exits[1].Open())
	if off := v.feet().Sub(image.Pt(200, 60)); !within(off.X, off.Y, 10) {
		t.Errorf("the hero arrives at %v", v.feet())
	}
}

func TestEachFaceOfAWallIsLitAsOnePlane(t *testing.T) {
	game := st.Game()
	game["artlib/resources/wall.pox"].Data = st.Resource(siege.Static, 80, 64,
		"UseLighting=Vert DepthAnchors=60,52,50,50,58 LightPoints=64,56,48,48,56,64", st.Box(image.Rect(0, 0, 80, 64), st.Stone))
	game[st.Yard].Data = st.Level(st.Preamble(4, 4), st.Object(64, 96, 0, st.WallName, 0, ""))
	planes := map[uint32][]scene.Traits{}
	for _, s := range must(yard(game).Still(true)).Views[view.Iso].Scene.Statics {
		planes[s.Key.ID] = append(planes[s.Key.ID], s.Traits)
	}
	want := map[uint32][]scene.Traits{0: {scene.FacesEast, scene.FacesEast}, 1: {0}, 2: {scene.FacesSouth, scene.FacesSouth}}
	if !maps.EqualFunc(planes, want, slices.Equal) {
		t.Errorf("the planes are %v, want %v", planes, want)
	}
}

func TestContactSheetsHoldEveryFrame(t *testing.T) {
	lib := newLibrary(siege.Open(st.Game()))
	for name, cells := range map[string]int{"resources/guard": 8 + 2, "resources/door": 4, "resources/wall": 1, "tiles/patch": 2} {
		if sheet := must(lib.contact("artlib/" + name + ".pox")); sheet.Len() != cells {
			t.Errorf("%s has %d cells, want %d", name, sheet.Len(), cells)
		}
	}
	sheet := must(lib.contact("artlib/resources/guard.pox"))
	for facing, blue := range []bool{false, true} { // the sword goes behind the shirt only when he faces up
		if c := must(sheet.Frame(must(blitter.New("")), facing)).NRGBAAt(0, -30); (c.R == 0) != blue {
			t.Errorf("facing %s, his chest is %v", siege.Facings[facing], c)
		}
	}
	if summary := must(yard(st.Game()).checkLevel()); !strings.Contains(summary, "characters 1, lights 1") || !strings.HasSuffix(summary, `\hat.gif`) {
		t.Error(summary)
	}
}

func TestFaultsNameTheFile(t *testing.T) {
	many := func(n, name int, text string) []byte {
		return st.Level(st.Preamble(8, 8), bytes.Repeat(st.Object(9, 99, 0, name, 0, text), n))
	}
	dot := slices.Concat([]byte{1}, st.Words(1), []byte{255, 255})
	corners := st.PixelStream{Stream: slices.Concat(dot, bytes.Repeat([]byte{3}, 2047), []byte{2}, st.Words(2*2046), dot, []byte{0})}
	for _, c := range []struct {
		file, says string
		data       []byte
	}{
		{"artlib/resources/wall.pox", "ArtLib/Resources/Wall.pox: file does not exist", nil},
		{"artlib/resources/wall.pox", "wall.pox has no frame 0", st.Resource(siege.Static, 8, 8, "")},
		{"artlib/tiles/grass.pox", "grass.pox: tiles must be", st.Resource(siege.Tiles, 64, 32, "")},
		{"artlib/resources/database/XREF.DB", "XREF.DB: it needs a line named Base", []byte("a|b")},
		{"artlib/resources/flame.pox", "flame.pox: with this, the art comes to more than 32 megapixels", st.Resource(siege.Sprite, 2048, 2048,
			"Blend=Add Actions=Default [Action_Default] Frames=1,2,3,4,5,6,7,8,LOOP", slices.Repeat([]st.PixelStream{corners}, 8)...)},
		{st.Yard, "more than 255 lights", many(256, st.EditorName, "BaseClassAncestor=Light")},
		{st.Yard, "more than 1024 characters", many(1025, st.GuardName, "")},
		{st.Yard, "more than 131072 columns", many(30_000, st.RoofName, "")},
	} {
		game := st.Game()
		if game[c.file].Data = c.data; c.data == nil {
			delete(game, c.file)
		}
		if _, err := yard(game).Level(); err == nil || !strings.Contains(err.Error(), c.says) || !strings.HasPrefix(err.Error(), st.Yard) {
			t.Errorf("got %v, want %q", err, c.says)
		}
	}
}

// FuzzImport changes one file of a game. Whatever then loads must draw.
func FuzzImport(f *testing.F) {
	names := slices.Sorted(maps.Keys(st.Game()))
	for i, name := range names {
		f.Add(uint8(i), st.Game()[name].Data)
	}
	renderer := must(render.NewCached(render.Options{Viewport: image.Pt(320, 200)}))
	f.Fuzz(func(t *testing.T, i uint8, data []byte) {
		game, name := st.Game(), names[int(i)%len(names)]
		game[name].Data = data
		_, _ = newLibrary(siege.Open(game)).contact(name)
		l, err := yard(game).Level()
		if err != nil || l.Views[l.FirstView()].Scene.Bounds.Empty() || l.Views[l.FirstView()].Scene.Bounds.Dx()+l.Views[l.FirstView()].Scene.Bounds.Dy() > 4000 {
			return
		}
		l.World.WalkTo(level.Hero, world.Pos{})
		l.World.Tick()
		if _, _, err := worldview.DrawWhole(l, worldview.Settings{}, renderer); err != nil {
			t.Error(err)
		}
	})
}
