package levelbuild

import (
	"maps"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
)

// ArtUse is a sheet, and perhaps some of its clips, that a table of terrain.toml needs in both views.
type ArtUse struct {
	Document *asset.Document
	Key      string // of the table
	Sheet    string
	Clips    []string
}

// ArtUses lists the art of the ground, the walls and the scatter, whether or not a map uses it.
func (l *Loader) ArtUses() (uses []ArtUse) {
	k := l.kinds
	for _, g := range k.Ground[1:] { // after the void
		uses = append(uses, ArtUse{k.doc, g.key, "ground/" + g.Sheet, nil})
		if g.Faux != nil {
			uses = append(uses, ArtUse{k.doc, g.key + ".faux", g.Faux.Sheet, strings.Fields(g.Faux.Clips)})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(k.Walls)) {
		uses = append(uses, ArtUse{k.doc, "walls." + name, k.Walls[name].Sheet, nil})
	}
	for _, name := range slices.Sorted(maps.Keys(k.Scatter)) {
		uses = append(uses, ArtUse{k.doc, "scatter." + name, k.Scatter[name].Sheet, strings.Fields(k.Scatter[name].Clips)})
	}
	return uses
}

// HasLight reports whether a kind of light is defined, or is blank.
func (l *Loader) HasLight(name string) bool { return l.kinds.checkLight(name) == nil }
