package asset

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"

	"golang.org/x/text/unicode/norm"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// PlainText undoes what editors do to a file: byte order marks, UTF-16, and the
// line ends of other systems.
func PlainText(data []byte) string {
	text := string(data)
	if bytes.HasPrefix(data, []byte{0xff, 0xfe}) {
		text = fromUTF16(data, binary.LittleEndian)
	} else if bytes.HasPrefix(data, []byte{0xfe, 0xff}) {
		text = fromUTF16(data, binary.BigEndian)
	}
	text = strings.TrimPrefix(text, "\ufeff")
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	return text
}

func fromUTF16(data []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

// Fold returns the form in which names are compared: lower case, with
// accents composed and no spaces around.
func Fold(name string) string { return strings.ToLower(norm.NFC.String(strings.TrimSpace(name))) }
