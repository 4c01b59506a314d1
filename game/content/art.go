package content

import (
	"bytes"
	"encoding/binary"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
)

// artMagic starts art.bin. The length of the index follows, then the index, then the compiled sheets.
const artMagic = "Sapper compiled art\n"

// CompileArt returns art.bin for a content folder's sheets. It is the same for the same pixels.
func CompileArt(folder fs.FS) ([]byte, error) {
	var index, sheets []byte
	err := fs.WalkDir(folder, "art", func(name string, _ fs.DirEntry, err error) error {
		name, isSheet := strings.CutSuffix(name, ".toml")
		if err != nil || !isSheet {
			return err
		}
		read, err := asset.ReadSheet(folder, name)
		if err != nil {
			return err
		}
		sheet := read.Compile()
		index, sheets = append(binary.LittleEndian.AppendUint32(index, uint32(len(sheet))), name+"\n"...), append(sheets, sheet...)
		return nil
	})
	return slices.Concat(binary.LittleEndian.AppendUint32([]byte(artMagic), uint32(len(index))), index, sheets), err
}

// compiledSheets finds the sheets of art.bin by their paths, less the extension.
var compiledSheets = sync.OnceValue(func() map[string]*io.SectionReader {
	file, sheets := openEmbedded(compiledArt, artMagic), map[string]*io.SectionReader{}
	var length [4]byte
	must(file.ReadAt(length[:], int64(len(artMagic))))
	index, at := make([]byte, binary.LittleEndian.Uint32(length[:])), int64(len(artMagic)+len(length))
	for at += int64(must(file.ReadAt(index, at))); len(index) > 0; {
		size := int64(binary.LittleEndian.Uint32(index))
		name, rest, _ := bytes.Cut(index[len(length):], []byte("\n"))
		sheets[string(name)], index, at = io.NewSectionReader(file, at, size), rest, at+size
	}
	return sheets
})
