package flare

import (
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
		sections, err := m.read(name)
		return err == nil && whyNotMap(sections) != ""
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
	sections, err := m.read(name)
	if err != nil {
		return nil, err
	}
	if reason := whyNotMap(sections); reason != "" {
		return nil, fmt.Errorf("%s: not a Flare map: %s", sections[0].file, reason)
	}
	p := mapParser{parser: parser{mods: m}, Map: &Map{Name: cleanName(name)}}
	if p.Grid, err = m.Grid(); err != nil {
		return nil, err
	}
	p.header(joinSections(sections, "header"))
	for _, s := range sections {
		if p.err != nil {
			break
		}
		p.section(s)
	}
	if p.err != nil {
		return nil, p.err
	}
	p.ObjectLayer = slices.IndexFunc(p.Layers, func(l Layer) bool { return l.Name == "object" })
	if p.ObjectLayer < 0 {
		p.ObjectLayer = len(p.Layers)
	}
	return p.Map, nil
}

// joinSections merges the sections of one name, as APPEND can repeat one.
func joinSections(sections []section, name string) section {
	joined := section{name: name}
	for _, s := range sections {
		if s.name == name {
			joined.position, joined.entries = s.position, append(joined.entries, s.entries...)
		}
	}
	return joined
}

type mapParser struct {
	parser
	*Map
	tiles      map[uint16]Tile
	layersRead int
	undefined  int // cells
}

func (p *mapParser) section(s section) {
	switch s.name {
	case "layer":
		p.layer(s)
	case "npc":
		p.npc(s)
	case "enemy":
		p.enemyGroup(s)
	case "event":
		p.event(s)
	}
}

func (p *mapParser) header(s section) {
	p.requireKeys(s)
	width, height := p.required(s, "width"), p.required(s, "height")
	p.Width = p.number(width, "width", width.value, 1, maxMapSide)
	p.Height = p.number(height, "height", height.value, 1, maxMapSide)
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
