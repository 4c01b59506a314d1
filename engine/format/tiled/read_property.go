package tiled

import (
	"image/color"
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
		p := r.readTyped(e, e.need("name").str())
		properties = properties.with(&p)
	}
	return properties
}

// readTyped reads a property or an item of a list.
func (r *reader) readTyped(e element, name string) Property {
	p := Property{Source: e.source(), Name: name, Type: readPropertyType(e.get("type")), Custom: e.get("propertytype").str()}
	value := e.get("value")
	if !e.doc.json && (!value.exists() || p.Type == ClassProperty || p.Type == ListProperty) {
		value = e // which holds members, items, or text of several lines
	}
	r.readValue(value, &p)
	return p
}

func (r *reader) readItems(list element) Properties {
	items := list.named("item")
	if list.doc.json {
		items = list.expect(array).members
	}
	n := count(items)
	if n == 0 || !r.quota.properties.take(list, n) {
		return nil
	}
	all := make(Properties, 0, n)
	for e := range items {
		if !e.doc.json || e.kind() == record && e.get("value").exists() {
			all = append(all, r.readTyped(e, ""))
			continue
		}
		bare := Property{Source: e.source(), Type: guessPropertyType(e)} // as exporters that resolve types write them
		r.readValue(e, &bare)
		all = append(all, bare)
	}
	return all
}

// readPropertyTable reads a JSON object from names to values: the members of a
// class, or properties from before Tiled 1.2, which have their types in another.
func (r *reader) readPropertyTable(values, types element) Properties {
	properties := r.makeProperties(values, count(values.members))
	if count(types.members) > maxListed {
		types.failf("over the limit of %d properties in a list", maxListed)
	}
	for e := range values.members {
		p := Property{Source: e.source(), Name: r.keep(e.unescape(e.name())), Type: guessPropertyType(e)}
		if stated := types.get(e.name()); stated.exists() {
			p.Type = readPropertyType(stated)
		}
		r.readValue(e, &p)
		properties = properties.with(&p)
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

func (r *reader) readValue(e element, p *Property) {
	if len(p.Name) > maxPropertyName {
		e.failf("the name %.40q... is over the limit of %d bytes", p.Name, maxPropertyName)
	}
	if p.Type == ListProperty {
		p.Members = r.readItems(e)
		return
	}
	if p.Type == ClassProperty {
		if e.doc.json {
			p.Members = r.readPropertyTable(e.expect(record), element{e.doc, 0})
		} else {
			p.Members = r.readProperties(e)
		}
		return
	}
	if p.Value = e.str(); p.Type == StringProperty || p.Type == FileProperty {
		return
	}
	if p.Value = strings.TrimSpace(p.Value); p.Value == "" {
		e = element{e.doc, 0} // Tiled reads it as the type's zero
	}
	switch p.Type {
	case IntProperty:
		p.Int = e.integer(math.MinInt32, math.MaxInt32)
		p.Number = Fixed(p.Int) * One
	case ObjectProperty:
		p.Int = e.id()
	case FloatProperty:
		f, ok := parseNumber(p.Value)
		if !ok && e.exists() {
			e.mustBe("a number")
		}
		p.Number = toFixed(min(max(f, math.MinInt32), math.MaxInt32))
	case BoolProperty:
		p.Bool = e.flag(false)
		p.Value = strconv.FormatBool(p.Bool)
	case ColorProperty:
		p.Color = e.color(color.NRGBA{})
	}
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
	for i := range ps {
		if ps[i].Name == name {
			return i
		}
	}
	return -1
}

// with replaces the property of the same name, or else appends.
func (ps Properties) with(p *Property) Properties {
	if i := ps.index(p.Name); i >= 0 {
		ps[i] = *p
		return ps
	}
	return append(ps, *p)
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
	clear(r.positions)
	for i := range inherited {
		r.positions[inherited[i].Name] = i
	}
	n := len(inherited)
	for i := range own {
		if _, ok := r.positions[own[i].Name]; !ok {
			r.positions[own[i].Name] = n
			n++
		}
	}
	if n == len(own) {
		return own
	}
	if !r.quota.properties.take(e, n-len(own)) {
		return nil
	}
	combined := make(Properties, n)
	copy(combined, inherited)
	for i := range own {
		combined[r.positions[own[i].Name]] = own[i]
	}
	return combined
}
