package place

import "strings"

// objectID names a kind of prop. As in Delver it maps to the number of a tile,
// and a prop's aspect is added to that: a variant, a wall's shape, a door's state.
type objectID int

// tile is a picture of any size, named as it is in both views.
type tile struct{ sheet, clip string }

type catalogue struct {
	tiles []tile
	first []int // by object
	known map[tile]objectID
}

// object returns the object that has some clips as its aspects.
func (c *catalogue) object(sheet string, clips ...string) objectID {
	name := tile{sheet, strings.Join(clips, " ")}
	id, known := c.known[name]
	if c.known == nil {
		c.known = map[tile]objectID{}
	}
	if !known {
		id = objectID(len(c.first))
		c.known[name], c.first = id, append(c.first, len(c.tiles))
		for _, clip := range clips {
			c.tiles = append(c.tiles, tile{sheet, clip})
		}
	}
	return id
}

func (c *catalogue) tile(id objectID, aspect int) tile { return c.tiles[c.first[id]+aspect] }
