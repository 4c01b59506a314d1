package content

import (
	"bytes"
	"encoding/binary"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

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

// folder is the embedded files, with a PNG beside each sheet's TOML file. The game draws
// from the compiled sheets, so a PNG is made from those only if something reads it.
type folder struct{ fs.FS }

func (f folder) Open(name string) (fs.File, error) {
	stem, isPNG := strings.CutSuffix(name, ".png")
	if isPNG && compiledSheets()[stem] != nil {
		return sheetFile{newPNG(stem), compiledSheets()[stem]}, nil
	}
	file, err := f.FS.Open(name)
	if err != nil || !strings.HasPrefix(name, "art/") {
		return file, err
	}
	if dir, isDir := file.(fs.ReadDirFile); isDir {
		return newSheetDir(dir, name), nil
	}
	return sheetFile{file, compiledSheets()[strings.TrimSuffix(name, ".toml")]}, nil
}

// sheetFile is an asset.CompiledFile.
type sheetFile struct {
	fs.File
	compiled *io.SectionReader
}

func (f sheetFile) CompiledSheet() *io.SectionReader { return f.compiled }

// sheetDir lists the PNGs too.
type sheetDir struct {
	fs.File
	entries []fs.DirEntry
}

func newSheetDir(dir fs.ReadDirFile, name string) *sheetDir {
	d := &sheetDir{File: dir}
	for _, entry := range must(dir.ReadDir(-1)) {
		if stem, isSheet := strings.CutSuffix(entry.Name(), ".toml"); isSheet {
			d.entries = append(d.entries, fs.FileInfoToDirEntry(newPNG(path.Join(name, stem))))
		}
		d.entries = append(d.entries, entry)
	}
	return d
}

func (d *sheetDir) ReadDir(n int) (entries []fs.DirEntry, err error) {
	if n <= 0 {
		n = len(d.entries)
	} else if n = min(n, len(d.entries)); n == 0 {
		return nil, io.EOF
	}
	entries, d.entries = d.entries[:n], d.entries[n:]
	return entries, nil
}

// pngFile is an fs.File and its own fs.FileInfo.
type pngFile struct {
	stem string
	data *bytes.Reader // nil until it is needed
}

func newPNG(stem string) *pngFile { return &pngFile{stem: stem} }

func (f *pngFile) encoded() *bytes.Reader {
	if f.data == nil {
		f.data = bytes.NewReader(must(asset.EncodePNG(*must(asset.ReadSheet(FS(), f.stem)))))
	}
	return f.data
}

func (f *pngFile) Read(p []byte) (int, error) { return f.encoded().Read(p) }
func (f *pngFile) Stat() (fs.FileInfo, error) { return f, nil }
func (f *pngFile) Close() error               { return nil }
func (f *pngFile) Name() string               { return path.Base(f.stem) + ".png" }
func (f *pngFile) Size() int64                { return f.encoded().Size() }
func (f *pngFile) Mode() fs.FileMode          { return 0o444 }
func (f *pngFile) ModTime() time.Time         { return time.Time{} }
func (f *pngFile) IsDir() bool                { return false }
func (f *pngFile) Sys() any                   { return nil }
