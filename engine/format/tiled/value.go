package tiled

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"
)

// parseNumber reads a finite number. Parsing is correctly rounded, and toFixed
// only scales by a power of two, so no result depends on the architecture.
func parseNumber(text string) (float64, bool) {
	if len(text) > maxNumber { // the error would hold a copy
		return 0, false
	}
	f, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return f, err == nil && !math.IsNaN(f) && !math.IsInf(f, 0)
}

func isDigit(c byte) bool { return c-'0' <= 9 }

func toFixed(f float64) Fixed { return Fixed(math.Round(f * float64(One))) }

// fixed returns a number from low to high.
func (e element) fixed(low, high int, fallback Fixed) Fixed {
	if !e.exists() {
		return fallback
	}
	f, ok := parseNumber(e.text())
	if !ok || f < float64(low) || f > float64(high) {
		e.mustBe(fmt.Sprintf("a number from %d to %d", low, high))
		return fallback
	}
	return toFixed(f)
}

func (e element) coordinate() Fixed { return e.fixed(-maxCoordinate, maxCoordinate, 0) }

func (e element) point(x, y string) Point {
	return Point{e.get(x).coordinate(), e.get(y).coordinate()}
}

// whole returns a whole number from low to high. The default is the one of
// those that is nearest to 0.
func (e element) whole(low, high int64) int64 {
	if e.exists() {
		f, ok := parseNumber(e.text())
		if ok && f >= float64(low) && f <= float64(high) && f == math.Trunc(f) {
			return int64(f)
		}
		e.mustBe(fmt.Sprintf("a whole number from %d to %d", low, high))
	}
	return max(low, 0)
}

func (e element) integer(low, high int) int { return int(e.whole(int64(low), int64(high))) }
func (e element) id() int                   { return e.integer(0, math.MaxInt32) }
func (e element) signed() int               { return e.integer(-maxCoordinate, maxCoordinate) }
func (e element) length() int               { return e.integer(0, maxCoordinate) }
func (e element) cell() Cell                { return Cell(e.whole(0, math.MaxUint32)) }

// size returns two members that must be there and positive.
func (e element) size(width, height string, limit int) image.Point {
	return image.Pt(e.need(width).integer(1, limit), e.need(height).integer(1, limit))
}

func (e element) flag(fallback bool) bool {
	if !e.exists() {
		return fallback
	}
	switch strings.ToLower(strings.TrimSpace(e.text())) {
	case "1", "true":
		return true
	case "0", "false":
		return false
	}
	e.mustBe("true or false")
	return fallback
}

// choice returns the index of a word. The default is the first.
func (e element) choice(words ...string) int {
	word := strings.ToLower(strings.TrimSpace(e.text()))
	i := slices.Index(words, word)
	if i < 0 && word != "" {
		e.failf("%.40s %.40q is not supported; use one of: %s", e.name(), word, strings.Join(words, ", "))
	}
	return max(i, 0)
}

var white = color.NRGBA{255, 255, 255, 255}

// color reads #RRGGBB or #AARRGGBB, with or without the #.
func (e element) color(fallback color.NRGBA) color.NRGBA {
	digits := strings.TrimPrefix(strings.TrimSpace(e.text()), "#")
	if digits == "" {
		return fallback
	}
	if len(digits) == len("RRGGBB") {
		digits = "ff" + digits
	}
	v, err := strconv.ParseUint(digits[:min(len(digits), len("AARRGGBB"))], 16, 32)
	if err != nil || len(digits) != len("AARRGGBB") {
		e.mustBe("a colour, #RRGGBB or #AARRGGBB")
	}
	return color.NRGBA{uint8(v >> 16), uint8(v >> 8), uint8(v), uint8(v >> 24)}
}
