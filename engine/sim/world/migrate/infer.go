package migrate

import (
	"maps"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Usage says whether scripts change a stat, a flag or an attribute.
type Usage uint8

// The degrees.
const (
	Unused Usage = iota
	OnlyRead
	MaybeWritten // they name it where it could be passed on to a write
	OnlyAdded    // to, where they spell it out
	Written
)

// AttributeKind is for asking Changes.Usage about a character's "behaviour" or "schedule".
const AttributeKind IDKind = "attribute"

// limitPrefix makes the name of the stat that bounds another, as in max_health.
const limitPrefix = "max_"

// inferBaseline works out the old definitions of a world that was saved without them. Where
// there is no telling a change of definition from the work of play, it is taken for play.
func (m *migration) inferBaseline(usageOf func(IDKind, string) Usage) {
	var samples []sample
	var undefined []string // any holder may have started with these
	for _, n := range m.nodes {
		if n.Object != "" && m.defs.Objects[n.Object] == nil && !slices.Contains(undefined, n.Object) {
			undefined = append(undefined, n.Object)
		}
	}
	for _, n := range m.nodes {
		if s := n.character; s != nil {
			if c, defined := s.Definition(m.defs); defined {
				samples = append(samples, sample{s, c})
			}
		} else if at := m.placementOf(n); at != nil {
			b := placementBaseline(m.byLevel[n.Home].Map, at)
			if at.Object != nil && at.Object.Holds > 0 {
				b.Goods = union(b.Goods, undefined)
			}
			if n.State != nil {
				b.State.Script = n.State.Script // no script can set it
			} else if n.Object != "" {
				b.State.Script = ""
			}
			m.baseline.Props[n.ID] = b
		}
	}
	for _, c := range samples {
		peers := slices.DeleteFunc(slices.Clone(samples), func(other sample) bool { return other.defined.Species != c.defined.Species })
		b := baselineOf(&c.defined)
		b.Stats, b.Flags, b.Goods = c.oldStats(peers, usageOf), c.oldFlags(peers, usageOf), union(b.Goods, undefined)
		if usageOf(AttributeKind, "behaviour") <= OnlyRead {
			b.Behaviour = c.saved.Behaviour
		}
		m.baseline.Characters[c.saved.ID] = b
	}
}

// sample is a saved character beside its new definition. Its peers are all of that species, itself included.
type sample struct {
	saved   *world.CharacterSnapshot
	defined world.Character
}

// oldFlags goes by the peers too, since the script that set or cleared a flag may have gone in the same update.
func (c sample) oldFlags(peers []sample, usageOf func(IDKind, string) Usage) (flags []string) {
	for _, flag := range union(c.saved.Flags, c.defined.Flags) {
		has := func(other sample) bool { return slices.Contains(other.saved.Flags, flag) }
		had := c.hasLost(peers, usageOf(FlagKind, flag), has)
		if slices.Contains(c.defined.Flags, flag) {
			had = has(c) || usageOf(FlagKind, flag) > OnlyRead || slices.Contains(c.defined.Species.Flags, flag) && slices.ContainsFunc(peers, has)
		}
		if had {
			flags = append(flags, flag)
		}
	}
	return flags
}

// hasLost reports whether something that the definition lacks must have come from the old one.
func (c sample) hasLost(peers []sample, usage Usage, has func(sample) bool) bool {
	return usage == OnlyRead && (len(peers) > 1 || c.saved.ID != world.Hero) && !slices.ContainsFunc(peers, func(other sample) bool { return !has(other) })
}

// declared returns the old stats that the content states.
func (c sample) declared() map[string]int {
	stats := (&world.Species{Stats: c.defined.Species.FormerStats}).Character(c.saved.Age).Stats
	maps.DeleteFunc(stats, func(name string, _ int) bool { return c.owns(name) })
	if c.defined.Person != nil {
		maps.Copy(stats, c.defined.Person.FormerStats)
	}
	return stats
}

func (c sample) oldStats(peers []sample, usageOf func(IDKind, string) Usage) map[string]int {
	old := c.declared()
	var inferred []string // which move with their limits
	for name, value := range c.saved.Stats {
		_, known := old[name]
		_, defined := c.defined.Stats[name]
		switch usage := usageOf(StatKind, name); {
		case known:
		case defined:
			old[name], inferred = c.oldStat(name, peers, usage), append(inferred, name)
		case c.hasLost(peers, usage, func(other sample) bool { return other.saved.Stats[name] != 0 }):
			old[name] = value
		}
	}
	slices.Sort(inferred)
	for _, name := range inferred {
		if limit, bounded := old[limitPrefix+name]; bounded {
			old[name] = c.defined.Stats[name] + limit - c.defined.Stats[limitPrefix+name]
		}
	}
	return old
}

// oldStat looks at everyone who gets a stat from the same definition, in case play has left some alone.
func (c sample) oldStat(name string, peers []sample, usage Usage) int {
	votes, now := map[int]int{}, c.defined.Stats[name]
	for _, other := range peers {
		value, has := other.saved.Stats[name]
		switch {
		case !has || other.saved != c.saved && (c.owns(name) || other.owns(name)):
		case value == other.defined.Stats[name]:
			return now
		case other.saved.ID != world.Hero && (!other.saved.Dead || value > 0):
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
	switch agreed := most > 1 || most == 1 && (limit || usage <= MaybeWritten); {
	case usage <= OnlyRead && c.saved.ID != world.Hero:
		return mine
	case agreed && max(mine-best, best-mine) <= 1 && c.saved.Age != 100:
		return mine // they differ only by the rounding of ages
	case agreed:
		return best
	case limit || usage != Written:
		return min(mine, now, best) // play seldom lowers it, so the definition was no higher than anyone has it
	}
	return now
}

// owns reports whether a stat is a person's own, and not the species'.
func (c sample) owns(name string) (own bool) {
	if c.defined.Person != nil {
		_, own = c.defined.Person.Stats[name]
	}
	return own
}

// scaled returns another's stat as it would be at c's age.
func (c sample) scaled(value int, other sample) int {
	age := int64(max(other.saved.Age, world.MinAge))
	return int((int64(value)*int64(c.saved.Age) + age/2) / age)
}
