package siege

import (
	"encoding/binary"
	"fmt"
)

// cursor reads little-endian fields from part of a file. It keeps the first
// fault, after which every read gives zero.
type cursor struct {
	file    string
	data    []byte // all of the file
	at, end int
	last    int // where the latest field began
	err     error
}

func newCursor(file string, data []byte) *cursor {
	return &cursor{file: file, data: data, end: len(data)}
}

func faultAt(file string, offset int, format string, args ...any) error {
	return fmt.Errorf("%s: offset %d: %s", file, offset, fmt.Sprintf(format, args...))
}

func (c *cursor) failAt(offset int, format string, args ...any) {
	if c.err == nil {
		c.err = faultAt(c.file, offset, format, args...)
	}
}

// fail blames the latest field.
func (c *cursor) fail(format string, args ...any) { c.failAt(c.last, format, args...) }

func (c *cursor) more() bool { return c.err == nil && c.at < c.end }

func (c *cursor) bytes(what string, n int) []byte {
	if c.err != nil {
		return nil
	}
	if c.last = c.at; n > c.end-c.at {
		c.fail("cut off in %s: it needs %d bytes, and %d are left", what, n, c.end-c.at)
		return nil
	}
	c.at += n
	return c.data[c.last:c.at:c.at]
}

// field reads a number of 1, 2 or 4 bytes. Only the last kind has a sign.
func (c *cursor) field(what string, size int) int {
	switch b := c.bytes(what, size); len(b) {
	case 1:
		return int(b[0])
	case 2:
		return int(binary.LittleEndian.Uint16(b))
	case 4:
		return int(int32(binary.LittleEndian.Uint32(b)))
	}
	return 0
}

// ranged is field for a number from low to high.
func (c *cursor) ranged(what string, size, low, high int) int {
	n := c.field(what, size)
	if n < low || n > high {
		c.fail("%s is %d, but must be from %d to %d", what, n, low, high)
		return 0
	}
	return n
}

func (c *cursor) expect(what, mark string) {
	if got := c.bytes(what, len(mark)); string(got) != mark {
		c.fail("%s should be %q, but is %q", what, mark, got)
	}
}

// text reads a length, and that many bytes.
func (c *cursor) text(what string) string {
	return string(c.bytes(what, c.ranged("the length of "+what, 4, 0, maxTextBytes)))
}
