package schedule

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// maxConditionBytes limits the text that ParseConditions reads.
const maxConditionBytes = 1024

var operators = map[string]Op{
	"==": Equal, "!=": NotEqual, "<": Less, "<=": LessOrEqual, ">": Greater, ">=": GreaterOrEqual,
}

// holds reports whether the condition is true. A comparison with true or false
// asks whether the global counts as true; text and numbers are never equal or in order.
func (c *Condition) holds(globals world.Store) bool {
	have, want := globals[c.Global], &c.Value
	var order int
	switch unset := have.Kind == world.NoValue; {
	case want.Kind == world.BoolValue || want.Kind == world.NoValue:
		order = cmp.Compare(truth(&have), truth(want))
	case want.Kind == world.TextValue && (unset || have.Kind == world.TextValue):
		order = cmp.Compare(have.Text, want.Text)
	case want.Kind == world.IntValue && (unset || have.Kind == world.IntValue || have.Kind == world.BoolValue):
		order = cmp.Compare(have.Int, want.Int)
	default:
		return c.Op == NotEqual
	}
	return [...]bool{
		Equal: order == 0, NotEqual: order != 0, Less: order < 0, LessOrEqual: order <= 0, Greater: order > 0, GreaterOrEqual: order >= 0,
	}[min(c.Op, GreaterOrEqual)]
}

func truth(v *world.Value) int {
	if v.Int != 0 || v.Text != "" || v.Prop != world.NoProp || len(v.List) > 0 || v.Kind == world.SpotValue {
		return 1
	}
	return 0
}

// ParseConditions reads conditions joined by "and", such as
// "fair_day and bell < 2 and not feud and mood == 'sour'". Blank text has none.
// Keywords may be in any case; names and quoted text keep theirs, as they do in scripts.
func ParseConditions(text string) ([]Condition, error) {
	if len(text) > maxConditionBytes {
		return nil, fmt.Errorf("the condition has %d bytes; the limit is %d", len(text), maxConditionBytes)
	}
	p := conditionParser{rest: strings.TrimPrefix(text, "\ufeff")}
	if p.next(); p.token == "" {
		return nil, nil
	}
	var all []Condition
	for {
		c, err := p.condition()
		if err == nil && p.token != "" && !p.is("and") {
			err = p.expected(`"and", a comparison (== != < <= > >=) or the end`)
		}
		if err != nil {
			column := 1 + utf8.RuneCountInString(strings.TrimSuffix(text, p.token+p.rest))
			return nil, fmt.Errorf("in %q at column %d: %w", text, column, err)
		}
		if all = append(all, c); p.token == "" {
			return all, nil
		}
		p.next()
	}
}

// tokenPattern matches a name, a number, a quotation, an operator, any other character, or the end.
var tokenPattern = regexp.MustCompile(`^\s*(([\pL_][\pL\p{Nd}_]*)|-?\s*\d+|"[^"]*"|'[^']*'|[=!<>]=|\S|$)`)

type conditionParser struct {
	token, rest string // token is blank at the end
	isName      bool
}

func (p *conditionParser) next() {
	match := tokenPattern.FindStringSubmatch(p.rest)
	p.token, p.isName, p.rest = match[1], match[2] != "", p.rest[len(match[0]):]
}

func (p *conditionParser) is(keyword string) bool { return strings.EqualFold(p.token, keyword) }

func (p *conditionParser) expected(what string) error {
	if p.token == "" {
		return fmt.Errorf("expected %s, found the end", what)
	}
	return fmt.Errorf("expected %s, found %q", what, p.token)
}

func (p *conditionParser) condition() (c Condition, err error) {
	negated := p.is("not")
	if negated {
		p.next()
	}
	if !p.isName || slices.ContainsFunc([]string{"and", "or", "not", "true", "false"}, p.is) {
		return c, p.expected("the name of a global")
	}
	c = Condition{Global: p.token, Op: NotEqual, Value: world.Value{Kind: world.BoolValue}}
	p.next()
	switch op, compares := operators[p.token]; {
	case compares && negated:
		err = errors.New(`"not" goes before a name alone; use the opposite comparison`)
	case compares:
		p.next()
		c.Op = op
		c.Value, err = p.value()
	case negated:
		c.Op = Equal
	}
	return c, err
}

func (p *conditionParser) value() (world.Value, error) {
	var v world.Value
	switch n, err := strconv.ParseInt(strings.Join(strings.Fields(p.token), ""), 10, 64); {
	case err == nil:
		v = world.Value{Kind: world.IntValue, Int: n}
	case p.is("false"):
		v = world.Value{Kind: world.BoolValue}
	case p.is("true"):
		v = world.Value{Kind: world.BoolValue, Int: 1}
	case p.token == `"` || p.token == "'":
		return v, errors.New("the quotation does not end")
	case strings.ContainsAny(p.token, `"'`):
		v = world.Value{Kind: world.TextValue, Text: p.token[1 : len(p.token)-1]}
	default:
		return v, p.expected("a whole number, true, false or text in quotes")
	}
	p.next()
	return v, nil
}
