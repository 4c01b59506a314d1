package pack

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const indexFile, dataFolder = "index.html", "data"

// dataFiles matches the names that site.add gives.
var dataFiles = regexp.MustCompile(dataFolder + `/[0-9a-f]{16}\.(bin|js|txt|pdf|rtf)`)

// WriteWeb makes a web page that plays the game: a folder, or a zip if out ends in .zip. It replaces only a page that
// was packed before, and only once the new one is whole. In a folder, it leaves alone every file that is not that page's.
func (g *Game) WriteWeb(ctx context.Context, out string, r *WebRuntime) (WebSize, error) {
	size, err := g.writeWeb(ctx, out, r)
	if err != nil {
		return size, fmt.Errorf("%s: %w", out, err)
	}
	return size, nil
}

func (g *Game) writeWeb(ctx context.Context, out string, r *WebRuntime) (size WebSize, err error) {
	extension := strings.ToLower(filepath.Ext(out))
	if slices.Contains(otherArchives, extension) || slices.Contains([]string{".tgz", ".exe", ".html"}, extension) {
		return size, errors.New("a web page is written as a folder or a .zip")
	}
	before, err := earlierIndex(out, extension == ".zip")
	if err != nil {
		return size, err
	}
	s, err := g.site(ctx, r)
	if err != nil {
		return size, err
	}
	if extension == ".zip" {
		return s.size, replaceFile(ctx, out, s.writeZip)
	}
	return s.size, s.writeFolder(ctx, out, before)
}

// earlierIndex returns the page that is to be replaced, if there is one. Anything else in its place is an error.
func earlierIndex(out string, zipped bool) ([]byte, error) {
	info, err := os.Stat(out)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var index []byte
	if info.IsDir() && !zipped {
		if index, err = readAtMost(os.DirFS(out), indexFile, maxWebRuntime); errors.Is(err, fs.ErrNotExist) {
			return nil, nil
		} else if !bytes.Contains(index, []byte(anyWebMark)) {
			return nil, errors.New("this folder has an " + indexFile + " that is not a packed game's, so it is kept; choose another folder")
		}
	} else if zipped && info.Mode().IsRegular() {
		if archive, err := zip.OpenReader(out); err == nil {
			defer archive.Close()
			index, _ = readAtMost(archive, indexFile, maxWebRuntime) // without it, the file is kept
		}
	}
	if !bytes.Contains(index, []byte(anyWebMark)) || !dataFiles.Match(index) {
		return nil, errors.New("this exists and is not a packed web page, so it is kept; choose another name")
	}
	return index, nil
}

// writeZip has the index at the top, where hosts of games look for it.
func (s *site) writeZip(w io.Writer) error {
	file := func(name string, data []byte) member {
		return member{name, 0o644, io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))}
	}
	members := []member{file(indexFile, s.index)}
	for _, name := range slices.Sorted(maps.Keys(s.files)) {
		members = append(members, file(name, s.files[name]))
	}
	return writeZip(w, members)
}

// writeFolder writes the index last, and then removes the files that only the index before it named.
func (s *site) writeFolder(ctx context.Context, out string, before []byte) error {
	write := func(name string, data []byte) error {
		return replaceFile(ctx, filepath.Join(out, name), func(w io.Writer) error {
			_, err := w.Write(data)
			return err
		})
	}
	for name, data := range s.files {
		if err := write(name, data); err != nil {
			return err
		}
	}
	if err := write(indexFile, s.index); err != nil {
		return err
	}
	for _, name := range dataFiles.FindAllString(string(before), -1) {
		if _, kept := s.files[name]; !kept {
			os.Remove(filepath.Join(out, name)) // a leftover does no harm
		}
	}
	return nil
}

func replaceFile(ctx context.Context, path string, write func(io.Writer) error) error {
	file, err := createBeside(path, 0o666)
	if err != nil {
		return err
	}
	defer discard(file)
	if err := errors.Join(write(cancellable{ctx, file}), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
