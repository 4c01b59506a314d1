package scenario

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/levelbuild"
)

const (
	maxStat      = 1_000_000_000 // doubled by age, it still fits 32 bits
	maxListDepth = 8
)

var behaviours = []string{world.Neutral: "neutral", world.Good: "good", world.Evil: "evil", world.Chaotic: "chaotic"}

// whole returns a key's number, or fallback if it is missing or out of range.
func (r *reader) whole(s site, key string, n *int64, fallback, low, high int) int {
	if n == nil {
		return fallback
	}
	if *n < int64(low) || *n > int64(high) {
		r.failf(s.at(key), "%s is %d; it must be from %d to %d", key, *n, low, high)
		return fallback
	}
	return int(*n)
}

// length turns a key's number, from 0 to high, into units. Only 0 gives 0.
func (r *reader) length(s site, key string, n, high, unitsForOne float64) world.Unit {
	if n == 0 {
		return 0
	}
	if n > 0 && n <= high {
		return max(1, world.Unit(math.Round(n*unitsForOne)))
	}
	r.failf(s.at(key), "%s is %v; it must be from 0 to %v", key, n, high)
	return 0
}

// oneOf returns the index of a key's word, or fallback if it is blank or unknown.
func (r *reader) oneOf(s site, key, word string, words []string, fallback int) int {
	i := slices.Index(words, asset.Fold(word))
	if i >= 0 {
		return i
	}
	if asset.Fold(word) != "" {
		r.failf(s.at(key), "unknown %s %q: the choices are %s", key, word, strings.Join(words, ", "))
	}
	return fallback
}

func (r *reader) behaviour(s site, word string, fallback world.Behaviour) world.Behaviour {
	return world.Behaviour(r.oneOf(s, "behaviour", word, behaviours, int(fallback)))
}

// ParseTime reads a time of day, such as 21 or 19:30.
func ParseTime(text string) (world.Time, error) {
	hours, minutes, found := strings.Cut(strings.TrimSpace(text), ":")
	if !found {
		minutes = "00"
	}
	hour, badHour := strconv.ParseUint(hours, 10, 8)
	minute, badMinute := strconv.ParseUint(minutes, 10, 8)
	if badHour != nil || badMinute != nil || hour > 23 || minute > 59 || len(minutes) != 2 {
		return 0, errors.New("want a time from 0 to 23:59, such as 21 or 19:30")
	}
	return world.Time(hour)*world.Hour + world.Time(minute)*world.Minute, nil
}

func (r *reader) timeOfDay(s site, key, text string) world.Time {
	t, err := ParseTime(text)
	if err != nil {
		r.failf(s.at(key), "%s is %q: %w", key, text, err)
	}
	return t
}

// foldKeys converts a table's values. It returns nil for an empty table.
func foldKeys[From, To any](r *reader, s site, table map[string]From, convert func(s site, name string, value From) To) map[string]To {
	if len(table) == 0 {
		return nil
	}
	if len(table) > world.MaxStats {
		r.failf(s, "there are %d of them, and the limit is %d", len(table), world.MaxStats)
		return nil
	}
	folded := make(map[string]To, len(table))
	for _, written := range sortedKeys(table) {
		name := asset.Fold(written)
		if _, twice := folded[name]; twice {
			r.failf(s.at(name), "%q is given twice", name)
		}
		folded[name] = convert(s, name, table[written])
	}
	return folded
}

func (r *reader) stats(s site, table map[string]int64) map[string]int {
	return foldKeys(r, s, table, func(s site, name string, n int64) int {
		return r.whole(s, name, &n, 0, -maxStat, maxStat)
	})
}

func (r *reader) traits(s site, table map[string]any) world.Store {
	return foldKeys(r, s.at("traits"), table, func(s site, name string, written any) world.Value {
		value, ok := plainValue(written, maxListDepth)
		if !ok {
			r.failf(s.at(name), "trait %q must be a whole number, true, false, text, or a list of those at most %d deep", name, maxListDepth)
		}
		return value
	})
}

func plainValue(written any, depth int) (value world.Value, ok bool) {
	switch written := written.(type) {
	case int64:
		return world.Value{Kind: world.IntValue, Int: written}, true
	case string:
		return world.Value{Kind: world.TextValue, Text: written}, true
	case bool:
		if value.Kind = world.BoolValue; written {
			value.Int = 1
		}
		return value, true
	case []any:
		value = world.Value{Kind: world.ListValue, List: make([]world.Value, len(written))}
		ok = depth > 0
		for i := 0; ok && i < len(written); i++ {
			value.List[i], ok = plainValue(written[i], depth-1)
		}
	}
	return value, ok
}

func (r *reader) goods(s site, texts []string) []world.Goods {
	var all []world.Goods
	for i, text := range texts {
		goods, err := levelbuild.ParseGoods(text, r.defs.Objects)
		if err != nil && !r.partial[objectsFolder] {
			r.failf(s.at("carries").item(i), "%w", err)
		}
		if all = append(all, goods...); world.CountGoods(all) > world.MaxGoods {
			r.failf(s.at("carries").item(i), "with this, the goods make more than %d props", world.MaxGoods)
			return nil
		}
	}
	return all
}

func foldAll(words []string) []string {
	var folded []string
	for _, word := range words {
		folded = append(folded, asset.Fold(word))
	}
	return folded
}

func flagSet(words []string) []string {
	flags := foldAll(words)
	slices.Sort(flags)
	return slices.Compact(flags)
}

// nameOr returns the name that is written, or else an id in words.
func nameOr(written, id string) string {
	if name := strings.TrimSpace(written); name != "" {
		return name
	}
	return strings.NewReplacer("_", " ", "-", " ").Replace(id)
}
