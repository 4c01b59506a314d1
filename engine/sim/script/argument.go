package script

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	maxText  = 4096 // bytes that are shown or stored
	maxName  = 128
	maxCells = 4096
	maxTicks = 30 * int(world.Day)
	maxList  = 1024
)

// The words for the world's enumerations, by value.
var (
	facingNames    = world.FacingNames[:]
	behaviourNames = world.BehaviourNames[:]
	whereNames     = []string{"map", "inside", "carried", "worn", "known"}
)

// argument is a value from a script. Its methods check it, and refuse one that will not do.
type argument struct {
	m    *Machine
	name string
	starlark.Value
}

func (a argument) with(v starlark.Value) argument { return argument{a.m, a.name, v} }

func (a argument) want(kind string) { sandbox.Refuse("for %s got %s, want %s", a.name, a.Type(), kind) }

// as returns an argument of one type, which scripts know by a name.
func as[T starlark.Value](a argument, name string) T {
	v, ok := a.Value.(T)
	if !ok {
		a.want(name)
	}
	return v
}

func (a argument) given() bool { return a.Value != starlark.None }

// or gives the default for an argument that was left out or is None.
func (a argument) or(v starlark.Value) argument {
	if a.given() {
		return a
	}
	return a.with(v)
}

func (a argument) orInt(n int) argument { return a.or(starlark.MakeInt(n)) }

func (a argument) orBlank() argument { return a.or(starlark.String("")) }

func (a argument) flag() bool { return bool(a.Truth()) }

func (a argument) between(low, high int) int {
	v := as[starlark.Int](a, "int")
	n, fits := v.Int64()
	if !fits || n < int64(low) || n > int64(high) {
		sandbox.Refuse("%s is %s, and must be from %d to %d", a.name, v, low, high)
	}
	return int(n)
}

// integer has the same range on every architecture.
func (a argument) integer() int { return a.between(math.MinInt32, math.MaxInt32) }

func (a argument) ticks() int { return a.between(0, maxTicks) }

// length takes a distance in cells. Scaling by a power of two is exact, so floats round alike everywhere.
func (a argument) length() world.Unit {
	cells, ok := starlark.AsFloat(a.Value)
	if !ok {
		a.want("a number of cells")
	}
	if math.IsNaN(cells) || cells < 0 || cells > maxCells {
		sandbox.Refuse("%s is %s, and must be from 0 to %d", a.name, a.Value, maxCells)
	}
	return world.Unit(math.Round(cells * float64(world.CellSize)))
}

func (a argument) textUpTo(limit int) string {
	text := as[starlark.String](a, "string")
	switch {
	case len(text) > limit:
		sandbox.Refuse("%s is %d bytes long, and the limit is %d", a.name, len(text), limit)
	case !utf8.ValidString(string(text)):
		sandbox.Refuse("%s is not UTF-8", a.name)
	}
	a.m.spend(len(text) / 16)
	return string(text)
}

func (a argument) text() string { return a.textUpTo(maxText) }

func (a argument) word() string { return a.textUpTo(maxName) }

// oneOf returns the index of a word among names.
func (a argument) oneOf(names []string) int {
	i := slices.Index(names, a.word())
	if i < 0 {
		sandbox.Refuse("%s is %s, and must be one of %s", a.name, a.Value, strings.Join(names, ", "))
	}
	return i
}

func (a argument) action() world.Action {
	action, defined := a.m.world.Defs.ActionNamed(asset.Fold(a.word()))
	if !defined {
		sandbox.Refuse("there is no action %s", a.Value)
	}
	return action
}

func (a argument) missile() world.MissileKind {
	kind, defined := a.m.world.Defs.MissileNamed(asset.Fold(a.word()))
	if !defined {
		sandbox.Refuse("there is no missile %s", a.Value)
	}
	return kind
}

func (a argument) list(limit int) []argument {
	var sequence starlark.Indexable
	switch v := a.Value.(type) {
	case *starlark.List:
		sequence = v
	case starlark.Tuple:
		sequence = v
	default:
		a.want("list")
	}
	if sequence.Len() > limit {
		sandbox.Refuse("%s has %d elements, and the limit is %d", a.name, sequence.Len(), limit)
	}
	a.m.spend(sequence.Len())
	elements := make([]argument, sequence.Len())
	for i := range elements {
		elements[i] = a.with(sequence.Index(i))
	}
	return elements
}

// prop refuses one that is gone.
func (a argument) prop() *world.Prop {
	p := a.m.world.Prop(as[*prop](a, "prop").id)
	if p == nil {
		sandbox.Refuse("%s is a prop that is gone", a.name)
	}
	return p
}

func (a argument) id() world.PropID { return a.prop().ID }

// idOrNone takes None, and a prop that is gone, as NoProp.
func (a argument) idOrNone() world.PropID {
	if v, ok := a.Value.(*prop); !a.given() || ok && !bool(v.Truth()) {
		return world.NoProp
	}
	return a.id()
}

func (a argument) character() *world.Character {
	c := a.m.world.Character(a.id())
	if c == nil {
		sandbox.Refuse("%s is %s, which is not a character", a.name, a.Value)
	}
	return c
}

func (a argument) actor() world.ActorID {
	actor, _ := a.character().ID.Actor()
	return actor
}

// place takes a spot, or a prop, which it also returns.
func (a argument) place() (world.Spot, world.PropID) {
	switch v := a.Value.(type) {
	case spot:
		return v.Spot, world.NoProp
	case *prop:
		return a.m.world.Locate(a.id()), v.id
	}
	a.want("prop or spot")
	return world.Spot{}, world.NoProp
}

func (a argument) spot() world.Spot {
	at, _ := a.place()
	return at
}

func (a argument) object() *world.Object {
	object := a.m.world.Defs.Objects[asset.Fold(a.word())]
	if object == nil {
		sandbox.Refuse("there is no object %s", a.Value)
	}
	return object
}

// kind takes the id of an object or a species.
func (a argument) kind() string {
	id := asset.Fold(a.word())
	if defs := a.m.world.Defs; defs.Objects[id] == nil && defs.Species[id] == nil {
		sandbox.Refuse("there is no object or species %s", a.Value)
	}
	return id
}

// call takes a function that can be saved by name, and arguments that can be saved with it.
func (a argument) call(args starlark.Tuple) world.Call {
	fn := as[*starlark.Function](a, "function")
	name := a.m.exports.names[fn]
	if name == "" {
		sandbox.Refuse("%s must be a top-level function, so that it can be saved; %s is not", a.name, fn.Name())
	}
	if len(args) == 0 {
		return world.Call{Function: name}
	}
	return world.Call{Function: name, Args: argument{a.m, "args", args}.storable().List}
}
