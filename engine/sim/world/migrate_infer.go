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
	Unnamed Writing = iota
	OnlyRead
	MaybeWritten // they name it where it could be passed on to a write
	OnlyAdded    // to, where they spell it out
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
	var undefined []string // any holder may have started with these
	for _, n := range m.nodes {
		if n.Object != "" && m.defs.Objects[n.Object] == nil && !slices.Contains(undefined, n.Object) {
			undefined = append(undefined, n.Object)
		}
	}
	for _, n := range m.nodes {
		if s := n.character; s != nil {
			if c, defined := m.definition(s); defined {
				cast = append(cast, witness{s, c})
			}
		} else if at := m.placementOf(n); at != nil {
			b := m.levelOf(n.Home).basisOf(at)
			if at.Object != nil && at.Object.Holds > 0 {
				b.Goods = union(b.Goods, undefined)
			}
			if n.State != nil {
				b.State.Script = n.State.Script // no script can set it
			} else if n.Object != "" {
				b.State.Script = ""
			}
			m.basis.Props[n.ID] = b
		}
	}
	for _, c := range cast {
		kin := slices.DeleteFunc(slices.Clone(cast), func(other witness) bool { return other.defined.Species != c.defined.Species })
		b := basisOf(&c.defined)
		b.Stats, b.Flags, b.Goods = c.oldStats(kin, writes), c.oldFlags(kin, writes), union(b.Goods, undefined)
		if writes(AttributeKind, "behaviour") <= OnlyRead {
			b.Behaviour = c.saved.Behaviour
		}
		m.basis.Characters[c.saved.ID] = b
	}
}

// witness is a saved character beside its new definition. Its kin are all of that species, itself included.
type witness struct {
	saved   *CharacterSnapshot
	defined Character
}

// oldFlags goes by the kin too, since the script that set or cleared a flag may have gone in the same update.
func (c witness) oldFlags(kin []witness, writes func(IDKind, string) Writing) (flags []string) {
	for _, flag := range union(c.saved.Flags, c.defined.Flags) {
		has := func(other witness) bool { return slices.Contains(other.saved.Flags, flag) }
		had := c.hasLost(kin, writes(FlagKind, flag), has)
		if slices.Contains(c.defined.Flags, flag) {
			had = has(c) || writes(FlagKind, flag) > OnlyRead || slices.Contains(c.defined.Species.Flags, flag) && slices.ContainsFunc(kin, has)
		}
		if had {
			flags = append(flags, flag)
		}
	}
	return flags
}

// hasLost reports whether something that the definition lacks must have come from the old one.
func (c witness) hasLost(kin []witness, writing Writing, has func(witness) bool) bool {
	return writing == OnlyRead && (len(kin) > 1 || c.saved.ID != Hero) && !slices.ContainsFunc(kin, func(other witness) bool { return !has(other) })
}

// declared returns the old stats that the content states.
func (c witness) declared() map[string]int {
	stats := ofSpecies(&Species{Stats: c.defined.Species.FormerStats}, c.saved.Age).Stats
	maps.DeleteFunc(stats, func(name string, _ int) bool { return c.owns(name) })
	if c.defined.Person != nil {
		maps.Copy(stats, c.defined.Person.FormerStats)
	}
	return stats
}

func (c witness) oldStats(kin []witness, writes func(IDKind, string) Writing) map[string]int {
	old := c.declared()
	var gauges []string // which move with their limits
	for name, value := range c.saved.Stats {
		_, known := old[name]
		_, defined := c.defined.Stats[name]
		switch writing := writes(StatKind, name); {
		case known:
		case defined:
			old[name], gauges = c.oldStat(name, kin, writing), append(gauges, name)
		case c.hasLost(kin, writing, func(other witness) bool { return other.saved.Stats[name] != 0 }):
			old[name] = value
		}
	}
	slices.Sort(gauges)
	for _, name := range gauges {
		if limit, bounded := old[limitPrefix+name]; bounded {
			old[name] = c.defined.Stats[name] + limit - c.defined.Stats[limitPrefix+name]
		}
	}
	return old
}

// oldStat looks at everyone who gets a stat from the same definition, in case play has left some alone.
func (c witness) oldStat(name string, kin []witness, writing Writing) int {
	votes, now := map[int]int{}, c.defined.Stats[name]
	for _, other := range kin {
		value, has := other.saved.Stats[name]
		switch {
		case !has || other.saved != c.saved && (c.owns(name) || other.owns(name)):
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
	mine, limit := c.saved.Stats[name], strings.HasPrefix(name, limitPrefix)
	switch agreed := most > 1 || most == 1 && (limit || writing <= MaybeWritten); {
	case writing <= OnlyRead && c.saved.ID != Hero:
		return mine
	case agreed && max(mine-best, best-mine) <= 1 && c.saved.Age != 100:
		return mine // they differ only by the rounding of ages
	case agreed:
		return best
	case limit || writing != Written:
		return min(mine, now, best) // play seldom lowers it, so the definition was no higher than anyone has it
	}
	return now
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
