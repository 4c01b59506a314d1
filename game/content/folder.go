package content

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/sapper-engine/sapper/engine/asset"
)

// encoders make the two files of a sheet, by extension.
var encoders = map[string]func(asset.Sheet) ([]byte, error){".png": asset.EncodePNG, ".toml": asset.EncodeTOML}

// folder is the embedded files, and a TOML file and a PNG for each sheet of art.bin. The
// game draws from the compiled sheets, so those two are made only if something reads them.
type folder struct{ fs.FS }

func (f folder) Open(name string) (fs.File, error) {
	if entries := folders()[name]; entries != nil {
		return &dirFile{entry(name), entries}, nil
	}
	if encoders[path.Ext(name)] != nil && compiledSheets()[entry(name).stem()] != nil {
		return &sheetFile{entry: entry(name)}, nil
	}
	return f.FS.Open(name)
}

// folders lists the root, and each folder of art.
var folders = sync.OnceValue(func() map[string][]fs.DirEntry {
	lists := map[string][]fs.DirEntry{".": must(embedded.ReadDir("data"))}
	var add func(name string)
	add = func(name string) {
		dir := path.Dir(name)
		if lists[dir] == nil {
			add(dir)
		}
		lists[dir] = append(lists[dir], entry(name))
	}
	for stem := range compiledSheets() {
		for extension := range encoders {
			add(stem + extension)
		}
	}
	for _, list := range lists {
		slices.SortFunc(list, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	}
	return lists
})

// entry is the path of one of folders, or of a sheet's file. It is an fs.DirEntry and an fs.FileInfo.
type entry string

func (e entry) stem() string { return strings.TrimSuffix(string(e), path.Ext(string(e))) }

func (e entry) encode() []byte {
	return must(encoders[path.Ext(string(e))](*must(asset.ReadSheet(FS(), e.stem()))))
}

func (e entry) Size() int64 {
	if e.IsDir() {
		return 0
	}
	return int64(len(e.encode()))
}

func (e entry) Mode() fs.FileMode {
	if e.IsDir() {
		return fs.ModeDir | 0o555
	}
	return 0o444
}

func (e entry) Name() string               { return path.Base(string(e)) }
func (e entry) IsDir() bool                { return folders()[string(e)] != nil }
func (e entry) Type() fs.FileMode          { return e.Mode().Type() }
func (e entry) ModTime() time.Time         { return time.Time{} }
func (e entry) Sys() any                   { return nil }
func (e entry) Info() (fs.FileInfo, error) { return e, nil }
func (e entry) Stat() (fs.FileInfo, error) { return e, nil }
func (e entry) Close() error               { return nil }

// sheetFile is an asset.CompiledFile, and its own fs.FileInfo so that it is encoded once.
type sheetFile struct {
	entry
	data *bytes.Reader // nil until it is needed
}

func (f *sheetFile) encoded() *bytes.Reader {
	if f.data == nil {
		f.data = bytes.NewReader(f.encode())
	}
	return f.data
}

func (f *sheetFile) Read(p []byte) (int, error)       { return f.encoded().Read(p) }
func (f *sheetFile) Size() int64                      { return f.encoded().Size() }
func (f *sheetFile) Stat() (fs.FileInfo, error)       { return f, nil }
func (f *sheetFile) CompiledSheet() *io.SectionReader { return compiledSheets()[f.stem()] }

type dirFile struct {
	entry
	unread []fs.DirEntry
}

func (d *dirFile) Read([]byte) (int, error) {
	return 0, &fs.PathError{Op: "read", Path: string(d.entry), Err: fs.ErrInvalid}
}

func (d *dirFile) ReadDir(n int) (entries []fs.DirEntry, err error) {
	if n <= 0 {
		n = len(d.unread)
	} else if n = min(n, len(d.unread)); n == 0 {
		return nil, io.EOF
	}
	entries, d.unread = slices.Clone(d.unread[:n]), d.unread[n:]
	return entries, nil
}

// IsGame reports whether a folder of the operating system is a content folder.
func IsGame(dir string) bool {
	_, noGame := asset.Find(os.DirFS(dir), ".", "game.toml")
	_, noPeople := asset.Find(os.DirFS(dir), ".", "people") // which another program's game.toml would lack
	return noGame == nil && noPeople == nil
}
