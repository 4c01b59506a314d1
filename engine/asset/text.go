package asset

import (
	"encoding/hex"
	"image/color"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// PlainText undoes what editors do to a file: byte order marks, UTF-16, and the
// line ends of other systems. Bytes that are not UTF-8 stay, for the caller to refuse.
func PlainText(data []byte) string {
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(data)) // bad UTF-16 is replaced, so nothing fails
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	return text
}

// ParseColour reads #rrggbb.
func ParseColour(text string) (_ color.NRGBA, ok bool) {
	digits, marked := strings.CutPrefix(strings.TrimSpace(text), "#")
	rgb, err := hex.DecodeString(digits)
	if !marked || err != nil || len(rgb) != 3 {
		return color.NRGBA{}, false
	}
	return color.NRGBA{rgb[0], rgb[1], rgb[2], 255}, true
}

// Fold returns the form in which names are compared: lower case, with
// accents composed and no spaces around.
func Fold(name string) string { return strings.ToLower(norm.NFC.String(strings.TrimSpace(name))) }
