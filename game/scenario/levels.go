package scenario

import (
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/levelbuild"
)

const levelsFolder = "levels"

func (r *reader) readLevels(game *gameFile) {
	if r.partial[objectsFolder] || r.partial[speciesFolder] { // the maps would seem full of unknown names
		r.partial[levelsFolder] = true
		return
	}
	atlas, err := levelbuild.Open(r.fsys, r.defs.Objects, r.defs.Species)
	if !r.note(err) {
		r.partial[levelsFolder] = true
		return
	}
	for _, id := range sortedKeys(r.objects) {
		if look := &r.defs.Objects[id].Look; !atlas.HasLight(look.Light) {
			r.failf(r.objects[id].at("light"), "unknown light %q: terrain.toml does not define it", look.Light)
			look.Light = "" // or each use of the object would be reported
		}
	}
	places, problems := make([]*levelbuild.Map, len(game.Levels)), make([]error, len(game.Levels))
	var loading sync.WaitGroup
	turns := make(chan struct{}, 4)
	for i, id := range game.Levels {
		turns <- struct{}{} // so that only a few maps are in memory before they are counted
		loading.Go(func() { places[i], problems[i] = atlas.Load(id); <-turns })
	}
	loading.Wait()
	for i, p := range places {
		file, found := r.mapFile(game.Levels[i])
		if !found {
			r.failf(game.site.at("levels"), "level %q has no file: want %s/%[1]s.tmx, .tmj or .json", game.Levels[i], levelsFolder)
		}
		if !found || !r.note(problems[i]) {
			r.salvage(file)
			continue
		}
		r.defs.Maps = append(r.defs.Maps, p.Map)
		for j := range p.Map.Props {
			r.placement(site{mapFile: file, mapEntry: p.Map.Props[j].Origin}, &p.Map.Props[j])
		}
	}
	r.atlas, r.levels = atlas, places
}

func (r *reader) mapFile(id string) (name string, found bool) {
	for _, extension := range []string{".tmx", ".tmj", ".json"} {
		if name, err := asset.Find(r.fsys, levelsFolder, id+extension); err == nil {
			return name, true
		}
	}
	return "", false
}

// placement notes the name that a prop has, and those that it uses.
func (r *reader) placement(s site, p *world.Placement) {
	if other, taken := r.named[p.Name]; taken {
		r.failf(s, "the name %q is already used in %s", p.Name, other.site.file())
	} else if p.Name != "" {
		r.named[p.Name] = definition{site: s}
	}
	refer(&r.handlers, s, p.Script)
	refer(&r.anyone, s, p.Ref)
	if p.Egg == nil {
		return
	}
	refer(&r.places, s, p.Egg.To)
	for _, brood := range p.Egg.Spawns {
		if len(brood.Species.Outfits) == 0 {
			r.failf(s, "species %q has no outfits, so it cannot hatch", brood.Species.ID)
		}
	}
}
