package scenario

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/levelbuild"
	"github.com/sapper-engine/sapper/game/outfit"
)

const (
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

type speciesEntry struct {
	creature
	Outfits []string `toml:"outfits"`
	Speed   *float64 `toml:"speed"`
	Sight   *int64   `toml:"sight"`
	Doors   bool     `toml:"doors"`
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
	var file struct {
		asset.Versioned
		Species map[string]speciesEntry `toml:"species"`
	}
	eachDefinition(r, speciesFolder, "species", &file, &file.Species, func(loc location, id string, e speciesEntry) {
		species := &world.Species{
			ID: id, Name: nameOr(e.Name, id), Script: r.refer(loc.at("script"), "script", e.Script),
			Outfits: foldAll(e.Outfits), Behaviour: loc.behaviour(e.Behaviour, world.Neutral), Doors: e.Doors,
			Speed: loc.length("speed", *cmp.Or(e.Speed, new(defaultSpeed)), maxSpeed, float64(world.CellSize)*world.TickMillis/1000),
			Sight: loc.whole("sight", e.Sight, defaultSight, 0, maxSight),
			Stats: loc.at("stats").stats(e.Stats), FormerStats: loc.at("former_stats").stats(e.Former), Flags: flagSet(e.Flags), Carries: r.goods(loc, e.Carries),
		}
		for i, outfit := range species.Outfits {
			r.outfitName(loc.at("outfits").item(i), outfit)
		}
		r.defs.Species[id] = species
	})
}

// readPeople puts the hero first and the rest in order of id, so that it does not matter which file each is in.
func (r *reader) readPeople() {
	var file struct {
		asset.Versioned
		People map[string]personEntry `toml:"people"`
	}
	eachDefinition(r, peopleFolder, "person", &file, &file.People, func(loc location, id string, e personEntry) {
		if len(r.defs.People) == world.MaxCharacters {
			loc.failf("there can be only %d people", world.MaxCharacters)
		}
		r.defs.People = append(r.defs.People, r.person(loc, id, e))
		r.labels[id] = label{file: loc.file, person: true}
	})
	rank := func(p *world.Person) string {
		if p.ID == r.game.Hero {
			return ""
		}
		return p.ID
	}
	slices.SortFunc(r.defs.People, func(a, b *world.Person) int { return strings.Compare(rank(a), rank(b)) })
	if r.game.Hero == "" {
		r.game.loc.at("hero").failf("the game needs a hero: the id of a person")
	} else if !r.labels[r.game.Hero].person {
		r.game.loc.at("hero").unknown("person", r.game.Hero, peopleFolder)
	}
}

func (r *reader) person(loc location, id string, e personEntry) *world.Person {
	kind := cmp.Or(asset.Fold(e.Species), defaultSpecies)
	species := r.defs.Species[kind]
	if species == nil {
		r.lookUp(loc.at("species"), "species", kind)
		species = new(world.Species)
	}
	p := &world.Person{
		ID: id, Species: species, Script: r.refer(loc.at("script"), "script", e.Script),
		Outfit: cmp.Or(asset.Fold(e.Outfit), id), Behaviour: loc.behaviour(e.Behaviour, species.Behaviour),
		Age:   loc.whole("age", e.Age, 100, world.MinAge, world.MaxAge),
		Stats: loc.at("stats").stats(e.Stats), FormerStats: loc.at("former_stats").stats(e.Former), Flags: flagSet(e.Flags), Carries: r.goods(loc, e.Carries),
		At: r.refer(loc.at("at"), "place", asset.Fold(e.At)),
	}
	p.Name = nameOr(cmp.Or(strings.TrimSpace(e.Name), r.outfitName(loc.at("outfit"), p.Outfit)), id)
	if p.At == "" {
		loc.at("at").failf(`it needs "at": the name of the prop or mark where it starts`)
	}
	if p.Schedule = id; e.Schedule != nil {
		p.Schedule = asset.Fold(*e.Schedule)
	}
	if _, found := r.timetables[p.Schedule]; !found {
		if e.Schedule != nil && p.Schedule != "" {
			r.lookUp(loc.at("schedule"), "schedule", p.Schedule)
		}
		p.Schedule = ""
	}
	return p
}

// hasCreator reports whether the player makes the hero. A plain sheet leaves nothing to choose.
func (r *reader) hasCreator() bool {
	if r.game.Creator != nil && !*r.game.Creator || len(r.defs.People) == 0 {
		return false
	}
	name, err := asset.Find(r.fsys, outfitsFolder, r.defs.People[0].Outfit+".toml")
	if err != nil {
		return false
	}
	doc, err := asset.OpenDocument(r.fsys, name)
	return err == nil && !doc.Has("sheet")
}

// outfitName returns the name that a character file gives. Package outfit checks the rest of it.
func (r *reader) outfitName(loc location, id string) string {
	if name, read := r.outfits[id]; read {
		return name
	}
	name, err := asset.Find(r.fsys, outfitsFolder, id+".toml")
	switch {
	case errors.Is(err, fs.ErrNotExist) && outfit.Exists(r.fsys, id):
		r.outfits[id] = ""
		return ""
	case errors.Is(err, fs.ErrNotExist):
		loc.failf("unknown outfit %q: there is no %s/%[1]s.toml, nor a sheet art/%[1]s.png%[3]s", id, outfitsFolder, r.looseFrames(id))
		return ""
	case err != nil:
		loc.failf("%w", err)
		return ""
	}
	var file struct {
		asset.Versioned
		outfit.Outfit
	}
	r.document(name, &file)
	r.outfits[id] = file.Name
	return file.Name
}

// outfitFinder returns a world.Defs' OutfitExists. It looks for each outfit that exists only once.
func outfitFinder(fsys fs.FS) func(id string) bool {
	var found sync.Map
	return func(id string) bool {
		if _, known := found.Load(id); known {
			return true
		}
		exists := outfit.Exists(fsys, id)
		if exists {
			found.Store(id, true)
		}
		return exists
	}
}

func (r *reader) goods(loc location, texts []string) []world.Goods {
	var all []world.Goods
	for i, text := range texts {
		goods, err := levelbuild.ParseGoods(text, r.defs.Objects)
		if err != nil && !levelbuild.Mentions(text, r.inDoubt) {
			loc.at("carries").item(i).failf("%w", err)
		}
		if all = append(all, goods...); world.CountGoods(all) > world.MaxGoods {
			loc.at("carries").item(i).failf("with this, the goods make more than %d props", world.MaxGoods)
			return nil
		}
	}
	return all
}
