package tilemap

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sapper-engine/sapper/engine/format/tiled"
)

// Tiled gives no meaning to names and properties. These are the ones in common use.
var (
	solidWords    = []string{"solid", "collides", "collision", "collisions", "collider", "colliders", "blocked"}
	opaqueWords   = []string{"opaque"}
	bridgeWords   = []string{"bridge"}
	overheadWords = []string{"overhead", "above", "over", "foreground", "roof", "roofs"}
	startWords    = []string{"start", "player", "hero", "spawn"} // the best first
)

// hasWord reports whether one of the words is in a name, apart from any other letters.
func hasWord(name string, words ...string) bool {
	for word := range strings.FieldsFuncSeq(name, func(c rune) bool { return !unicode.IsLetter(c) }) {
		if slices.ContainsFunc(words, func(w string) bool { return strings.EqualFold(w, word) }) {
			return true
		}
	}
	return false
}

// flag returns the first of some properties that is set.
func flag(ps tiled.Properties, names []string) (value, set bool) {
	for _, name := range names {
		if p := ps.Get(name); p != nil {
			return p.Value == "1" || strings.EqualFold(p.Value, "true"), true
		}
	}
	return false, false
}

func isSolid(ps tiled.Properties) bool {
	solid, _ := flag(ps, solidWords)
	return solid
}

// isMarked looks at a layer's properties, then its name and class, and then at its groups.
func isMarked(l *tiled.Layer, words []string) bool {
	for ; l != nil; l = l.Group {
		if value, set := flag(l.Properties, words); set {
			return value
		} else if hasWord(l.Name, words...) || hasWord(l.Class, words...) {
			return true
		}
	}
	return false
}

// IsOverhead reports whether a layer is drawn over everyone.
func IsOverhead(l *tiled.Layer) bool { return isMarked(l, overheadWords) }

// IsConvention reports whether the name of a property, or a class, says what something blocks.
func IsConvention(name string) bool {
	return hasWord(name, slices.Concat(solidWords, opaqueWords, bridgeWords)...)
}

// IsStart reports whether an object says in so many words that it is a place to start.
func IsStart(o *tiled.Object) bool {
	return hasWord(o.Name, startWords[0]) || hasWord(o.Class, startWords[0])
}

// Start returns the object at which the viewer's hero starts, or nil.
func (m *Map) Start() (*tiled.Layer, *tiled.Object) {
	for _, word := range startWords {
		for _, l := range m.Layers {
			for i := range l.Objects {
				if o := &l.Objects[i]; hasWord(o.Name, word) || hasWord(o.Class, word) {
					return l, o
				}
			}
		}
	}
	return nil, nil
}
