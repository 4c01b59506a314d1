package script

import (
	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
)

// groundMethods are those of a spot that read and change its level's tiles.
var groundMethods = functions{
	"set_ground(name:ground)": noResult(func(c call) { c.setTile("", c.arg(0).mapName()) }),
	"set_tile(layer, tile:ground)": noResult(func(c call) {
		tile := ""
		if c.arg(1).given() {
			tile = c.arg(1).mapName()
		}
		c.setTile(c.arg(0).mapName(), tile)
	}),
	"tile(layer)": func(c call) starlark.Value {
		tile, err := c.world.Tile(c.self().spot(), c.arg(0).mapName())
		if err != nil {
			sandbox.Refuse("%v", err)
		}
		if tile == "" {
			return nil
		}
		return starlark.String(tile)
	},
}

func (c call) setTile(layer, tile string) {
	if err := c.world.SetTile(c.self().spot(), layer, tile); err != nil {
		sandbox.Refuse("%v", err)
	}
}

// mapName returns one that a map has, in lower case.
func (a argument) mapName() string {
	name := asset.Fold(a.word())
	if name == "" {
		sandbox.Refuse("%s is blank", a.name)
	}
	return name
}
