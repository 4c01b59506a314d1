package schedule

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"text/scanner"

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
	var p conditionParser
	p.Init(strings.NewReader(text))
	p.Mode = scanner.ScanIdents | scanner.ScanInts
	p.Error = func(*scanner.Scanner, string) {} // a bad character is reported as an unexpected one
	if p.next(); p.token == scanner.EOF {
		return nil, nil
	}
	var all []Condition
	for {
		c, err := p.condition()
		if err == nil && p.token != scanner.EOF && !p.keyword("and") {
			err = p.expected(`"and", a comparison (== != < <= > >=) or the end`)
		}
		if err != nil {
			return nil, fmt.Errorf("in %q at column %d: %w", text, p.Column, err)
		}
		if all = append(all, c); p.token == scanner.EOF {
			return all, nil
		}
		p.next()
	}
}

type conditionParser struct {
	scanner.Scanner
	token rune
	text  string
}

func (p *conditionParser) next() {
	p.token = p.Scan()
	p.text = p.TokenText()
	if strings.ContainsRune("=!<>", p.token) && p.Peek() == '=' {
		p.text += string(p.take())
	}
}

// take reads one character, and keeps the token's position for messages.
func (p *conditionParser) take() rune {
	at := p.Position
	r := p.Next()
	p.Position = at
	return r
}

func (p *conditionParser) keyword(word string) bool {
	return p.token == scanner.Ident && strings.EqualFold(p.text, word)
}

func (p *conditionParser) expected(what string) error {
	if p.token == scanner.EOF {
		return fmt.Errorf("expected %s, found the end", what)
	}
	return fmt.Errorf("expected %s, found %q", what, p.text)
}

func (p *conditionParser) condition() (Condition, error) {
	negated := p.keyword("not")
	if negated {
		p.next()
	}
	if p.token != scanner.Ident || p.keyword("and") || p.keyword("or") || p.keyword("not") || p.keyword("true") || p.keyword("false") {
		return Condition{}, p.expected("the name of a global")
	}
	c := Condition{Global: p.text, Op: NotEqual, Value: world.Value{Kind: world.BoolValue}}
	p.next()
	op, compares := operators[p.text]
	switch {
	case compares && negated:
		return c, errors.New(`"not" goes before a name alone; use the opposite comparison`)
	case compares:
		p.next()
		value, err := p.value()
		return Condition{Global: c.Global, Op: op, Value: value}, err
	case negated:
		c.Op = Equal
	}
	return c, nil
}

func (p *conditionParser) value() (world.Value, error) {
	v := world.Value{Kind: world.BoolValue}
	switch {
	case p.keyword("false"):
	case p.keyword("true"):
		v.Int = 1
	case p.token == '\'' || p.token == '"':
		var text []rune
		for r := p.take(); r != p.token; r = p.take() {
			if r == scanner.EOF {
				return v, errors.New("the quotation does not end")
			}
			text = append(text, r)
		}
		v = world.Value{Kind: world.TextValue, Text: string(text)}
	default:
		sign := ""
		if p.token == '-' {
			sign = "-"
			p.next()
		}
		n, err := strconv.ParseInt(sign+p.text, 10, 64)
		if err != nil {
			return v, p.expected("a whole number, true, false or text in quotes")
		}
		v = world.Value{Kind: world.IntValue, Int: n}
	}
	p.next()
	return v, nil
}
