package replay

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

var verbs = []string{
	sim.Steer: "steer", sim.WalkTo: "walk", sim.Use: "use", sim.UseOn: "use-on", sim.UseAt: "use-at", sim.Look: "look",
	sim.Take: "take", sim.Drop: "drop", sim.Put: "put", sim.Wear: "wear", sim.Remove: "remove", sim.Attack: "attack",
	sim.Say: "say", sim.Answer: "answer", sim.Press: "press", sim.Close: "close", sim.Cancel: "cancel", sim.Wait: "wait",
	sim.Perform: "perform", sim.SetDifficulty: "difficulty", sim.Next: "next",
}

// appendCommand writes a verb and those of its fields that are not zero. The text comes last.
func appendCommand(line []byte, c sim.Command, times int) []byte {
	if int(c.Verb) < len(verbs) && verbs[c.Verb] != "" {
		line = append(line, verbs[c.Verb]...)
	} else {
		line = fmt.Appendf(line, "verb-%d", c.Verb)
	}
	if c.Prop != world.NoProp {
		line = fmt.Appendf(line, " prop=%d", c.Prop)
	}
	if c.Target != world.NoProp {
		line = fmt.Appendf(line, " target=%d", c.Target)
	}
	if c.Pos != (world.Pos{}) {
		line = fmt.Appendf(line, " at=%d,%d,%d", c.Pos.X, c.Pos.Y, c.Pos.Z)
	}
	if c.N != 0 {
		line = fmt.Appendf(line, " n=%d", c.N)
	}
	if times > 1 {
		line = fmt.Appendf(line, " x%d", times)
	}
	if c.Text != "" {
		line = fmt.Appendf(line, " %+q", c.Text)
	}
	return line
}

func parseCommand(verb, rest string) (c sim.Command, times int, err error) {
	if c.Verb, err = parseVerb(verb); err != nil {
		return c, 0, err
	}
	if quote := strings.IndexByte(rest, '"'); quote >= 0 {
		if c.Text, err = strconv.Unquote(rest[quote:]); err != nil {
			return c, 0, errors.New("the text must be in quotes, and end the line")
		}
		rest = rest[:quote]
	}
	times = 1
	for field := range strings.FieldsSeq(strings.ToLower(rest)) {
		if count, repeats := strings.CutPrefix(field, "x"); repeats {
			times, err = parseInt(count, 1, maxSteps)
		} else {
			err = parseField(&c, field)
		}
		if err != nil {
			return c, 0, fmt.Errorf("%.40q: %w", field, err)
		}
	}
	return c, times, nil
}

func parseVerb(word string) (sim.Verb, error) {
	if number, numbered := strings.CutPrefix(word, "verb-"); numbered {
		n, err := parseInt(number, 0, 255)
		return sim.Verb(n), err
	}
	if i := slices.Index(verbs, word); i > 0 {
		return sim.Verb(i), nil
	}
	return 0, fmt.Errorf("unknown command %.40q: the choices are %s, hash, load, end", word, strings.Join(verbs[1:], ", "))
}

func parseField(c *sim.Command, field string) (err error) {
	switch key, value, _ := strings.Cut(field, "="); key {
	case "prop":
		err = scan(value, "the number of a prop", "%d\n", &c.Prop)
	case "target":
		err = scan(value, "the number of a prop", "%d\n", &c.Target)
	case "at":
		err = scan(value, "X,Y,Z, each a number of 32 bits", "%d,%d,%d\n", &c.Pos.X, &c.Pos.Y, &c.Pos.Z)
	case "n":
		c.N, err = parseInt(value, math.MinInt32, math.MaxInt32) // which every architecture can hold
	default:
		err = errors.New("want prop=, target=, at=, n=, or a count such as x10")
	}
	return err
}

// scan is fmt.Sscanf. A format that ends in a newline takes the whole text.
func scan(text, want, format string, into ...any) error {
	if _, err := fmt.Sscanf(text, format, into...); err != nil {
		return errors.New("want " + want)
	}
	return nil
}

func parseInt(text string, low, high int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < low || n > high {
		return 0, fmt.Errorf("want a number from %d to %d", low, high)
	}
	return n, nil
}
