package world_test

import (
	"encoding/json"
	"flag"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/worldtest"
)

var update = flag.Bool("update", false, "write testdata/village.json")

// busy returns the village with a little of everything under way.
func busy(t testing.TB) *world.World {
	w := village().World(t)
	w.Globals["home"] = world.Value{Kind: world.SpotValue, Spot: spot(1, 2, 0)}
	tick(w, 1)
	w.Destroy(worldtest.At(w, 0, 1, 2))
	must(w.Put(w.Named("sack"), hero))
	must(w.MakeIn(w.Defs.Objects["axe"], 1, worldtest.At(w, 0, 7, 0)))
	check(w.Place(hero, spot(1, 1, 0)))
	w.Route(w.Named("ann"), cell(1, 1).Centre(), 0)
	tick(w, 22)
	w.Launch(0, world.Arrow, cell(4, 1).Centre())
	return w
}

func TestTheFixtureRestores(t *testing.T) {
	if *update {
		check(os.WriteFile("testdata/village.json", append(encode(busy(t)), '\n'), 0o644))
	}
	w := must(decode(village().Defs, must(os.ReadFile("testdata/village.json"))))
	tick(w, 60)
	if coins(w) != 15 || w.Bearer(w.Named("sack")) != hero || w.Locate(w.Named("ann")) != spot(0, 1, 1) || !w.Opaque(0, cell(4, 1)) {
		t.Errorf("got %s", encode(w))
	}
}

func TestASaveOutlivesNewContent(t *testing.T) {
	old := busy(t)
	old.Destroy(old.Named("bob"))
	b := village()
	b.Level("attic", "n.")
	slices.Reverse(b.Maps[1:])
	b.Person("nan", "n")
	b.Prop("town", "apple", "gift", 1, 0).Ref = "nan"
	props := b.Maps[0].Props
	props[slices.IndexFunc(props, func(p world.Placement) bool { return p.Name == "bed" })].Pos.X = cell(5, 0).Centre().X
	b.Maps[0].Props = slices.DeleteFunc(props, func(p world.Placement) bool { return p.Object == b.Objects["chest"] })

	w := must(decode(b.Defs, encode(old)))
	for what, right := range map[string]bool{
		"the hero is in the cellar":    w.Locate(hero) == spot(2, 1, 0),
		"a stored spot is too":         w.Globals["home"].Spot == spot(2, 2, 0),
		"and one in a call":            w.RestoredCall(world.Call{Args: []world.Value{old.Globals["home"]}}).Args[0].Spot.Level == 2,
		"the new person is there":      w.Locate(w.Named("nan")) == spot(1, 0, 0),
		"the new prop refers to her":   w.Prop(w.Named("gift")).Ref == w.Named("nan"),
		"the bed has moved":            w.GridOf(0).Blocked(cell(5, 0)) && !w.GridOf(0).Blocked(cell(8, 0)),
		"the lost chest left its axe":  w.Prop(worldtest.At(w, 0, 7, 0)).Object.ID == "axe",
		"what was destroyed stays so":  w.Named("bob") == world.NoProp && worldtest.At(w, 0, 1, 2) == world.NoProp,
		"what was taken is not remade": w.Named("sack") == old.Named("sack") && coins(w) == coins(old),
		"it can be saved again":        must(decode(b.Defs, encode(w))).Hash() == w.Hash(),
	} {
		if !right {
			t.Errorf("it is untrue that %s", what)
		}
	}
}

func TestOnlyAChangedFixtureKeepsItsState(t *testing.T) {
	signs := func(text string) *worldtest.Builder {
		b := town("@..")
		b.Prop("town", "trap", "left", 1, 0).Storage = world.Store{"text": {Kind: world.TextValue, Text: text}}
		b.Prop("town", "trap", "right", 2, 0).Storage = world.Store{"text": {Kind: world.TextValue, Text: text}}
		return b
	}
	old := signs("Inn").World(t)
	old.Prop(old.Named("right")).Storage["text"] = world.Value{Kind: world.TextValue, Text: "Shut"}
	w := must(decode(signs("The Inn").Defs, encode(old)))
	if left, right := w.Prop(w.Named("left")).Storage["text"].Text, w.Prop(w.Named("right")).Storage["text"].Text; left != "The Inn" || right != "Shut" {
		t.Errorf("the signs say %q and %q", left, right)
	}
}

func TestRestoreSaysWhatIsWrong(t *testing.T) {
	for cause, spoil := range map[string]func(*world.Defs, *world.Snapshot){
		`level "cellar" is missing`: func(_ *world.Defs, s *world.Snapshot) { s.Levels = s.Levels[:1] },
		`level "cellar", which`:     func(d *world.Defs, _ *world.Snapshot) { d.Maps[1].ID = "crypt" },
		`object "axe"`:              func(d *world.Defs, _ *world.Snapshot) { delete(d.Objects, "axe") },
		`species "wolf"`:            func(d *world.Defs, _ *world.Snapshot) { delete(d.Species, "wolf") },
		`person "bob"`:              func(d *world.Defs, _ *world.Snapshot) { d.People = d.People[:2] },
		"hero is not ann":           func(d *world.Defs, _ *world.Snapshot) { slices.Reverse(d.People[:2]) },
		"others are missing":        func(_ *world.Defs, s *world.Snapshot) { s.Levels[0].Props = s.Levels[0].Props[3:] },
		"used twice":                func(_ *world.Defs, s *world.Snapshot) { s.Free = append(s.Free, s.Levels[0].Props[0].ID) },
		`"sly" is no behaviour`:     func(_ *world.Defs, s *world.Snapshot) { s.Characters[1].Behaviour = "sly" },
		"impossible route":          func(_ *world.Defs, s *world.Snapshot) { s.Characters[1].Body.Route.Leg = 99 },
		"missile 1 is impossible":   func(_ *world.Defs, s *world.Snapshot) { s.Missiles[0].Victim = 99 },
	} {
		defs, s := village().Defs, busy(t).Snapshot()
		spoil(defs, &s)
		refused(t, errOf(world.Restore(defs, s)), cause)
	}
}

func TestValuesSurviveJSON(t *testing.T) {
	want := world.Value{Kind: world.ListValue, List: []world.Value{
		{}, {Kind: world.BoolValue, Int: 1}, {Kind: world.IntValue, Int: -1<<63 + 1}, {Kind: world.TextValue, Text: "é\x00"},
		{Kind: world.TextValue, Text: "\xff"}, {Kind: world.PropValue, Prop: 1<<63 + 1}, {Kind: world.SpotValue, Spot: spot(-1, 2, 3)}, {Kind: world.ListValue},
	}}
	var got world.Value
	if check(json.Unmarshal(must(json.Marshal(want)), &got)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	deep := strings.Repeat("[", world.MaxValueDepth+1) + strings.Repeat("]", world.MaxValueDepth+1)
	for text, cause := range map[string]string{"1.5": "whole number", "{}": "just one", `{"prop":1,"hex":""}`: "just one", `{"spot":[1]}`: "a spot must", deep: "nest"} {
		refused(t, json.Unmarshal([]byte(text), &got), cause)
	}
}

// survives checks that whatever Restore accepts can be played and saved again.
func survives(t *testing.T, defs *world.Defs, data []byte) {
	w, err := decode(defs, data)
	if err != nil {
		return
	}
	tick(w, 45)
	for seed := range uint64(12) {
		randomOperation(w, seed+uint64(len(data)))
	}
	if _, err := decode(defs, encode(w)); err != nil {
		t.Errorf("%v, after play from\n%s", err, data)
	}
}

func FuzzRestore(f *testing.F) {
	defs := village().Defs
	f.Add(encode(busy(f)))
	f.Fuzz(func(t *testing.T, data []byte) { survives(t, defs, data) })
}

// Random bytes seldom stay valid JSON, so this spoils each number of a snapshot in turn.
func TestRestoreSurvivesAnyNumber(t *testing.T) {
	defs, data := village().Defs, string(encode(busy(t)))
	for _, at := range regexp.MustCompile(`-?\d+`).FindAllStringIndex(data, -1) {
		for _, n := range []string{"0", "1", "-1", "258", "200000000", "-2147483648", "2147483647"} {
			survives(t, defs, []byte(data[:at[0]]+n+data[at[1]:]))
		}
	}
}
