package audio

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
)

// input reads any part of a file. One that cannot seek, as in a compressed archive, is opened again to go back.
type input struct {
	fsys     fs.FS
	path     string
	file     fs.File
	size, at int64
}

func openInput(fsys fs.FS, path string) (*input, error) {
	info, err := fs.Stat(fsys, path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > maxFileGiB<<30 {
		return nil, fmt.Errorf("a sound must be an ordinary file of at most %d GiB", maxFileGiB)
	}
	file, err := fsys.Open(path)
	return &input{fsys: fsys, path: path, file: file, size: info.Size()}, err
}

func (in *input) close() { in.file.Close() }

// readAt fills p.
func (in *input) readAt(p []byte, offset int64) error {
	err := in.seek(offset)
	if err == nil {
		_, err = io.ReadFull(in.file, p)
	}
	in.at = offset + int64(len(p))
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errCutShort
	}
	return err
}

func (in *input) seek(offset int64) error {
	if offset == in.at {
		return nil
	}
	if seeker, can := in.file.(io.Seeker); can {
		_, err := seeker.Seek(offset, io.SeekStart)
		return err
	}
	if offset < in.at {
		file, err := in.fsys.Open(in.path)
		if err != nil {
			return err
		}
		in.close()
		in.file, in.at = file, 0
	}
	_, err := io.CopyN(io.Discard, in.file, offset-in.at)
	return err
}
