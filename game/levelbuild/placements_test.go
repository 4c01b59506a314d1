package levelbuild

import (
	"image"
	"reflect"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
)

func pos(x, y float64, z world.Unit) world.Pos {
	return world.Pos{X: world.Unit(x * float64(cellSize)), Y: world.Unit(y * float64(cellSize)), Z: z}
}

func TestTheYardsPropsAndEggs(t *testing.T) {
	want := []world.Placement{
		{Origin: 8, Name: "start", Pos: pos(8.5, 10.25, 0), Facing: world.East, Hidden: true, Egg: &world.Egg{Area: image.Rect(8, 10, 9, 11), Chance: 100}},
		{
			Origin: 9, Name: "hoard", Object: testObjects["chest"], Pos: pos(2.5, 2.5, 0), Facing: world.South, D1: 7,
			Inside: []world.Goods{{Object: testObjects["coin"], Count: 3, Chance: 100}},
		},
		{Origin: 10, Pos: pos(3, 16.5, 0), Facing: world.South, Hidden: true, Egg: &world.Egg{
			Kind: world.MonsterEgg, Area: image.Rect(1, 15, 5, 18), Hours: world.ByNight, Chance: 100,
			Spawns: []world.Spawn{
				{Species: testSpecies["wolf"], Count: 2, Youngest: 80, Oldest: 120}, {Species: testSpecies["boar"], Count: 1, Youngest: 100, Oldest: 100},
			},
		}},
	}
	if m := must(withoutArt().load()).Map; !reflect.DeepEqual(m.Props, want) || m.Title != "A yard" || m.Grid.Blocked(world.Cell{X: 2, Y: 2}) {
		t.Errorf("%q has %+v; the chest is the world's to block", m.Title, m.Props)
	}
}

func TestPropertiesOfProps(t *testing.T) {
	props := must(withoutArt().holding(
		at(" Coin", "Purse ", 1, 1, "Count:int=300", "hidden:bool=true", "script=a.b", "ref:object=2", "text=Hello", "n:int=-4", "on:bool=true"),
		at("way", "exit", 2, 2, "to=There", "once=true", "chance=40", "d3=258"), at("coin", "", 3, 3), at("sound", "", 4, 4, "sound=brook"),
	).load()).Map.Props
	stored := world.Store{"text": {Kind: world.TextValue, Text: "Hello"}, "n": {Kind: world.IntValue, Int: -4}, "on": {Kind: world.BoolValue, Int: 1}}
	if p := props[0]; p.Name != "purse" || p.D1 != 1 || p.D2 != 44 || !p.Hidden || p.Script != "a.b" || p.Ref != "exit" || !reflect.DeepEqual(p.Storage, stored) {
		t.Errorf("%+v", p)
	}
	if p := props[1]; p.Egg.Kind != world.WayEgg || p.Egg.To != "there" || !p.Egg.Once || p.Egg.Chance != 40 || p.D1 != 1 || p.D2 != 2 {
		t.Errorf("%+v with %+v", p, p.Egg)
	}
	if props[2].D2 != 1 || props[3].Egg.Sound != "brook" {
		t.Errorf("a coin counts %d, and the sound is %q", props[2].D2, props[3].Egg.Sound)
	}
}

func TestThingsRestOnSurfaces(t *testing.T) {
	var got []world.Pos
	for _, p := range must(withoutArt().holding(
		at("mug", "", 2, 3), at("mug", "", 3, 2), at("mug", "", 12, 2), at("lever", "", 11, 2), at("bench", "", 2, 2, "facing=east"), at("things/table", "", 10, 2),
	).load()).Map.Props {
		got = append(got, p.Pos)
	}
	if want := []world.Pos{pos(2.5, 3.5, 100), pos(3.5, 2.5, 0), pos(12.5, 2.5, 256), pos(11.5, 2.5, 256), pos(2.5, 3, 0)}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// shownWidths returns the widths of the statics that a fixture shows in a state.
func shownWidths(s *scene.Scene, number int32, state uint8) (all []int) {
	for _, static := range s.Statics {
		if static.When.Switch == number && static.When.States>>state&1 != 0 {
			all = append(all, static.Bounds.Dx())
		}
	}
	return all
}

func TestDoorsTakeTheirArtFromTheirWalls(t *testing.T) {
	p, s := withArt(t).holding(
		at("door", "", 3, 2), at("door", "", 8, 3), at("walls", "stone", 2, 2, "plan=###"), at("walls", "fence", 8, 2, "plan=# d #"),
	).show(view.Top)
	for i, run := range []string{"ew", "ns"} {
		for state, want := range map[uint8][]int{sight.Whole: {widths["door."+run]}, sight.Ajar: {widths["open."+run]}, sight.Hidden: nil} {
			if got := shownWidths(s, p.Fixtures[i+1], state); !slices.Equal(got, want) {
				t.Errorf("door %d shows %v in state %d, want %v", i+1, got, state, want)
			}
		}
	}
	door, gate := world.Cell{X: 3, Y: 2}, world.Cell{X: 8, Y: 3}
	if p.Map.Grid.Blocked(door) || p.Map.Opaque(door) || !p.Sight.BlocksLight(door) || p.Sight.Flags(gate) != 0 {
		t.Error("a door is the world's to block, and hides what is behind it unless it is a gate")
	}
}

func TestAFixtureHasALookForEachAspect(t *testing.T) {
	p, s := withArt(t).holding(at("lever", "", 3, 2), at("mug", "", 5, 5)).show(view.Iso)
	for state, want := range map[uint8][]int{sight.Whole: {16}, sight.Hidden: nil, sight.Hidden + 1: {3}, sight.Hidden + 9: {3}} {
		if got := shownWidths(s, p.Fixtures[1], state); !slices.Equal(got, want) {
			t.Errorf("state %d shows %v, want %v", state, got, want)
		}
	}
	if len(p.Fixtures) != 1 || len(s.Statics) != 2 || len(p.Lights(view.Iso)) != 1 {
		t.Errorf("%d fixtures, %d statics and %d lights", len(p.Fixtures), len(s.Statics), len(p.Lights(view.Iso)))
	}
}

func TestPicturesFaceTheNearestWayThatTheArtCan(t *testing.T) {
	p := &Map{loader: &Loader{sheets: asset.NewLibrary(fstest.MapFS(withArt(t)))}}
	for facing, clip := range map[world.Facing]string{world.South: "bench.s", world.North: "bench.s", world.East: "bench.e", world.West: "bench.e"} {
		if got := must(p.Picture(new(picture.Cache), view.Top, testObjects["bench"], 0, facing)); len(got) != 1 || got[0].Art.Ink().Dx() != widths[clip] || got[0].Anchor.Add(got[0].Offset) != (image.Point{}) {
			t.Errorf("facing %d gives %+v, want %s", facing, got, clip)
		}
	}
	if got := must(p.Picture(new(picture.Cache), view.Iso, testObjects["mug"], 5, world.East)); len(got) != 1 || got[0].Band != low.band(view.Iso) {
		t.Errorf("the mug is %+v", got)
	}
}
