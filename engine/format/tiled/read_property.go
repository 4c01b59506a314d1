package tiled

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// readProperties returns the properties that an element itself sets.
func (r *reader) readProperties(owner element) Properties {
	list, name := owner.child("properties"), "property"
	if !list.exists() {
		return nil
	}
	if owner.doc.json {
		if list.kind() == record {
			return r.readPropertyTable(list, owner.get("propertytypes"))
		}
		list, name = list.expect(array), ""
	}
	properties := r.makeProperties(list, count(list.named(name)))
	for e := range list.named(name) {
		p := Property{Source: e.source(), Name: e.need("name").str(), Type: readPropertyType(e.get("type"))}
		value := e.get("value")
		if !e.doc.json && !value.exists() {
			value = e // which holds text of several lines
		}
		properties = properties.with(p.read(value))
	}
	return properties
}

// readPropertyTable reads JSON from before Tiled 1.2, which has an object
// from names to values, and another to their types.
func (r *reader) readPropertyTable(values, types element) Properties {
	properties := r.makeProperties(values, count(values.members))
	if count(types.members) > maxListed {
		types.failf("over the limit of %d properties in a list", maxListed)
	}
	for e := range values.members {
		name := e.unescapeJSON(e.node().name, e.node().name+uint32(e.node().nameLength))
		p := Property{Source: e.source(), Name: strings.Clone(name), Type: guessPropertyType(e)}
		if stated := types.get(e.name()); stated.exists() {
			p.Type = readPropertyType(stated)
		}
		properties = properties.with(p.read(e))
	}
	return properties
}

func readPropertyType(e element) PropertyType { return PropertyType(e.choice(propertyTypes...)) }

func guessPropertyType(e element) PropertyType {
	switch e.kind() {
	case record:
		return ClassProperty
	case array, numbers:
		return ListProperty
	case verbatim:
		if text := e.text(); text == "true" || text == "false" {
			return BoolProperty
		} else if _, err := strconv.ParseInt(text, 10, 32); err == nil {
			return IntProperty
		}
		return FloatProperty
	}
	return StringProperty
}

// read returns the property with the value e.
func (p Property) read(e element) Property {
	if len(p.Name) > maxPropertyName {
		e.failf("the name %.40q... is over the limit of %d bytes", p.Name, maxPropertyName)
	}
	if p.Type == ListProperty || p.Type == ClassProperty {
		return p
	}
	if p.Value = e.str(); p.Type == StringProperty || p.Type == FileProperty {
		return p
	}
	if p.Value = strings.TrimSpace(p.Value); p.Value == "" {
		e = element{e.doc, 0} // Tiled reads it as the type's zero
	}
	switch p.Type {
	case IntProperty:
		p.Int = e.integer(math.MinInt32, math.MaxInt32)
	case ObjectProperty:
		p.Int = e.id()
	case FloatProperty:
		if _, ok := parseNumber(p.Value); !ok && e.exists() {
			e.mustBe("a number")
		}
	case BoolProperty:
		p.Bool = e.flag(false)
		p.Value = strconv.FormatBool(p.Bool)
	case ColorProperty:
		e.color(white) // only checks it
	}
	return p
}

// makeProperties returns an empty list with room for n.
func (r *reader) makeProperties(e element, n int) Properties {
	if n > maxListed {
		e.failf("over the limit of %d properties in a list", maxListed)
	}
	if n == 0 || !r.quota.properties.take(e, n) {
		return nil
	}
	return make(Properties, 0, n)
}

func (ps Properties) index(name string) int {
	return slices.IndexFunc(ps, func(p Property) bool { return p.Name == name })
}

// with replaces the property of the same name, or else appends.
func (ps Properties) with(p Property) Properties {
	if i := ps.index(p.Name); i >= 0 {
		ps[i] = p
		return ps
	}
	return append(ps, p)
}

// override combines two lists and changes neither. As in Tiled, a class is
// replaced whole. The own ones have been counted already.
func (r *reader) override(e element, inherited, own Properties) Properties {
	if len(own) == 0 {
		return slices.Clip(inherited)
	}
	if len(inherited) == 0 {
		return own
	}
	extra := 0
	for i := range inherited {
		if own.index(inherited[i].Name) < 0 {
			extra++
		}
	}
	if extra == 0 || !r.quota.properties.take(e, extra) {
		return own
	}
	combined := append(make(Properties, 0, extra+len(own)), inherited...)
	for _, p := range own {
		combined = combined.with(p)
	}
	return combined
}
