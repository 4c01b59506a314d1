package levelbuild

import (
	"errors"
	"fmt"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// eggKinds is keyed by an object's class.
var eggKinds = map[string]world.EggKind{
	"mark": world.MarkEgg, "monsters": world.MonsterEgg, "sound": world.SoundEgg,
	"trigger": world.TriggerEgg, "room": world.RoomEgg, "way": world.WayEgg,
}

func (b *builder) placeEgg(o *object, kind world.EggKind) {
	p := b.file.readPlacement(o)
	p.Hidden, p.Pos = true, footprint{}.centre(o.corner(footprint{}))
	p.Egg = &world.Egg{
		Kind: kind, Area: o.cells().Intersect(b.cells.bounds), Chance: o.number("chance", 100, 1, 100), Once: o.flag("once", false),
		Hours: world.Hours(o.choice("hours", "always", "always", "day", "night")),
	}
	need := func(what, given string) string {
		if given == "" {
			o.fail("it needs %s", what)
		}
		return given
	}
	var err error
	switch kind {
	case world.MarkEgg:
		need("a name", p.Name)
	case world.MonsterEgg:
		if p.Egg.Spawns, err = parseBrood(o.text("brood"), b.loader.species); err != nil {
			o.fail("brood: %v", err)
		}
	case world.SoundEgg:
		p.Egg.Sound = need("the property sound", o.word("sound", ""))
	case world.WayEgg:
		p.Egg.To = need("the property to, which names a mark", b.file.readName(o, "to"))
	}
	if len(o.Points) > 0 {
		o.fail("an egg is a rectangle or a point")
	}
	if b.add(o, p) && (kind == world.MarkEgg || kind == world.WayEgg) {
		b.cells.claim(p.Egg.Area, reserved)
	}
}

// parseBrood reads a list such as "wolf x2 age 80-120, boar".
func parseBrood(text string, species map[string]*world.Species) (all []world.Spawn, err error) {
	entries, err := splitList(text)
	if err == nil && len(entries) == 0 {
		err = errors.New("it names no species")
	}
	for _, entry := range entries {
		words := strings.Fields(strings.ReplaceAll(entry, "(", " ("))
		brood := world.Spawn{Species: species[words[0]], Count: 1, Youngest: 100, Oldest: 100}
		if brood.Species == nil {
			return nil, fmt.Errorf("no species is named %q", words[0])
		}
		if err := qualifyBrood(&brood, words[1:]); err != nil {
			return nil, fmt.Errorf("%s: %w", words[0], err)
		}
		all = append(all, brood)
	}
	return all, err
}

func qualifyBrood(b *world.Spawn, words []string) (err error) {
	for i := 0; i < len(words) && err == nil; i++ {
		switch word := words[i]; {
		case word[0] == 'x':
			b.Count, err = number("a count", word[1:], 1, world.MaxCharacters)
		case word == "age" && i+1 < len(words):
			i++
			youngest, oldest, ranged := strings.Cut(words[i], "-")
			if b.Youngest, err = number("an age", youngest, world.MinAge, world.MaxAge); err == nil && ranged {
				b.Oldest, err = number("the higher age", oldest, b.Youngest, world.MaxAge)
			} else {
				b.Oldest = b.Youngest
			}
		default:
			err = fmt.Errorf("%q is not one of xN, age N, age N-N; is a comma missing?", word)
		}
	}
	return err
}
