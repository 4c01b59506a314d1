package tiled

import (
	"encoding/hex"
	"strings"
)

// mendJSON rewrites what is not valid JSON, but has only one meaning. Tiled itself
// saves the rarer control characters of a string as they are. People and their
// generators add tabs and stray backslashes in strings, leading zeros, and a
// comma after a list's last number. Lines keep their numbers.
func (d *document) mendJSON() {
	var mended []byte
	kept := 0 // of d.data, in mended
	replace := func(at int, with []byte) {
		if size := len(mended) + len(with) + len(d.data) - kept; size > cap(mended) && d.spendAt(0, size+size/4) {
			mended = append(make([]byte, 0, size+size/4), mended...)
		}
		if d.err == nil {
			mended, kept = append(append(mended, d.data[kept:at]...), with...), at+1
		}
	}
	var escape [len(`\u001b`)]byte
	inString, inNumber := false, false
	for i := 0; i+1 < len(d.data) && d.err == nil; i++ {
		c, next := d.data[i], d.data[i+1]
		switch {
		case c == '"':
			inString = !inString
		case !inString:
			leadingZero := c == '0' && !inNumber && isDigit(next)
			if leadingZero || c == ',' && inNumber && closesList(d.data, i+1) {
				d.data[i] = ' '
			}
			inNumber = !leadingZero && (isDigit(c) || c == '.' || inNumber && strings.IndexByte("eE+- \t\n", c) >= 0)
		case c == '\\' && isEscape(d.data[i+1:]):
			i++
		case c == '\\' || c < ' ' && c != '\n' && c != 0:
			replace(i, hex.AppendEncode(append(escape[:0], `\u00`...), d.data[i:i+1]))
		}
	}
	if mended != nil && d.err == nil {
		d.data = append(mended, d.data[kept:]...)
	}
}

// isEscape takes what follows a backslash.
func isEscape(rest []byte) bool {
	if rest[0] == 'u' && len(rest) > 4 {
		_, err := hex.Decode(make([]byte, 2), rest[1:5])
		return err == nil
	}
	return strings.IndexByte(`"\/bfnrt`, rest[0]) >= 0
}

func closesList(data []byte, from int) bool {
	i := skipSpace(data, from)
	return i < len(data) && data[i] == ']'
}
