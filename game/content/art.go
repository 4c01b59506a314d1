package content

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
)

// artMagic starts art.bin. The length of the index follows, then the index, then the compiled sheets.
const artMagic = "Sapper compiled art\n"

// Sheet is a compiled sheet in art.bin.
type Sheet struct {
	Name string // its path, less the extension
	Data *io.SectionReader
}

// CompileArt returns art.bin for a content folder's sheets. It is the same for the same pixels.
func CompileArt(folder fs.FS) ([]byte, error) {
	var sheets []Sheet
	err := fs.WalkDir(folder, "art", func(name string, _ fs.DirEntry, err error) error {
		name, isSheet := strings.CutSuffix(name, ".toml")
		if err != nil || !isSheet {
			return err
		}
		read, err := asset.ReadSheet(folder, name)
		if err != nil {
			return err
		}
		data := read.Compile()
		sheets = append(sheets, Sheet{name, io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))})
		return nil
	})
	if err != nil {
		return nil, err
	}
	return JoinArt(sheets)
}

// JoinArt returns an art.bin that has some sheets, in their order.
func JoinArt(sheets []Sheet) ([]byte, error) {
	var index []byte
	for _, sheet := range sheets {
		index = append(binary.LittleEndian.AppendUint32(index, uint32(sheet.Data.Size())), sheet.Name+"\n"...)
	}
	file := bytes.NewBuffer(slices.Concat(binary.LittleEndian.AppendUint32([]byte(artMagic), uint32(len(index))), index))
	for _, sheet := range sheets {
		if _, err := io.CopyN(file, io.NewSectionReader(sheet.Data, 0, sheet.Data.Size()), sheet.Data.Size()); err != nil {
			return nil, fmt.Errorf("%s: %w", sheet.Name, err)
		}
	}
	return file.Bytes(), nil
}

// SplitArt lists the sheets of an art.bin. It reads only the index.
func SplitArt(file io.ReaderAt) (sheets []Sheet, err error) {
	const lengthBytes, maxIndex = 4, 1 << 20
	head := make([]byte, len(artMagic)+lengthBytes)
	_, err = file.ReadAt(head, 0)
	length := binary.LittleEndian.Uint32(head[len(artMagic):])
	if err != nil || !bytes.HasPrefix(head, []byte(artMagic)) || length > maxIndex {
		return nil, errors.Join(errors.New("this is not compiled art"), err)
	}
	index, at := make([]byte, length), int64(len(head))
	if _, err := io.ReadFull(io.NewSectionReader(file, at, int64(length)), index); err != nil {
		return nil, err
	}
	for at += int64(length); len(index) > lengthBytes; {
		size := int64(binary.LittleEndian.Uint32(index))
		name, rest, _ := bytes.Cut(index[lengthBytes:], []byte("\n"))
		sheets, index, at = append(sheets, Sheet{string(name), io.NewSectionReader(file, at, size)}), rest, at+size
	}
	return sheets, nil
}

// FindArt returns the part of a program's file that is art.bin, and its sheets, or nothing.
func FindArt(program []byte) (art []byte, sheets []Sheet) {
	for rest := program; ; rest = rest[1:] {
		at := bytes.Index(rest, []byte(artMagic))
		if at < 0 {
			return nil, nil
		}
		rest = rest[at:] // which may be only the constant
		sheets, _ := SplitArt(bytes.NewReader(rest))
		if len(sheets) == 0 || slices.ContainsFunc(sheets, func(s Sheet) bool { return !strings.HasPrefix(s.Name, "art/") }) {
			continue
		}
		if _, start, size := sheets[len(sheets)-1].Data.Outer(); start+size <= int64(len(rest)) {
			return rest[:start+size], sheets
		}
	}
}

// compiledSheets finds the sheets of art.bin by name.
var compiledSheets = sync.OnceValue(func() map[string]*io.SectionReader {
	sheets := map[string]*io.SectionReader{}
	for _, sheet := range must(SplitArt(openArt())) {
		sheets[sheet.Name] = sheet.Data
	}
	return sheets
})
