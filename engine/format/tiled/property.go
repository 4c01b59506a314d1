package tiled

import (
	"image/color"

	"github.com/sapper-engine/sapper/engine/asset"
)

// PropertyType says which field of a Property holds its value.
type PropertyType uint8

// The types. An enum is a string or an int, with a Custom type.
const (
	StringProperty PropertyType = iota
	IntProperty
	FloatProperty
	BoolProperty
	ColorProperty
	FileProperty
	ObjectProperty
	ClassProperty
	ListProperty
)

var propertyTypes = []string{"string", "int", "float", "bool", "color", "file", "object", "class", "list"}

func (t PropertyType) String() string { return propertyTypes[t] }

// Property is a custom property.
type Property struct {
	Source
	Name   string
	Custom string // the name of its enum or class
	// Value is the text of any type but a class or a list. A bool is "true" or "false".
	// A file is as written, relative to Source.File.
	Value   string
	Int     int   // of an int; or an object's ID, 0 for none
	Number  Fixed // of a float or an int, clamped to ±2³¹
	Type    PropertyType
	Bool    bool
	Color   color.NRGBA // zero if it is unset
	Members Properties  // of a class: those that differ from its defaults; of a list: its items, which have no names
}

// Properties is a list of properties with different names, in the order of their
// files. Objects share the lists that they inherit, so treat them as read-only.
type Properties []Property

// Get returns the property of a name, or nil. Failing an exact match, it takes
// one in another letter case.
func (ps Properties) Get(name string) *Property {
	if i := ps.index(name); i >= 0 {
		return &ps[i]
	}
	name = asset.Fold(name)
	for i := range ps {
		if asset.Fold(ps[i].Name) == name {
			return &ps[i]
		}
	}
	return nil
}
