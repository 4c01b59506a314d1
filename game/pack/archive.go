package pack

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"
)

var errNoProgram = errors.New("this archive has no program in it")

// programIn returns a reader of the file itself or, if it is a zip or a .tar.gz, of the first program in it.
func programIn(file *os.File) (io.Reader, error) {
	in := bufio.NewReader(file)
	switch start, _ := in.Peek(2); string(start) { // a shorter file is no archive
	case "PK":
		return programInZip(file)
	case "\x1f\x8b":
		return programInTar(in)
	}
	return in, nil
}

// asProgram returns nil unless a member of an archive is a program for Linux, Windows or the web.
func asProgram(name string, member io.Reader) io.Reader {
	in := bufio.NewReader(member)
	start, _ := in.Peek(4) // a shorter file is no program
	if string(start) == "\x7fELF" || string(start) == wasmMagic || bytes.HasPrefix(start, []byte("MZ")) && strings.EqualFold(path.Ext(name), ".exe") {
		return in
	}
	return nil
}

func programInZip(file *os.File) (io.Reader, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(file, info.Size())
	if err != nil {
		return nil, err
	}
	for _, f := range archive.File {
		member, err := f.Open()
		if err != nil {
			return nil, err
		}
		if program := asProgram(f.Name, member); program != nil {
			return program, nil
		}
		member.Close()
	}
	return nil, errNoProgram
}

func programInTar(compressed io.Reader) (io.Reader, error) {
	plain, err := gzip.NewReader(compressed)
	if err != nil {
		return nil, err
	}
	archive := tar.NewReader(io.LimitReader(plain, 2*maxRuntime))
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil, errNoProgram
		} else if err != nil {
			return nil, err
		}
		if program := asProgram(header.Name, archive); program != nil {
			return program, nil
		}
	}
}

// member is a file for an archive.
type member struct {
	name string
	mode fs.FileMode
	data *io.SectionReader
}

func writeZip(w io.Writer, members []member) error {
	archive := zip.NewWriter(w)
	for _, m := range members {
		header := &zip.FileHeader{Name: m.name, Method: zip.Deflate, Modified: epoch}
		header.SetMode(m.mode)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := io.Copy(entry, m.data); err != nil {
			return err
		}
	}
	return archive.Close()
}

func writeTar(w io.Writer, members []member) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	for _, m := range members {
		if err := archive.WriteHeader(&tar.Header{Name: m.name, Mode: int64(m.mode), Size: m.data.Size(), ModTime: epoch}); err != nil {
			return err
		}
		if _, err := io.Copy(archive, m.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}
