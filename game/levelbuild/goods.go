package levelbuild

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// The limits of a list of goods or monsters.
const (
	maxListBytes = 4096
	maxNesting   = 8
	maxUnstacked = 255
)

// ParseGoods reads a list such as "coin x12, sword worn, key d1=3, potion 30%, sack(flour, coin x3)".
func ParseGoods(text string, objects map[string]*world.Object) ([]world.Goods, error) {
	entries, err := splitList(text)
	if err != nil {
		return nil, err
	}
	var all []world.Goods
	for _, entry := range entries {
		goods, err := parseEntry(entry, objects)
		if err != nil {
			return nil, err
		}
		all = append(all, goods)
	}
	if world.CountGoods(all) > world.MaxGoods {
		return nil, fmt.Errorf("it makes more than %d props, counting what is inside each container", world.MaxGoods)
	}
	return all, nil
}

// splitList folds a list and cuts it at the commas that are outside brackets. It drops blank entries.
func splitList(text string) (entries []string, err error) {
	if len(text) > maxListBytes {
		return nil, fmt.Errorf("a list is at most %d bytes long", maxListBytes)
	}
	text = asset.Fold(text) + ","
	start, depth := 0, 0
	for i, c := range text {
		switch {
		case c == '(':
			if depth++; depth > maxNesting {
				return nil, fmt.Errorf("brackets nest at most %d deep", maxNesting)
			}
		case c == ')':
			if depth--; depth < 0 {
				return nil, errors.New("a ) has no ( before it")
			}
		case c == ',' && depth == 0:
			if entry := strings.TrimSpace(text[start:i]); entry != "" {
				entries = append(entries, entry)
			}
			start = i + 1
		}
	}
	if depth != 0 {
		return nil, errors.New("a ( is never closed")
	}
	return entries, nil
}

func parseEntry(entry string, objects map[string]*world.Object) (g world.Goods, err error) {
	head, inside := entry, ""
	if open := strings.IndexByte(entry, '('); open >= 0 {
		shut := strings.LastIndexByte(entry, ')')
		head, inside = entry[:open]+" "+entry[shut+1:], entry[open+1:shut]
	}
	words := strings.Fields(strings.ReplaceAll(head, "=", " = "))
	if len(words) == 0 {
		return g, fmt.Errorf("%q does not start with an object", entry)
	}
	if g = (world.Goods{Object: objects[words[0]], Count: 1, Chance: 100}); g.Object == nil {
		return g, fmt.Errorf("no object is named %q", words[0])
	}
	for word := range strings.FieldsSeq(strings.ReplaceAll(strings.Join(words[1:], " "), " = ", "=")) {
		if err := qualify(&g, word); err != nil {
			return g, fmt.Errorf("%s: %w", g.Object.ID, err)
		}
	}
	if g.Inside, err = ParseGoods(inside, objects); err != nil {
		return g, err
	}
	return g, checkRoom(g.Object, g.Inside)
}

// qualify applies one of the words that follow an object's id.
func qualify(g *world.Goods, word string) (err error) {
	var n int
	switch key, value, _ := strings.Cut(word, "="); {
	case word == "worn":
		if g.Worn = true; g.Object.Slot == "" {
			return errors.New("it has no slot to be worn in")
		}
	case g.Object.Stacks && (key == "d1" || key == "d2" || key == "d3"):
		return fmt.Errorf("it stacks, so %s is part of its count", key)
	case key == "d1":
		n, err = number(key, value, 0, math.MaxUint8)
		g.D1 = uint8(n)
	case key == "d2":
		n, err = number(key, value, 0, math.MaxUint8)
		g.D2 = uint8(n)
	case key == "d3":
		n, err = number(key, value, 0, math.MaxUint16)
		g.D1, g.D2 = uint8(n>>8), uint8(n)
	case strings.HasSuffix(word, "%"):
		g.Chance, err = number("a chance", strings.TrimSuffix(word, "%"), 1, 100)
	case word[0] == 'x' && g.Object.Stacks:
		g.Count, err = number("a count", word[1:], 1, math.MaxUint16)
	case word[0] == 'x':
		g.Count, err = number("a count", word[1:], 1, maxUnstacked)
	default:
		return fmt.Errorf("%q is not one of xN, N%%, d1=N, d2=N, d3=N, worn; is a comma missing?", word)
	}
	return err
}

// checkRoom refuses more goods than a container holds.
func checkRoom(holder *world.Object, inside []world.Goods) error {
	props := 0
	for _, g := range inside {
		if props++; !g.Object.Stacks {
			props += g.Count - 1
		}
		if g.Worn || g.Object.Fixed {
			return fmt.Errorf("%s is worn or fixed, and cannot be inside %s", g.Object.ID, holder.ID)
		}
	}
	if props > holder.Holds {
		return fmt.Errorf("%s holds %d things, not %d", holder.ID, holder.Holds, props)
	}
	return nil
}

func number(what, text string, least, most int) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < least || n > most {
		return least, fmt.Errorf("%s must be a whole number from %d to %d, not %q", what, least, most, text)
	}
	return n, nil
}
