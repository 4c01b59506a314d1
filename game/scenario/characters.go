package scenario

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/outfit"
)

const (
	speciesFolder = "species"
	peopleFolder  = "people"
	outfitsFolder = "characters"

	defaultSpecies = "human"
	defaultSpeed   = 2.5 // cells a second
	maxSpeed       = 15
	defaultSight   = 8 // cells
	maxSight       = 64
)

// creature is what a species and a person can both give.
type creature struct {
	Name      string           `toml:"name"`
	Script    string           `toml:"script"`
	Behaviour string           `toml:"behaviour"`
	Stats     map[string]int64 `toml:"stats"`
	Former    map[string]int64 `toml:"former_stats"`
	Flags     []string         `toml:"flags"`
	Carries   []string         `toml:"carries"`
}

type speciesFile struct {
	asset.Versioned
	Species map[string]speciesEntry `toml:"species"`
}

type speciesEntry struct {
	creature
	Outfits []string `toml:"outfits"`
	Speed   *float64 `toml:"speed"`
	Sight   *int64   `toml:"sight"`
	Doors   bool     `toml:"doors"`
}

type peopleFile struct {
	asset.Versioned
	People map[string]personEntry `toml:"people"`
}

type personEntry struct {
	creature
	Species  string  `toml:"species"`
	Outfit   string  `toml:"outfit"`
	Age      *int64  `toml:"age"`
	At       string  `toml:"at"`
	Schedule *string `toml:"schedule"`
}

func (r *reader) readSpecies() {
	table := func(f *speciesFile) map[string]speciesEntry { return f.Species }
	eachDefinition(r, speciesFolder, "species", table, func(s site, id string, e speciesEntry) {
		species := &world.Species{
			ID: id, Name: nameOr(e.Name, id), Script: refer(&r.handlers, s.at("script"), e.Script),
			Outfits: foldAll(e.Outfits), Behaviour: r.behaviour(s, e.Behaviour, world.Neutral), Doors: e.Doors,
			Speed: r.length(s, "speed", *cmp.Or(e.Speed, new(defaultSpeed)), maxSpeed, float64(world.CellSize)*world.TickMillis/1000),
			Sight: r.whole(s, "sight", e.Sight, defaultSight, 0, maxSight),
			Stats: r.stats(s.at("stats"), e.Stats), FormerStats: r.stats(s.at("former_stats"), e.Former), Flags: flagSet(e.Flags), Carries: r.goods(s, e.Carries),
		}
		for i, outfit := range species.Outfits {
			r.outfitName(s.at("outfits").item(i), outfit)
		}
		r.defs.Species[id] = species
	})
}

// readPeople puts the hero first and the rest in order of id, so that it does not matter which file each is in.
func (r *reader) readPeople(game *gameFile) {
	r.named = map[string]definition{}
	table := func(f *peopleFile) map[string]personEntry { return f.People }
	eachDefinition(r, peopleFolder, "person", table, func(s site, id string, e personEntry) {
		if len(r.defs.People) == world.MaxCharacters {
			r.failf(s, "there can be only %d people", world.MaxCharacters)
		}
		r.defs.People = append(r.defs.People, r.person(s, id, e))
		r.named[id] = definition{site: s, person: true}
	})
	rank := func(p *world.Person) string {
		if p.ID == game.Hero {
			return ""
		}
		return p.ID
	}
	slices.SortFunc(r.defs.People, func(a, b *world.Person) int { return strings.Compare(rank(a), rank(b)) })
	if game.Hero == "" {
		r.failf(game.site, "the game needs a hero: the id of a person")
	} else if !r.named[game.Hero].person {
		r.unknown(game.site.at("hero"), "person", game.Hero, peopleFolder)
	}
}

func (r *reader) person(s site, id string, e personEntry) *world.Person {
	kind := cmp.Or(asset.Fold(e.Species), defaultSpecies)
	species := r.defs.Species[kind]
	if species == nil {
		r.unknown(s.at("species"), "species", kind, speciesFolder)
		species = new(world.Species)
	}
	p := &world.Person{
		ID: id, Species: species, Script: refer(&r.handlers, s.at("script"), e.Script),
		Outfit: cmp.Or(asset.Fold(e.Outfit), id), Behaviour: r.behaviour(s, e.Behaviour, species.Behaviour),
		Age:   r.whole(s, "age", e.Age, 100, world.MinAge, world.MaxAge),
		Stats: r.stats(s.at("stats"), e.Stats), FormerStats: r.stats(s.at("former_stats"), e.Former), Flags: flagSet(e.Flags), Carries: r.goods(s, e.Carries),
		At: refer(&r.places, s.at("at"), asset.Fold(e.At)),
	}
	p.Name = nameOr(cmp.Or(strings.TrimSpace(e.Name), r.outfitName(s.at("outfit"), p.Outfit)), id)
	if p.At == "" {
		r.failf(s, `it needs "at": the name of the prop or mark where it starts`)
	}
	if p.Schedule = id; e.Schedule != nil {
		p.Schedule = asset.Fold(*e.Schedule)
	}
	if _, found := r.timetables[p.Schedule]; !found {
		if e.Schedule != nil && p.Schedule != "" {
			r.unknown(s.at("schedule"), "schedule", p.Schedule, schedulesFolder)
		}
		p.Schedule = ""
	}
	return p
}

// outfitName returns the name that a character file gives. The wardrobe checks the rest of it.
func (r *reader) outfitName(s site, id string) string {
	if name, read := r.outfits[id]; read {
		return name
	}
	name, err := asset.Find(r.fsys, outfitsFolder, id+".toml")
	if errors.Is(err, fs.ErrNotExist) {
		r.failf(s, "unknown outfit %q: there is no %s/%s.toml", id, outfitsFolder, id)
		return ""
	} else if err != nil {
		r.failf(s, "%w", err)
		return ""
	}
	var file struct {
		asset.Versioned
		outfit.Outfit
	}
	_, err = asset.ReadDocument(r.fsys, name, &file)
	r.note(err)
	r.outfits[id] = file.Name
	return file.Name
}
