package game

import (
	"math/rand/v2"
	"slices"

	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/game/scenario"
)

// feature is a slot that the player fills.
type feature struct {
	slot, label string
	none        string // what leaving it empty is called; blank if it must be filled
	emptyOdds   int    // in a random look, in percent
}

var (
	face     = feature{"head", "Face", "Plain face", 60}
	hair     = feature{"hair", "Hair", "Bald", 8}
	beard    = feature{"beard", "Beard", "Clean-shaven", 50}
	top      = feature{slot: "shirt", label: "Clothes"}
	legs     = feature{slot: "legs", label: "Legs"}
	feet     = feature{"feet", "Feet", "Barefoot", 0}
	waist    = feature{"belt", "Belt", "No belt", 20}
	features = [...]feature{face, hair, beard, top, legs, feet, waist}
)

var standing = paperdoll.Only(paperdoll.Action(world.Stand))

// tailor dresses a model of the hero in what costs nothing.
type tailor struct {
	clothes *outfit.Library
	model   *outfit.Character
	gear    map[string]bool // items that some object of the game shows as, which must be earned
	wishes  map[string]wish // by slot
	random  *rand.Rand
}

// wish is what a slot held before a change of build took it away.
type wish struct {
	item *outfit.Item
	dye  string
}

// newTailor starts from the hero as the content dresses them.
func newTailor(sc *scenario.Scenario) (*tailor, error) {
	clothes, err := outfit.Open(sc.FS, outfit.Iso)
	if err != nil {
		return nil, err
	}
	defs := sc.Content.Defs
	model, err := clothes.Load(defs.People[0].Outfit)
	if err != nil {
		return nil, err
	}
	t := &tailor{clothes, model, map[string]bool{}, map[string]wish{}, rand.New(rand.NewPCG(rand.Uint64(), 0))}
	for _, object := range defs.Objects {
		t.gear[object.Look.Wears] = true
	}
	return t, model.Doll.Prepare(standing)
}

func (t *tailor) builds() []*outfit.Template {
	return slices.DeleteFunc(t.clothes.Templates(), func(b *outfit.Template) bool { return !b.Layered() })
}

// choices returns what may fill a slot on the model, with nil for nothing.
func (t *tailor) choices(f feature) []*outfit.Item {
	build := t.model.Template()
	items := slices.DeleteFunc(t.clothes.ItemsFor(build.ID, f.slot), func(item *outfit.Item) bool {
		return t.gear[item.ID] || t.clothes.LooksLike(item, build) != item
	})
	if f.none != "" || len(items) == 0 {
		items = slices.Insert(items, 0, nil)
	}
	return items
}

// showsAllGear reports whether the model's build has art for each piece.
func (t *tailor) showsAllGear() bool {
	return !slices.ContainsFunc(t.clothes.Items(), func(item *outfit.Item) bool {
		return t.gear[item.ID] && !slices.Contains(t.clothes.ItemsFor(t.model.Template().ID, item.Slot), item)
	})
}

// wear keeps the dye of the item that it replaces, if both can be dyed.
func (t *tailor) wear(f feature, item *outfit.Item) error {
	delete(t.wishes, f.slot)
	if item == nil {
		t.model.Remove(f.slot)
		return nil
	}
	dye := ""
	if old := t.model.Worn(f.slot); dyeable(old) && dyeable(item) {
		dye = t.model.Dye(old)
	}
	return t.model.Wear(item.ID, dye)
}

func dyeable(item *outfit.Item) bool {
	return item != nil && item.Dye != "" && item.Dye != outfit.SkinDye && item.Dye != outfit.HairDye
}

// become changes the build. What that cannot wear is replaced, and comes back with a build that can.
func (t *tailor) become(build *outfit.Template) error {
	for _, f := range features {
		if _, kept := t.wishes[f.slot]; !kept && t.model.Worn(f.slot) != nil {
			t.wishes[f.slot] = wish{t.model.Worn(f.slot), t.model.Dye(t.model.Worn(f.slot))}
		}
	}
	if err := t.model.Become(build.ID); err != nil {
		return err
	}
	for _, f := range features {
		w, choices := t.wishes[f.slot], t.choices(f)
		item := w.item
		if item != nil && !slices.Contains(choices, item) {
			item = t.clothes.LooksLike(item, build)
		}
		if !slices.Contains(choices, item) {
			item = choices[len(choices)-1]
		}
		if item == w.item {
			delete(t.wishes, f.slot)
		}
		if !dyeable(item) || !dyeable(w.item) {
			w.dye = ""
		}
		if item == nil {
			t.model.Remove(f.slot)
		} else if err := t.model.Wear(item.ID, w.dye); err != nil {
			return err
		}
	}
	return nil
}

func (t *tailor) dye(f feature, color string) error {
	delete(t.wishes, f.slot)
	return t.model.Wear(t.model.Worn(f.slot).ID, color)
}

func (t *tailor) change(edit func(*outfit.Outfit)) error {
	o := t.model.Outfit()
	edit(&o)
	return t.model.Change(o)
}

func pick[T any](random *rand.Rand, from []T) (picked T) {
	if len(from) > 0 {
		picked = from[random.IntN(len(from))]
	}
	return picked
}

// shuffle gives the model a random look.
func (t *tailor) shuffle() error {
	if build := pick(t.random, t.builds()); build != nil {
		if err := t.become(build); err != nil {
			return err
		}
	}
	clear(t.wishes)
	for _, f := range features {
		item := pick(t.random, slices.DeleteFunc(t.choices(f), func(item *outfit.Item) bool { return item == nil }))
		if item == nil || t.random.IntN(100) < f.emptyOdds {
			t.model.Remove(f.slot)
			continue
		}
		dye := ""
		if dyeable(item) {
			dye = pick(t.random, t.clothes.Dyes())
		}
		if err := t.model.Wear(item.ID, dye); err != nil {
			return err
		}
	}
	return t.change(func(o *outfit.Outfit) {
		o.Skin, o.Hair = pick(t.random, t.clothes.Skins()), pick(t.random, t.clothes.Hairs())
	})
}
