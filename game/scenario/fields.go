package scenario

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	maxID        = 64            // bytes
	maxStat      = 1_000_000_000 // doubled by age, it still fits 32 bits
	maxListDepth = 8
)

// whole returns a key's number, or fallback if it is missing or out of range.
func (loc location) whole(key string, n *int64, fallback, low, high int) int {
	if n == nil {
		return fallback
	}
	if *n < int64(low) || *n > int64(high) {
		loc.at(key).failf("%s is %d; it must be from %d to %d", key, *n, low, high)
		return fallback
	}
	return int(*n)
}

// length turns a key's number, from 0 to high, into units. Only 0 gives 0.
func (loc location) length(key string, n, high, unitsForOne float64) world.Unit {
	if n == 0 {
		return 0
	}
	if n > 0 && n <= high {
		return max(1, world.Unit(math.Round(n*unitsForOne)))
	}
	loc.at(key).failf("%s is %v; it must be from 0 to %v", key, n, high)
	return 0
}

// oneOf returns the index of a key's word, or fallback if it is blank or unknown.
func (loc location) oneOf(key, word string, words []string, fallback int) int {
	i := slices.Index(words, asset.Fold(word))
	if i >= 0 {
		return i
	}
	if asset.Fold(word) != "" {
		loc.at(key).failf("unknown %s %q: the choices are %s", key, word, strings.Join(words, ", "))
	}
	return fallback
}

func (loc location) behaviour(word string, fallback world.Behaviour) world.Behaviour {
	return world.Behaviour(loc.oneOf("behaviour", word, world.BehaviourNames[:], int(fallback)))
}

// checkID refuses what could not be written in a list of goods or as a file's name.
func (loc location) checkID(id string) bool {
	bad := id == "" || len(id) > maxID || strings.ContainsFunc(id, func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && c != '_' && c != '-'
	})
	if bad {
		loc.failf("an id must be 1 to %d letters, digits, - and _, but it is %q", maxID, id)
	}
	return !bad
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

func (loc location) timeOfDay(key, text string) world.Time {
	t, err := ParseTime(text)
	if err != nil {
		loc.at(key).failf("%s is %q: %w", key, text, err)
	}
	return t
}

// foldKeys converts a table's values. It returns nil for an empty table.
func foldKeys[From, To any](loc location, table map[string]From, convert func(loc location, name string, value From) To) map[string]To {
	if len(table) == 0 {
		return nil
	}
	if len(table) > world.MaxStats {
		loc.failf("there are %d of them, and the limit is %d", len(table), world.MaxStats)
		return nil
	}
	folded := make(map[string]To, len(table))
	for _, written := range sortedKeys(table) {
		name := asset.Fold(written)
		if _, twice := folded[name]; twice {
			loc.at(name).failf("%q is given twice", name)
		}
		folded[name] = convert(loc, name, table[written])
	}
	return folded
}

func (loc location) stats(table map[string]int64) map[string]int {
	return foldKeys(loc, table, func(loc location, name string, n int64) int {
		return loc.whole(name, &n, 0, -maxStat, maxStat)
	})
}

func (loc location) traits(table map[string]any) world.Store {
	return foldKeys(loc.at("traits"), table, func(loc location, name string, written any) world.Value {
		value, ok := plainValue(written, maxListDepth)
		if !ok {
			loc.at(name).failf("trait %q must be a whole number, true, false, text, or a list of those at most %d deep", name, maxListDepth)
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
