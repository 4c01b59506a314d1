package scenario

import (
	"iter"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// drawnMap returns a map as the editor has it, or nil if it cannot be read, which readLevels reports.
func (r *reader) drawnMap(file string) *tiled.Map {
	if _, read := r.maps[file]; !read {
		if m, err := tiled.Read(r.fsys, file); err == nil {
			r.maps[file] = m
		} else {
			r.maps[file] = nil
		}
	}
	return r.maps[file]
}

// drawnIn yields a map's objects, each with its class.
func (r *reader) drawnIn(file string) iter.Seq2[string, *tiled.Object] {
	return func(yield func(string, *tiled.Object) bool) {
		m := r.drawnMap(file)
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

func (r *reader) sourceOf(file string, id int) tiled.Source {
	for _, o := range r.drawnIn(file) {
		if o.ID == id {
			return o.Source
		}
	}
	return tiled.Source{File: file, Line: 1}
}

// textOf returns a property, unless it is a link to another object.
func textOf(o *tiled.Object, name string) string {
	for _, p := range o.Properties {
		if asset.Fold(p.Name) == name && p.Type != tiled.ObjectProperty {
			return p.Value
		}
	}
	return ""
}

// salvage takes the names from a map that has mistakes, so that those do not hide dangling names.
func (r *reader) salvage(file string) {
	if r.drawnMap(file) == nil {
		r.partial[levelsFolder] = true
	}
	seen := map[string]bool{} // the map's own report has the names that it uses twice
	for class, o := range r.drawnIn(file) {
		name := asset.Fold(o.Name)
		if slices.Contains([]string{"ground", "walls", "scatter"}, class) || strings.Contains(class, "/") || seen[name] {
			continue
		}
		seen[name] = name != ""
		p := world.Placement{Name: name, Script: textOf(o, "script"), Ref: asset.Fold(textOf(o, "ref"))}
		if class == "way" {
			p.Egg = &world.Egg{To: asset.Fold(textOf(o, "to"))}
		}
		r.placement(site{mapFile: file, mapEntry: o.ID}, &p)
	}
}
