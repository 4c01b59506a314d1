package levelbuild

import (
	"reflect"
	"slices"
)

// Alike reports whether two maps play and look the same.
func Alike(p, q *Map) bool {
	return reflect.DeepEqual(p.Map.Props, q.Map.Props) && reflect.DeepEqual(p.Map.Grid, q.Map.Grid) && reflect.DeepEqual(p.Sight, q.Sight) &&
		reflect.DeepEqual(p.ground.Map, q.ground.Map) &&
		slices.Equal(p.looks, q.looks) && slices.Equal(p.lights, q.lights)
}
