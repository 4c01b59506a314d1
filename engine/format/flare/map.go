package flare

import (
	"cmp"
	"fmt"
	"image"
	"slices"
)

// Map is a map with the shape of its mods' cells. Points and areas are in cells, and
// per-cell slices are indexed by y*Width+x.
type Map struct {
	Name, Title   string
	Width, Height int
	Grid          Grid
	Tileset       string      // defines every id in Layers
	Hero          image.Point // inside the map, though perhaps blocked
	Layers        []Layer     // the drawn ones, in file order
	ObjectLayer   int         // the layer that actors walk among, or len(Layers)
	Blocked       []bool      // for walking
	NPCs          []NPCPlacement
	Enemies       []EnemyGroup
	Exits         []Exit
	Warnings      []error // what Flare also loads a map in spite of
}

// Layer holds a tile id for each cell; 0 is empty.
type Layer struct {
	Name  string // in lower case
	Tiles []uint16
}

// Maps returns the sorted names of the maps, leaving out the other files kept
// under maps/. Unreadable files are listed, so that Map can say what is wrong.
func (m *Mods) Maps() ([]string, error) {
	names, err := m.textFiles("maps")
	return slices.DeleteFunc(names, func(name string) bool {
		p := m.parse(name)
		return p.err == nil && whyNotMap(p.sections) != ""
	}), err
}

func whyNotMap(sections []section) string {
	for _, name := range []string{"header", "layer"} {
		if !slices.ContainsFunc(sections, func(s section) bool { return s.name == name }) {
			return "it has no [" + name + "] section"
		}
	}
	return ""
}

// Map reads a file under maps/, and checks it against its tileset.
func (m *Mods) Map(name string) (*Map, error) {
	p := mapParser{parser: m.parse(name), Map: &Map{Name: cleanName(name)}}
	if reason := whyNotMap(p.sections); reason != "" {
		return nil, cmp.Or(p.err, fmt.Errorf("%s: not a Flare map: %s", p.sections[0].file, reason))
	}
	p.Grid, p.err = m.Grid()
	p.header(p.joined("header"))
	for _, s := range p.sections {
		switch {
		case p.err != nil:
		case s.name == "layer":
			p.layer(s)
		case s.name == "npc":
			p.npc(p.keyed(s))
		case s.name == "enemy":
			p.enemyGroup(p.keyed(s))
		case s.name == "event":
			p.event(p.keyed(s))
		}
	}
	p.ObjectLayer = slices.IndexFunc(p.Layers, func(l Layer) bool { return l.Name == "object" })
	if p.ObjectLayer < 0 {
		p.ObjectLayer = len(p.Layers)
	}
	return result(p.parser, p.Map)
}

// joined merges the sections of some names, as APPEND can repeat one. Its lines must be key=value.
func (p *parser) joined(names ...string) (all section) {
	for _, s := range p.sections {
		if slices.Contains(names, s.name) {
			all = section{s.position, s.name, append(all.entries, s.entries...)}
		}
	}
	return p.keyed(all)
}

type mapParser struct {
	*parser
	*Map
	tiles      map[uint16]Tile
	layersRead int
	undefined  int // cells
}

func (p *mapParser) header(s section) {
	p.Width, p.Height = p.requiredNumber(s, "width", maxMapSide), p.requiredNumber(s, "height", maxMapSide)
	p.Title = s.text("title")
	p.checkGrid(s)
	if e, found := s.last("hero_pos"); found {
		p.Hero = p.cell(e, p.fields(e, "x,y"))
	}
	e := p.required(s, "tileset")
	tileset, err := p.mods.Tileset(e.value)
	if err != nil {
		p.fail(e.position, "%w", err)
		return
	}
	p.Tileset, p.tiles, p.Blocked = cleanName(e.value), tileset, make([]bool, p.Width*p.Height)
}

func (p *mapParser) cell(e entry, xy []string) image.Point {
	return image.Pt(p.number(e, "x", xy[0], 0, p.Width-1), p.number(e, "y", xy[1], 0, p.Height-1))
}
