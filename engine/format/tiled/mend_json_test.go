package tiled

import (
	"strings"
	"testing"
)

// The first release opened all these, so a game's levels may have them.
func TestSlipsInJSONReadLikeTheCleanFile(t *testing.T) {
	clean := tmj(2, 1, `{"type":"tilelayer","name":"a\tb","x":0,"opacity":0.05,"width":2,"height":1,"data":[1,2],"unused":"C:"}`)
	for _, slip := range [][2]string{
		{"[1,2]", "[1,2,]"}, {"[1,2]", "[1, 2 ,\t]"}, {"[1,2]", "[01, 002]"}, {`"width":2`, `"width":02`}, {"0.05", "00.05"},
		{`a\tb`, "a\tb"}, {`"C:"`, `"C:\maps\\"`}, {`"C:"`, `"C:\users"`},
	} {
		sameOutline(t, slip[1], readMap(t, strings.ReplaceAll(clean, slip[0], slip[1])), readMap(t, clean))
	}
}
