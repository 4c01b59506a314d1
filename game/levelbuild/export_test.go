package levelbuild

import (
	"reflect"
	"slices"
)

// Alike reports whether two places play and look the same.
func Alike(p, q *Map) bool {
	return reflect.DeepEqual(p.Map.Props, q.Map.Props) && reflect.DeepEqual(p.Map.Grid, q.Map.Grid) && reflect.DeepEqual(p.Sight, q.Sight) &&
		reflect.DeepEqual(p.plan.terrain, q.plan.terrain) && reflect.DeepEqual(p.plan.catalogue, q.plan.catalogue) &&
		reflect.DeepEqual(p.plan.things, q.plan.things) && slices.Equal(p.plan.sources, q.plan.sources)
}
