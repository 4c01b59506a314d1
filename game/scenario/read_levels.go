package scenario

import (
	"cmp"
	"io/fs"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/levelbuild"
)

func (r *reader) readLevels() {
	loader, err := levelbuild.Open(r.fsys, r.defs.Objects, r.defs.Species)
	if !r.problems.add(err) {
		r.readNamesOnly()
		return
	}
	if len(r.problems.list) > 0 {
		loader.InDoubt = r.inDoubt
	}
	if r.game.Scale != nil {
		loader.Scale = int(*r.game.Scale)
	}
	for _, id := range sortedKeys(r.objects) {
		if look := &r.defs.Objects[id].Look; !loader.HasLight(look.Light) {
			r.objects[id].at("light").failf("unknown light %q: terrain.toml does not define it", look.Light)
			look.Light = "" // or each use of the object would be reported
		}
	}
	levels, problems := make([]*levelbuild.Map, len(r.game.Levels)), make([]error, len(r.game.Levels))
	var loading sync.WaitGroup
	slots := make(chan struct{}, 4)
	for i, id := range r.game.Levels {
		slots <- struct{}{} // so that only a few maps are in memory before they are counted
		loading.Go(func() { levels[i], problems[i] = loader.Load(id); <-slots })
	}
	loading.Wait()
	var doubtful []string
	for i, p := range levels {
		file, found := r.findMap(r.game.Levels[i])
		if !found || !r.problems.add(problems[i]) {
			doubtful = append(doubtful, r.namesFromBrokenMap(r.game.Levels[i], file)...)
			continue
		}
		if loader.InDoubt != nil {
			for _, o := range r.maps.objects(file) { // since the loader may have left some out
				doubtful = append(doubtful, asset.Fold(o.Name))
			}
		}
		r.defs.Maps = append(r.defs.Maps, p.Map)
		for j := range p.Map.Props {
			if _, taken := r.labels[p.Map.Props[j].Name]; taken && slices.Contains(p.Starts, p.Map.Props[j].Origin) {
				p.Map.Props[j].Name = p.Map.ID + "." + p.Map.Props[j].Name
			}
			r.placement(r.problems.atObject(file, p.Map.Props[j].Origin), &p.Map.Props[j])
		}
	}
	r.allowNames(doubtful)
	loader.ShareTiles(levels)
	r.loader, r.levels = loader, levels
}

// readNamesOnly checks what it can of the maps, when none can be built.
func (r *reader) readNamesOnly() {
	var doubtful []string
	for _, id := range r.game.Levels {
		file, found := r.findMap(id)
		if found && r.maps.get(file) == nil {
			_, err := tiled.Read(r.fsys, file)
			r.problems.add(err)
		}
		doubtful = append(doubtful, r.namesFromBrokenMap(id, file)...)
	}
	r.allowNames(doubtful)
}

// allowNames takes those that the maps may turn out to have.
func (r *reader) allowNames(doubtful []string) {
	for _, name := range doubtful {
		if _, taken := r.labels[name]; !taken && name != "" {
			r.labels[name] = label{file: levelsFolder}
		}
	}
}

// findMap is mapFile, and reports a level that has none.
func (r *reader) findMap(id string) (name string, found bool) {
	if name, found = mapFile(r.fsys, id); !found {
		r.game.loc.at("levels").failf("level %q has no file: want %s/%[1]s.tmx, .tmj or .json", id, levelsFolder)
	}
	return name, found
}

// explainName reports why an unknown name does not count, and returns true, if an object of some map in levels/ has it.
func (r *reader) explainName(loc location, name string) bool {
	if r.problems.mayHide(name, levelsFolder) || len(r.problems.list) > maxProblems {
		return false
	}
	loc.advice = nil
	for _, extension := range mapExtensions {
		files, _ := asset.List(r.fsys, levelsFolder, extension) // without them there is only less to explain
		for _, file := range files[:min(len(files), maxLevels)] {
			listed := slices.Contains(r.game.Levels, file.ID)
			for class, o := range r.maps.objects(file.Path) {
				switch own := asset.Fold(o.Name); {
				case !listed && (own == name || file.ID+"."+cmp.Or(own, "start") == name):
					loc.failf("%q is in %s, which is not one of the game's levels; add %q to levels in %s", name, file.Path, file.ID, gameFileName)
					return true
				case own == name && !slices.Contains(mapWords, class) && r.defs.Objects[class] == nil && !r.inDoubt(class):
					loc.failf("%q is object %d of %s, but that is no prop or mark, since its class %q is neither an object's id nor a kind of egg", name, o.ID, file.Path, o.Class)
					return true
				}
			}
		}
	}
	return false
}

// scale returns how many times the game's sheets are magnified: as game.toml says, or else as the hero's first level is.
func (r *reader) scale() int {
	if r.game.Scale != nil {
		return int(*r.game.Scale)
	}
	hero := r.defs.Person(r.game.Hero)
	for _, m := range r.levels {
		if m != nil && hero != nil && slices.ContainsFunc(m.Map.Props, func(p world.Placement) bool { return p.Name == hero.At }) {
			return m.Scale
		}
	}
	return 1
}

var mapExtensions = []string{".tmx", ".tmj", ".json"}

func mapFile(fsys fs.FS, id string) (name string, found bool) {
	for _, extension := range mapExtensions {
		if name, err := asset.Find(fsys, levelsFolder, id+extension); err == nil {
			return name, true
		}
	}
	return "", false
}

// placement notes the name that a prop has, and those that it uses.
func (r *reader) placement(loc location, p *world.Placement) {
	if other, taken := r.labels[p.Name]; taken {
		loc.failf("the name %q is already used in %s", p.Name, other.file)
	} else if p.Name != "" {
		r.labels[p.Name] = label{file: loc.file}
	}
	r.refer(loc, "script", p.Script)
	r.refer(loc, "label", p.Ref)
	if p.Egg == nil {
		return
	}
	r.refer(loc, "place", p.Egg.To)
	for _, spawn := range p.Egg.Spawns {
		if len(spawn.Species.Outfits) == 0 {
			loc.failf("species %q has no outfits, so it cannot hatch", spawn.Species.ID)
		}
	}
}

// namesFromBrokenMap takes the names from a map that has mistakes, so that those do not hide dangling names.
// It returns those that objects of no known class might have.
func (r *reader) namesFromBrokenMap(id, file string) (doubtful []string) {
	if r.maps.get(file) == nil {
		r.problems.partial[levelsFolder] = true
	}
	seen := map[string]bool{} // the map's own report has the names that it uses twice
	for class, o := range r.maps.objects(file) {
		name := asset.Fold(o.Name)
		if !slices.Contains(mapWords, class) && r.defs.Objects[class] == nil { // it is a start, a mistake, or another program's
			name = cmp.Or(name, "start")
			doubtful = append(doubtful, name, id+"."+name)
			continue
		}
		if slices.Contains([]string{"ground", "walls", "scatter"}, class) || seen[name] {
			continue
		}
		seen[name] = name != ""
		p := world.Placement{Name: name, Script: propertyOf(o, "script"), Ref: asset.Fold(propertyOf(o, "ref"))}
		if class == "way" {
			p.Egg = &world.Egg{To: asset.Fold(propertyOf(o, "to"))}
		}
		r.placement(r.problems.atObject(file, o.ID), &p)
	}
	return doubtful
}

// LevelWarnings returns what a level's map lacks, or shows in Tiled and not in the game.
func (sc *Scenario) LevelWarnings(id string) []error {
	level := sc.Levels[slices.IndexFunc(sc.Levels, func(m *levelbuild.Map) bool { return m.Map.ID == id })]
	if level.Drawn() {
		return level.Warnings
	}
	return append(sc.planWarnings(id), level.Warnings...)
}

func (sc *Scenario) planWarnings(id string) []error {
	file, _ := mapFile(sc.FS, id)
	m, err := tiled.Read(sc.FS, file)
	if err != nil {
		return []error{err}
	}
	translucent := func(o tiled.Object) bool {
		return o.Opacity != tiled.One && (strings.ContainsAny(o.Class, `/\`) || sc.Content.Defs.Objects[asset.Fold(o.Class)] != nil)
	}
	for _, l := range m.Layers {
		if i := slices.IndexFunc(l.Objects, translucent); i >= 0 {
			return append(m.Warnings, l.Objects[i].Errorf("object %d: opacity is not supported in a level, so it is drawn as its art is; make the art translucent instead", l.Objects[i].ID))
		}
	}
	return m.Warnings
}

// mapCache holds maps as the editor has them. They are read again only to find a line, a name or a text.
type mapCache struct {
	fsys     fs.FS
	byFile   map[string]*tiled.Map
	tilesets tiled.TilesetPool
}

// get returns nil for a map that cannot be read, which readLevels reports.
func (c *mapCache) get(file string) *tiled.Map {
	m, read := c.byFile[file]
	if !read {
		if m, _ = tiled.Read(c.fsys, file); m != nil {
			c.tilesets.Share(m)
		}
		c.byFile[file] = m
	}
	return m
}

// objects yields a map's objects, each with its class.
func (c *mapCache) objects(file string) iter.Seq2[string, *tiled.Object] {
	return func(yield func(string, *tiled.Object) bool) {
		m := c.get(file)
		if m == nil {
			return
		}
		for _, l := range m.Layers {
			for i := range l.Objects {
				o := &l.Objects[i]
				if o.Shape != tiled.TextShape && !yield(strings.ReplaceAll(asset.Fold(o.Class), `\`, "/"), o) {
					return
				}
			}
		}
	}
}

func (c *mapCache) sourceOf(file string, id int) tiled.Source {
	for _, o := range c.objects(file) {
		if o.ID == id {
			return o.Source
		}
	}
	return tiled.Source{File: file, Line: 1}
}

// propertyOf returns a property, unless it is a link to another object.
func propertyOf(o *tiled.Object, name string) string {
	if p := o.Properties.Get(name); p != nil && p.Type != tiled.ObjectProperty {
		return p.Value
	}
	return ""
}
