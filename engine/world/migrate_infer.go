package world

import (
	"maps"
	"slices"
	"strings"
)

// Writing says whether scripts change a stat, a flag or an attribute.
type Writing uint8

// The degrees.
const (
	NeverWritten Writing = iota
	MaybeWritten         // they name it where it could be passed on to a write
	Written
)

// AttributeKind is for asking Changes.Writes about a character's "behaviour" or "schedule".
const AttributeKind IDKind = "attribute"

// limitPrefix makes the name of the stat that bounds another, as in max_health.
const limitPrefix = "max_"

// inferBasis works out the old definitions of a world that was saved without them. Where
// there is no telling a change of definition from the work of play, it is taken for play.
func (m *migration) inferBasis(writes func(IDKind, string) Writing) {
	var cast []witness
	for _, n := range m.nodes {
		if s := n.character; s != nil {
			if c, defined := m.definition(s); defined {
				cast = append(cast, witness{s, c})
			}
		} else if at := m.placementOf(n); at != nil {
			b := m.levelOf(n.Home).basisOf(at)
			if n.State != nil {
				b.State.Script = n.State.Script // no script can set it
			} else if n.Object != "" {
				b.State.Script = ""
			}
			m.basis.Props[n.ID] = b
		}
	}
	for _, c := range cast {
		b := basisOf(&c.defined)
		b.Stats, b.Flags = c.oldStats(cast, writes), c.oldFlags(writes)
		if writes(AttributeKind, "behaviour") == NeverWritten {
			b.Behaviour = c.saved.Behaviour
		}
		m.basis.Characters[c.saved.ID] = b
	}
}

// witness is a saved character beside its new definition.
type witness struct {
	saved   *CharacterSnapshot
	defined Character
}

func (c witness) oldFlags(writes func(IDKind, string) Writing) (flags []string) {
	for _, flag := range union(c.saved.Flags, c.defined.Flags) {
		had := c.defined.Flags
		if writes(FlagKind, flag) == NeverWritten {
			had = c.saved.Flags
		}
		if slices.Contains(had, flag) {
			flags = append(flags, flag)
		}
	}
	return flags
}

func (c witness) oldStats(cast []witness, writes func(IDKind, string) Writing) map[string]int {
	old := map[string]int{}
	for name, value := range c.saved.Stats {
		if writes(StatKind, name) == NeverWritten {
			old[name] = value
		}
	}
	for name := range c.defined.Stats {
		_, settled := old[name]
		if _, had := c.saved.Stats[name]; had && !settled {
			old[name] = c.oldStat(name, cast, writes(StatKind, name))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.defined.Stats)) {
		limit, bounded := old[limitPrefix+name]
		if _, had := old[name]; had && bounded && writes(StatKind, name) != NeverWritten {
			old[name] = c.defined.Stats[name] + limit - c.defined.Stats[limitPrefix+name]
		}
	}
	return old
}

// oldStat looks at everyone who gets a stat from the same definition, in case play has left some alone.
func (c witness) oldStat(name string, cast []witness, writing Writing) int {
	votes, now := map[int]int{}, c.defined.Stats[name]
	for _, other := range cast {
		value, has := other.saved.Stats[name]
		switch {
		case !has || other.saved != c.saved && (other.defined.Species != c.defined.Species || c.owns(name) || other.owns(name)):
		case value == other.defined.Stats[name]:
			return now
		case other.saved.ID != Hero && (!other.saved.Dead || value > 0):
			votes[c.scaled(value, other)]++
		}
	}
	best, most := now, 0
	for _, value := range slices.Sorted(maps.Keys(votes)) {
		if votes[value] >= most {
			best, most = value, votes[value]
		}
	}
	if most < 2 && writing == Written && !strings.HasPrefix(name, limitPrefix) {
		return now
	}
	if mine := c.saved.Stats[name]; most > 0 && max(mine-best, best-mine) <= 1 && c.saved.Age != 100 {
		return mine // they differ only by the rounding of ages
	}
	return best
}

// owns reports whether a stat is a person's own, and not the species'.
func (c witness) owns(name string) (own bool) {
	if c.defined.Person != nil {
		_, own = c.defined.Person.Stats[name]
	}
	return own
}

// scaled returns another's stat as it would be at c's age.
func (c witness) scaled(value int, other witness) int {
	age := int64(max(other.saved.Age, MinAge))
	return int((int64(value)*int64(c.saved.Age) + age/2) / age)
}
