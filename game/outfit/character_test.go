package outfit

import (
	"reflect"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

func tints(c *Character) (tints []blitter.Tint) {
	for _, layer := range c.Doll.AppendLayers(nil, paperdoll.Pose{}) {
		tints = append(tints, layer.Style.Tint)
	}
	return tints
}

var plain, tan, red, blue, black = blitter.Tint{}, blitter.NewTint(108, 82, 60), blitter.NewTint(128, 0, 0), blitter.NewTint(0, 0, 128), blitter.NewTint(0, 0, 0)

func TestVersion1Character(t *testing.T) {
	ann := must(loadAnn(fixture(t)))
	for facing, want := range map[world.Facing]string{
		world.North:     "shadow body shirt cloak hair vest",
		world.NorthEast: "shadow cloak shirt body hair vest", // behind, in reverse, and over the shadow
		world.South:     "shadow body vest hair cloak shirt",
	} {
		if got := shown(t, ann, facing); got != want {
			t.Errorf("facing %d: %s, want %s", facing, got, want)
		}
	}
	if got, want := tints(ann), []blitter.Tint{plain, tan, red, blue, black, plain}; !slices.Equal(got, want) {
		t.Errorf("tints %v, want %v", got, want)
	}
	want := []paperdoll.Timing{{Frames: 1}, {Frames: 2, Millis: 900}, {Frames: 3, Millis: 300, Playback: paperdoll.Once}, {}}
	if got := ann.Doll.Template.Timings[:4]; !slices.Equal(got, want) {
		t.Errorf("timings %v, want %v", got, want)
	}
	if must(ann.Portrait()).Ink().Empty() || ann.Outfit().Name != "Ann" || ann.Doll.Fade != 0 {
		t.Errorf("got %+v", ann.Outfit())
	}
}

func TestCrossReference(t *testing.T) {
	w := must(Open(fixture(t), Iso))
	for _, c := range []struct {
		why, template string
		wear          []string
		want          string
	}{
		{"defaults", "human", nil, "shadow body bald"},
		{"one piece", "wolf", nil, "body"},
		{"its own entry", "hulk", []string{"shirt"}, "body vest"},
		{"a like item, before a lender", "hulk", []string{"jerkin"}, "body vest"},
		{"a lender", "hulk", []string{"curls"}, "body hair"},
		{"no part", "human", []string{"wig"}, "shadow body bald"},
		{"hiding an item", "human", []string{"curls", "helm"}, "shadow body helm"},
		{"hiding a default", "human", []string{"helm"}, "shadow body helm"},
		{"what is not shown hides nothing", "hulk", []string{"curls", "helm"}, "body hair"},
	} {
		if got := shown(t, must(w.Dress(Outfit{Template: c.template, Wear: c.wear})), world.North); got != c.want {
			t.Errorf("%s: %s, want %s", c.why, got, c.want)
		}
	}
	if got := tints(must(w.Dress(Outfit{Template: "human", Wear: []string{"wig"}}))); got[2] != plain {
		t.Error("an item with no part dyed the default")
	}
}

func TestChangingClothes(t *testing.T) {
	ann := must(loadAnn(fixture(t)))
	look := ann.Doll
	check(t, ann.Wear("Jerkin", "blue"))
	check(t, ann.Wear("helm", ""))
	ann.Remove("cloak")
	ann.Remove("no such slot")
	if got := shown(t, ann, world.North); got != "shadow body shirt helm" || tints(ann)[2] != blue || ann.Doll != look {
		t.Errorf("%s in %v", got, tints(ann))
	}
	before := ann.Outfit()
	for _, err := range []error{ann.Wear("crown", ""), ann.Wear("shirt", "puce"), ann.Become("dragon")} {
		if err == nil || !reflect.DeepEqual(ann.Outfit(), before) {
			t.Errorf("error %v, outfit %+v", err, ann.Outfit())
		}
	}
	check(t, ann.Wear("cloak", "red"))
	check(t, ann.Become("hulk"))
	if got := shown(t, ann, world.North); got != "body vest hair" || ann.Worn("cloak") != nil {
		t.Errorf("as a hulk: %s", got)
	}
}

func TestOpacity(t *testing.T) {
	w := must(Open(fixture(t), Iso))
	for opacity, want := range map[int]uint8{0: 0, 100: 0, 50: 128, 25: 192, 1: 248} {
		if got := must(w.Dress(Outfit{Template: "wolf", Opacity: opacity})).Doll.Fade; got != want {
			t.Errorf("opacity %d fades by %d, want %d", opacity, got, want)
		}
	}
}

func TestListings(t *testing.T) {
	w := must(Open(fixture(t), Iso))
	var layered, hair []string
	for _, template := range w.Templates() {
		if template.Layered() {
			layered = append(layered, template.Name)
		}
	}
	for _, item := range w.ItemsFor("hulk", "hair") {
		hair = append(hair, item.ID)
	}
	got := slices.Concat(w.Characters(), layered, hair, w.Dyes(), w.Skins(), w.Hairs(), w.Portraits())
	if want := []string{"ann", "hulk", "Human", "curls", "blue", "red", "tan", "black", "ann"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for id, want := range map[string]bool{"shirt": true, "jerkin": true, "cloak": false} {
		if has := !must(w.Icon(w.items[id])).Ink().Empty(); has != want {
			t.Errorf("%s has an icon: %v", id, has)
		}
	}
}

func TestOnlyWhatIsDrawnIsMadeAndOnlyOnce(t *testing.T) {
	w := must(Open(fixture(t), Iso))
	first, second := must(w.Dress(Outfit{Template: "wolf"})).Doll, must(w.Dress(Outfit{Template: "wolf"})).Doll
	if err := first.Prepare(paperdoll.AllActions); err != nil || w.Pictures.Made() != 0 {
		t.Fatalf("preparing made %d bytes: %v", w.Pictures.Made(), err)
	}
	walking := paperdoll.Pose{Action: paperdoll.Action(world.Walk)}
	layers, made := first.AppendLayers(nil, walking), w.Pictures.Made()
	if len(layers) != 1 || !slices.Equal(layers, second.AppendLayers(nil, walking)) || w.Pictures.Made() != made {
		t.Errorf("the wolves do not share the frame %v", layers)
	}
}
