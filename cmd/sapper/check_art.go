package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/game/place"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/wardrobe"
)

// checkArt finds what would otherwise fail only once it came into view.
func checkArt(sc *scenario.Scenario) error {
	var problems []error
	seen := map[string]bool{}
	note := func(kind, id string, err error) {
		if err != nil && !seen[err.Error()] {
			seen[err.Error()] = true
			problems = append(problems, fmt.Errorf("%s %q: %w", kind, id, err))
		}
	}
	defs := sc.Content.Defs
	objects := slices.Sorted(maps.Keys(defs.Objects))
	for in := range view.Projection(view.Projections) {
		for _, id := range objects {
			for aspect := range defs.Objects[id].Look.Clips {
				_, err := place.Picture(sc.FS, in, defs.Objects[id], uint8(aspect), world.South)
				note("object", id, err)
			}
		}
		for _, p := range sc.Places {
			_, err := p.Scene(in)
			note("level", p.Map.ID, err)
		}
		clothes, err := wardrobe.Open(sc.FS, wardrobe.View(in.String()))
		if note("view", in.String(), err); err != nil {
			continue
		}
		for _, outfit := range clothes.Characters() {
			_, err := clothes.Load(outfit)
			note("outfit", outfit, err)
		}
		for _, id := range objects {
			wears := defs.Objects[id].Look.Wears
			if wears != "" && !slices.ContainsFunc(clothes.Items(), func(item *wardrobe.Item) bool { return item.ID == wears }) {
				note("object", id, fmt.Errorf("it wears %q, which is not in items.toml", wears))
			}
		}
	}
	return errors.Join(problems...)
}
