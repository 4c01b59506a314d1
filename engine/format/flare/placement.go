package flare

import "image"

// NPCPlacement puts the character that Mods.NPC reads from File on a cell.
type NPCPlacement struct {
	At   image.Point
	File string
}

// EnemyGroup asks for Min to Max enemies of a category.
type EnemyGroup struct {
	Area     image.Rectangle // inside the map, and not empty
	Category string
	Min, Max int
}

// Exit leads to another map, which is not checked to exist.
type Exit struct {
	Area    image.Rectangle // inside the map, and not empty
	Map     string
	To      image.Point // (-1,-1) means that map's Hero
	Tooltip string
}

func (p *mapParser) npc(s section) {
	location := p.required(s, "location")
	at := p.cell(location, p.fields(location, "x,y[,w,h]"))
	p.NPCs = append(p.NPCs, NPCPlacement{at, cleanName(p.required(s, "filename").value)})
}

func (p *mapParser) enemyGroup(s section) {
	group := EnemyGroup{Area: p.area(s), Category: p.required(s, "category").value, Min: 1, Max: 1}
	if e, found := s.last("number"); found {
		bounds := p.fields(e, "min[,max]")
		group.Min = p.number(e, e.key, bounds[0], 0, maxGroupSize)
		group.Max = max(group.Min, p.number(e, e.key, bounds[len(bounds)-1], 0, maxGroupSize))
	}
	if !group.Area.Empty() {
		p.Enemies = append(p.Enemies, group)
	}
}

func (p *mapParser) event(s section) {
	e, found := s.last("intermap")
	if !found {
		return
	}
	fields := p.fields(e, "file[,x,y]")
	exit := Exit{Area: p.area(s), Map: cleanName(fields[0]), To: image.Pt(-1, -1), Tooltip: s.text("tooltip")}
	if len(fields) == 3 {
		exit.To = p.point(e, "a destination", fields[1:], -1, maxMapSide-1)
	}
	if !exit.Area.Empty() {
		p.Exits = append(p.Exits, exit)
	}
}

// area clips a section's location to the map, since real ones overhang it.
func (p *mapParser) area(s section) image.Rectangle {
	e := p.required(s, "location")
	fields := append(p.fields(e, "x,y[,w,h]"), "1", "1")
	corner := p.point(e, "a location", fields, -maxMapSide, maxMapSide)
	size := p.point(e, "a location's size", fields[2:], 0, maxMapSide)
	return image.Rectangle{Min: corner, Max: corner.Add(size)}.Intersect(image.Rect(0, 0, p.Width, p.Height))
}
