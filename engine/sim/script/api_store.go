package script

import (
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const maxKeys = 4096

// store shows the world's globals, a prop's storage or a character's stats as something like a dict.
type store struct {
	sandbox.Opaque
	m     *Machine
	owner *prop // nil for the globals
	stats bool
}

var storeMethods = functions{
	"get(key, default?)": func(c call) starlark.Value {
		s := c.fn.self.(*store)
		v, found := s.lookUp(c.arg(0).word())
		if !found && c.arg(1).given() {
			return c.arg(1).Value
		}
		return v
	},
	"keys()": func(c call) starlark.Value {
		var keys []starlark.Value
		for _, key := range c.fn.self.(*store).keys() {
			keys = append(keys, starlark.String(key))
		}
		c.spend(4 * len(keys))
		return starlark.NewList(keys)
	},
}

func (s *store) String() string { return "<" + s.Type() + ">" }

func (s *store) Type() string {
	if s.stats {
		return "stats"
	}
	return "store"
}

func (s *store) values() *world.Store {
	if s.m.meter.Loading {
		sandbox.Must(errLoading)
	}
	if s.owner == nil {
		return &s.m.world.Globals
	}
	return &argument{s.m, "its owner", s.owner}.prop().Storage
}

func (s *store) numbers() *map[string]int {
	return &argument{s.m, "its owner", s.owner}.character().Stats
}

func (s *store) keys() []string {
	if s.stats {
		return slices.Sorted(maps.Keys(*s.numbers()))
	}
	return slices.Sorted(maps.Keys(*s.values()))
}

// lookUp gives a missing stat as 0, and any other missing value as None.
func (s *store) lookUp(key string) (starlark.Value, bool) {
	if s.stats {
		n, found := (*s.numbers())[key]
		return starlark.MakeInt(n), found
	}
	v, found := (*s.values())[key]
	return s.m.value(v), found
}

func (s *store) Get(key starlark.Value) (v starlark.Value, found bool, err error) {
	defer sandbox.Catch(s.Type(), &err)
	v, _ = s.lookUp(argument{s.m, "the key", key}.word())
	return v, true, nil
}

func (s *store) Has(key starlark.Value) (found bool, err error) {
	defer sandbox.Catch(s.Type(), &err)
	_, found = s.lookUp(argument{s.m, "the key", key}.word())
	return found, nil
}

func (s *store) SetKey(k, v starlark.Value) (err error) {
	defer sandbox.Catch(s.Type(), &err)
	key := argument{s.m, "the key", k}.word()
	switch value := (argument{s.m, key, v}); {
	case s.stats && value.given():
		n := value.integer()
		set(s.m, s.numbers(), key, n, 0)
	case s.stats:
		remove(s.m, s.numbers(), key)
	case value.given():
		v := value.storable()
		set(s.m, s.values(), key, v, v.Size())
	default:
		remove(s.m, s.values(), key)
	}
	return nil
}

func set[M ~map[string]V, V int | world.Value](m *Machine, in *M, key string, v V, size int64) {
	if _, found := (*in)[key]; !found {
		if len(*in) >= maxKeys {
			sandbox.Refuse("it already has %d keys", maxKeys)
		}
		size += world.KeySize(key, len(*in))
	}
	if m.memory.take(size); *in == nil {
		*in = M{}
	}
	(*in)[key] = v
}

// remove renews a map each time that it has halved, since one never gives memory back.
func remove[M ~map[string]V, V int | world.Value](m *Machine, from *M, key string) {
	before := len(*from)
	delete(*from, key)
	if left := len(*from); left < before && left&(left-1) == 0 {
		m.spend(2 * left)
		*from = M(maps.Collect(maps.All(*from)))
	}
}

func (s *store) Attr(name string) (starlark.Value, error) {
	return s.m.bind(storeMembers[name], s), nil
}

func (s *store) AttrNames() []string { return slices.Sorted(maps.Keys(storeMembers)) }
