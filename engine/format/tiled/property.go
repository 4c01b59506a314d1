package tiled

import (
	"github.com/sapper-engine/sapper/engine/asset"
)

// PropertyType says which field of a Property holds its value.
type PropertyType uint8

// The types. An enum is a string or an int.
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
	Name string
	// Value is the text of any type but a class or a list, whose members are skipped.
	// A bool is "true" or "false", and a file is as written, relative to Source.File.
	Value string
	Int   int // of an int; or an object's ID, 0 for none
	Type  PropertyType
	Bool  bool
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
