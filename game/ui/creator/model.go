package creator

import (
	"cmp"
	"math/rand/v2"
	"slices"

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

func (f feature) name(item *outfit.Item) string {
	if item == nil {
		return cmp.Or(f.none, "None")
	}
	return item.Name
}

// model is a new hero, dressed in what costs nothing.
type model struct {
	*outfit.Character
	gear      map[string]bool     // items that some object of the game shows as, which must be earned
	displaced map[string]dyedItem // what each slot held before a change of build took it away
	random    *rand.Rand
}

type dyedItem struct {
	item *outfit.Item
	dye  string
}

// newModel starts from the hero as the content dresses them.
func newModel(sc *scenario.Scenario) (*model, error) {
	library, err := outfit.Open(sc.FS, sc.Views[0])
	if err != nil {
		return nil, err
	}
	hero, err := library.Load(sc.Content.Defs.People[0].Outfit)
	if err != nil {
		return nil, err
	}
	m := &model{hero, map[string]bool{}, map[string]dyedItem{}, rand.New(rand.NewPCG(rand.Uint64(), 0))}
	for _, object := range sc.Content.Defs.Objects {
		m.gear[object.Look.Wears] = true
	}
	return m, hero.Doll.Prepare(Standing)
}

// bodies returns those that can be dressed.
func bodies(c *outfit.Character) []*outfit.Template {
	return slices.DeleteFunc(c.Library().Templates(), func(t *outfit.Template) bool { return !t.Layered() })
}

// change applies an edit to a character's outfit.
func change(c *outfit.Character, edit func(*outfit.Outfit)) error {
	look := c.Outfit()
	edit(&look)
	return c.Change(look)
}

// choices returns what may fill a slot, with nil for nothing.
func (m *model) choices(f feature) []*outfit.Item {
	items := slices.DeleteFunc(m.Library().ItemsFor(m.Template().ID, f.slot), func(item *outfit.Item) bool {
		return m.gear[item.ID] || m.Library().LooksLike(item, m.Template()) != item
	})
	if f.none != "" || len(items) == 0 {
		items = slices.Insert(items, 0, nil)
	}
	return items
}

// showsAllGear reports whether the build has art for each piece.
func (m *model) showsAllGear() bool {
	return !slices.ContainsFunc(m.Library().Items(), func(item *outfit.Item) bool {
		return m.gear[item.ID] && !slices.Contains(m.Library().ItemsFor(m.Template().ID, item.Slot), item)
	})
}

func dyeable(item *outfit.Item) bool {
	return item != nil && item.Dye != "" && item.Dye != outfit.SkinDye && item.Dye != outfit.HairDye
}

// put fills a slot, or empties it for nil, and forgets what was displaced from it.
func (m *model) put(f feature, item *outfit.Item, dye string) error {
	if delete(m.displaced, f.slot); item == nil {
		m.Remove(f.slot)
		return nil
	}
	return m.Wear(item.ID, dye)
}

// wear keeps the dye of the item that it replaces, if both can be dyed.
func (m *model) wear(f feature, item *outfit.Item) error {
	if old := m.Worn(f.slot); dyeable(old) && dyeable(item) {
		return m.put(f, item, m.Dye(old))
	}
	return m.put(f, item, "")
}

// become changes the build. What that cannot wear is replaced, and comes back with a build that can.
func (m *model) become(build *outfit.Template) error {
	for _, f := range features {
		if worn := m.Worn(f.slot); worn != nil && m.displaced[f.slot].item == nil {
			m.displaced[f.slot] = dyedItem{worn, m.Dye(worn)}
		}
	}
	if err := m.Become(build.ID); err != nil {
		return err
	}
	for _, f := range features {
		wanted, choices := m.displaced[f.slot], m.choices(f)
		item, dye := wanted.item, wanted.dye
		if item != nil && !slices.Contains(choices, item) {
			item = m.Library().LooksLike(item, build)
		}
		if !slices.Contains(choices, item) {
			item = choices[len(choices)-1]
		}
		if !dyeable(item) || !dyeable(wanted.item) {
			dye = ""
		}
		if err := m.put(f, item, dye); err != nil {
			return err
		}
		if item != wanted.item {
			m.displaced[f.slot] = wanted
		}
	}
	return nil
}

func pick[T any](random *rand.Rand, from []T) (picked T) {
	if len(from) > 0 {
		picked = from[random.IntN(len(from))]
	}
	return picked
}

// shuffle gives the model a random look.
func (m *model) shuffle() error {
	if build := pick(m.random, bodies(m.Character)); build != nil {
		if err := m.become(build); err != nil {
			return err
		}
	}
	for _, f := range features {
		item, dye := pick(m.random, slices.DeleteFunc(m.choices(f), func(item *outfit.Item) bool { return item == nil })), ""
		if item == nil || m.random.IntN(100) < f.emptyOdds {
			item = nil
		} else if dyeable(item) {
			dye = pick(m.random, m.Library().Dyes())
		}
		if err := m.put(f, item, dye); err != nil {
			return err
		}
	}
	return change(m.Character, func(o *outfit.Outfit) {
		o.Skin, o.Hair = pick(m.random, m.Library().Skins()), pick(m.random, m.Library().Hairs())
	})
}
