package flare

import (
	"slices"
	"strings"
)

func (p *mapParser) layer(s section) {
	if p.layersRead++; p.layersRead > maxLayers {
		p.fail(s.position, "over the limit of %d layers", maxLayers)
	}
	name := strings.ToLower(p.required(s, "type").value)
	rows := slices.DeleteFunc(slices.Clone(s.entries), func(e entry) bool { return e.key != "" && (e.key != "data" || e.value == "") })
	if len(rows) != p.Height {
		p.fail(s.position, "the layer has %d rows of data, but the map's height is %d", len(rows), p.Height)
	}
	if p.err != nil {
		return
	}
	drawn := name != "collision"
	tiles := make([]uint16, 0, p.Width*p.Height)
	for _, row := range rows {
		tiles = p.appendRow(tiles, row, drawn)
	}
	if drawn {
		p.Layers = append(p.Layers, Layer{name, tiles})
		return
	}
	for i, kind := range tiles {
		p.Blocked[i] = blocksWalking(kind)
	}
}

func (p *mapParser) appendRow(tiles []uint16, row entry, drawn bool) []uint16 {
	fields := row.list()
	if len(fields) != p.Width {
		p.fail(row.position, "the row has %d cells, but the map's width is %d", len(fields), p.Width)
	}
	if p.err != nil {
		return tiles
	}
	for x, field := range fields {
		id := p.tileID(row, field)
		if drawn && id != 0 && p.tiles[id].Image == "" {
			if p.undefined++; p.undefined == 1 {
				p.Warnings = append(p.Warnings, row.errorf("tile %d at x=%d is not in %s; as in Flare, every such cell is empty", id, x, p.Tileset))
			}
			id = 0
		}
		tiles = append(tiles, id)
	}
	return tiles
}

// blocksWalking treats unknown kinds as obstacles, as Flare does. Kinds 5 and 6
// are open ground.
func blocksWalking(kind uint16) bool { return kind != 0 && kind != 5 && kind != 6 }
