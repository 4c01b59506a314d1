package world

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"unicode/utf8"
)

// MaxValueDepth is how deep the lists of a Value that is read back may nest.
const MaxValueDepth = 64

// MarshalJSON writes [level, x, y, z]. See World.RestoredSpot.
func (s Spot) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, "[%d,%d,%d,%d]", s.Level, s.X, s.Y, s.Z), nil
}

// UnmarshalJSON reads what MarshalJSON writes.
func (s *Spot) UnmarshalJSON(data []byte) error {
	var n []Unit
	if err := json.Unmarshal(data, &n); err != nil || len(n) != 4 || n[0] < math.MinInt16 || n[0] > math.MaxInt16 {
		return errors.New("a spot must be [level, x, y, z]")
	}
	*s = Spot{LevelID(n[0]), Pos{n[1], n[2], n[3]}}
	return nil
}

// MarshalJSON writes null, a boolean, a number, a string or an array, or else
// {"prop": id}, {"spot": spot} or, for text that is not UTF-8, {"hex": digits}.
func (v Value) MarshalJSON() ([]byte, error) {
	switch v.Kind {
	case BoolValue:
		return strconv.AppendBool(nil, v.Int != 0), nil
	case IntValue:
		return strconv.AppendInt(nil, v.Int, 10), nil
	case TextValue:
		if !utf8.ValidString(v.Text) {
			return fmt.Appendf(nil, `{"hex":"%x"}`, v.Text), nil
		}
		return json.Marshal(v.Text)
	case PropValue:
		return fmt.Appendf(nil, `{"prop":%d}`, v.Prop), nil
	case SpotValue:
		return json.Marshal(map[string]Spot{"spot": v.Spot})
	case ListValue:
		return json.Marshal(append([]Value{}, v.List...))
	}
	return []byte("null"), nil
}

// UnmarshalJSON reads what MarshalJSON writes.
func (v *Value) UnmarshalJSON(data []byte) (err error) {
	d := json.NewDecoder(bytes.NewReader(data))
	d.UseNumber()
	*v, err = readValue(d, 0)
	return err
}

func readValue(d *json.Decoder, depth int) (v Value, err error) {
	token, err := d.Token()
	if err != nil {
		return v, err
	}
	switch t := token.(type) {
	case bool:
		return Value{Kind: BoolValue, Int: int64(bit(t))}, nil
	case string:
		return Value{Kind: TextValue, Text: t}, nil
	case json.Number:
		if v.Int, err = t.Int64(); err != nil {
			return v, fmt.Errorf("%.30s is not a whole number of 64 bits", t)
		}
		v.Kind = IntValue
	case json.Delim:
		if t == '[' {
			v, err = readList(d, depth+1)
		} else {
			v, err = readTagged(d)
		}
		if err == nil {
			_, err = d.Token() // the closing bracket
		}
	}
	return v, err
}

func readList(d *json.Decoder, depth int) (Value, error) {
	list := Value{Kind: ListValue}
	if depth > MaxValueDepth {
		return list, fmt.Errorf("lists nest more than %d deep", MaxValueDepth)
	}
	for d.More() {
		item, err := readValue(d, depth)
		if err != nil {
			return list, err
		}
		list.List = append(list.List, item)
	}
	return list, nil
}

func readTagged(d *json.Decoder) (v Value, err error) {
	switch tag, _ := d.Token(); tag {
	case "prop":
		v.Kind, err = PropValue, d.Decode(&v.Prop)
	case "spot":
		v.Kind, err = SpotValue, d.Decode(&v.Spot)
	case "hex":
		var text []byte
		if err = d.Decode(&v.Text); err == nil {
			text, err = hex.DecodeString(v.Text)
		}
		v.Kind, v.Text = TextValue, string(text)
	}
	if err == nil && (v.Kind == NoValue || d.More()) {
		err = errors.New(`a value in braces must have just one of "prop", "spot" and "hex"`)
	}
	return v, err
}
