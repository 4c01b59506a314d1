package tiled

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
)

// Image is a picture that has not been decoded.
type Image struct {
	Source             // where it is named
	Path   string      // in the file system that was read; for an embedded one, where it is
	Size   image.Point // from its header
	Key    color.NRGBA // pixels of this colour are transparent; zero if there is none
	// Err is why it cannot be read, with its place. As in Tiled, that spoils only what shows it.
	Err error

	data embedded
}

// Decode returns the pixels, without regard to Key.
func (img *Image) Decode(fsys fs.FS) (*image.NRGBA, error) {
	if img.data != nil {
		fsys = img.data
	}
	pixels, err := asset.ReadPicture(fsys, img.Path)
	if err != nil {
		return nil, img.Errorf("%w", err)
	}
	return pixels, nil
}

// Embedded reports whether the picture is inside the file that names it.
func (img *Image) Embedded() bool { return img.data != nil }

// embedded is a file system whose every file is the same bytes.
type embedded []byte

type embeddedFile struct{ *bytes.Reader }

func (data embedded) Open(string) (fs.File, error) { return embeddedFile{bytes.NewReader(data)}, nil }
func (embeddedFile) Stat() (fs.FileInfo, error)    { return nil, errors.ErrUnsupported }
func (embeddedFile) Close() error                  { return nil }

// readImage returns the image of a tileset, tile or layer, or nil.
func (r *reader) readImage(owner element) *Image {
	e := owner.child("image")
	file, key, data := e, owner.get("transparentcolor"), ""
	if !e.doc.json {
		file, key, data = e.get("source"), e.get("trans"), e.child("data").text()
	}
	if url, is := strings.CutPrefix(file.text(), "data:"); is {
		_, data, _ = strings.Cut(url, ",")
	}
	if file.text() == "" && data == "" || e.failed() {
		return nil
	}
	img := &Image{Source: e.source(), Key: key.color(color.NRGBA{})}
	var err error
	if data != "" {
		err = r.embed(e, img, data)
	} else if img.Path, err = r.find(file); err == nil {
		img.Size, err = r.measure(img.Path)
	}
	if err != nil && e.spend(appended*(len(err.Error())+len(img.File))) {
		img.Err = img.Errorf("%w", err)
		r.warn(img.Err)
	}
	return img
}

func (r *reader) embed(e element, img *Image, text string) (err error) {
	if !r.quota.files.take(e, 1) || !e.spend(2*len(text)) {
		return nil
	}
	img.Path = fmt.Sprint("embedded image ", r.quota.files.used)
	if img.data, err = base64.StdEncoding.DecodeString(strings.TrimSpace(text)); err != nil {
		return fmt.Errorf("the embedded image: %w", err)
	}
	img.Size, err = asset.PictureSize(img.data, img.Path)
	return err
}

// measure reads a header once.
func (r *reader) measure(name string) (image.Point, error) {
	m, known := r.sizes[name]
	if known {
		return m.value, m.err
	}
	if info, err := fs.Stat(r.fsys, name); err != nil || !info.Mode().IsRegular() {
		m.err = fmt.Errorf("%s: not a regular file", name)
	} else if !asset.IsPicture(name) {
		m.err = fmt.Errorf("%s: this kind of image is not supported; save it as a PNG", name)
	} else {
		m.value, m.err = asset.PictureSize(r.fsys, name)
	}
	r.sizes[name] = m
	return m.value, m.err
}
