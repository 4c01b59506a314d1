// Package siegetest writes small files in Siege's formats, and finds the real ones, for tests.
package siegetest

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/format/siege"
)

// RealFolder returns the assets of the open-source release, or skips the test.
func RealFolder(t testing.TB) string {
	t.Helper()
	folder := os.Getenv("SAPPER_SIEGE")
	if folder == "" {
		t.Skip("Siege of Avalon's art is not ours to include: set SAPPER_SIEGE to the folder that scripts/fetch-siege prints")
	}
	return folder
}

// Words returns numbers of 32 bits.
func Words(numbers ...int) (data []byte) {
	for _, n := range numbers {
		data = binary.LittleEndian.AppendUint32(data, uint32(n))
	}
	return data
}

// Text returns a length and some lines.
func Text(lines ...string) []byte {
	text := strings.Join(append(lines, ""), "\r\n")
	return append(Words(len(text)), text...)
}

// PixelStream is a pixel stream and where it starts.
type PixelStream struct {
	Origin image.Point
	Format int // 0 means RGB565
	Stream []byte
}

// Box returns a frame that paints a rectangle of its cell in one colour.
func Box(area image.Rectangle, pixel uint16) PixelStream {
	var stream []byte
	for range area.Dy() {
		stream = append(append(stream, 1), Words(area.Dx())...)
		for range area.Dx() {
			stream = binary.LittleEndian.AppendUint16(stream, pixel)
		}
		stream = append(append(stream, 3, 2), Words(-2*area.Dx())...)
	}
	return PixelStream{Origin: area.Min, Stream: append(stream, 0)}
}

// Resource returns a .pox file. Its text goes on from the cell's size in [Header], with spaces between lines and _ for a space.
func Resource(kind siege.Kind, width, height int, text string, frames ...PixelStream) []byte {
	text = fmt.Sprintf("[HEADER] ImageWidth=%d ImageHeight=%d %s", width, height, text)
	body := Text(strings.NewReplacer(" ", "\r\n", "_", " ").Replace(text))
	if kind == siege.Layered {
		return append([]byte("POXALC\n"), body[4:]...)
	}
	const address = 0x7FFFFFF0 // so that positions wrap round
	var headers, pixels []byte
	for _, f := range frames {
		headers = append(headers, Words(f.Origin.X, f.Origin.Y, -1, -1, f.Origin.X, f.Origin.Y, cmp.Or(f.Format, 2), int(int64(address)+int64(len(pixels))))...)
		pixels = append(pixels, f.Stream...)
	}
	return fmt.Appendf(nil, "POXA%s\r\n%sBB%s%s%s", kind, body, Words(len(frames), len(pixels)), headers, pixels)
}

// Block returns a block of a level.
func Block(kind int, payload ...[]byte) []byte {
	data := slices.Concat(payload...)
	return slices.Concat(Words(kind, len(data)+8), data, Words(0xA0A0))
}

// Object returns the block of an object. Spaces part its attributes, and _ stands for a space.
func Object(x, y, z, name, frame int, attributes string) []byte {
	return Block(9, Words(x, y, z, name, frame), Text(strings.NewReplacer(" ", "\r\n", "_", " ").Replace(attributes)))
}

// Level returns a .lvl file.
func Level(blocks ...[]byte) []byte {
	return slices.Concat([]byte(siege.LevelMagic), Words(3), slices.Concat(blocks...))
}

// Item returns a line of Items.db.
func Item(name, part string) string { return name + strings.Repeat("|", 70) + part + "|\r\n" }
