package pack

import (
	"archive/zip"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"
)

// epoch is the time of every file that is written, so that the same game gives the same bytes.
var epoch = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// WriteContent writes the game's files as a zip, which is to follow offset bytes of something else.
// They are not compressed, so that they can be read in place.
func (g *Game) WriteContent(w io.Writer, offset int64) error { return g.writeFiles(w, offset, g.Files) }

func (g *Game) writeFiles(w io.Writer, offset int64, names []string) error {
	out := zip.NewWriter(w)
	out.SetOffset(offset)
	for _, name := range names {
		entry, err := out.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store, Modified: epoch})
		if err != nil {
			return err
		}
		if err := copyFile(entry, g.folder, name); err != nil {
			return err
		}
	}
	return out.Close()
}

func copyFile(w io.Writer, fsys fs.FS, name string) error {
	file, err := fsys.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(w, file)
	return err
}

// Open returns the content that WriteContent put at the end of r. Each of its files is an io.Seeker and an io.ReaderAt.
func Open(r io.ReaderAt, size int64) (fs.FS, error) {
	folders, err := zip.NewReader(r, size)
	if err != nil {
		return nil, err
	}
	packed := packedFS{r, folders, make(map[string]*zip.File, len(folders.File))}
	for _, f := range folders.File {
		if f.Method != zip.Store {
			return nil, fmt.Errorf("%s is compressed", f.Name)
		}
		packed.files[f.Name] = f
	}
	return packed, nil
}

// Own returns the content that the running program was packed with, or nil if it is a plain runtime.
// The program's file stays open.
func Own() (fs.FS, error) {
	if stamp[len(stamp)-1] != packedMark {
		return nil, nil
	}
	name, err := os.Executable()
	if err != nil {
		return nil, err
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	packed, err := openFile(file)
	if err != nil {
		return nil, fmt.Errorf("the game's files are missing from this program, which may have been cut short or stripped; get a new copy (%w)", err)
	}
	return packed, nil
}

func openFile(file *os.File) (fs.FS, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return Open(file, info.Size())
}

// packedFS leaves folders to archive/zip, whose files cannot seek.
type packedFS struct {
	data    io.ReaderAt
	folders fs.FS
	files   map[string]*zip.File
}

// Stat reads nothing, where Open reads the file's own header, which a browser may have yet to download.
func (p packedFS) Stat(name string) (fs.FileInfo, error) {
	if f := p.files[name]; f != nil {
		return f.FileInfo(), nil
	}
	return fs.Stat(p.folders, name)
}

func (p packedFS) Open(name string) (fs.File, error) {
	f := p.files[name]
	if f == nil {
		return p.folders.Open(name)
	}
	start, err := f.DataOffset()
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return packedFile{io.NewSectionReader(p.data, start, int64(f.UncompressedSize64)), f}, nil
}

type packedFile struct {
	*io.SectionReader
	entry *zip.File
}

func (f packedFile) Stat() (fs.FileInfo, error) { return f.entry.FileInfo(), nil }

func (packedFile) Close() error { return nil }
