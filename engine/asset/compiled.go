package asset

import (
	"encoding/binary"
	"image"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/rleasm"
)

// Compiled is a sheet in the form that the game draws from: any part of any frame
// can be painted without decoding the rest. It is read-only. The built-in sheets are
// compiled by the forge and stay in the program's file, and others when they are opened.
//
// The form is private to one build of the program, so reading it trusts the data.
type Compiled struct {
	Clips  []CompiledClip
	Undyed Undyed // as in Sheet
	doc    *Document
	middle int // as in Layout
}

// Settle returns how far down to move the frames for a thing whose ground reaches some pixels
// below its position. It is 0 unless the sheet has no anchor, and so stands on a usual cell.
func (c *Compiled) Settle(depth int) int { return min(depth, c.middle) - min(halfCell, c.middle) }

// CompiledClip is a clip of a Compiled sheet. As a picture.Source its frames are those of all facings.
type CompiledClip struct {
	Name     string // folded
	Facings  int    // 1 or 8
	Millis   int    // for one pass; 0 for a still
	Playback Playback
	Drawn    uint8           // as in Clip
	Bounds   image.Rectangle // of all its frames, about the anchor
	Frames
}

// Frames is the pictures of a clip. Their index is frame*Facings + facing.
type Frames struct {
	store        *store
	first, count int32
	keys         picture.Key // by frame
	table        string      // their entries, if Index has read them
}

// FrameInfo is what is known of a frame without painting it. Its rectangles are about the anchor.
type FrameInfo struct {
	Rect   image.Rectangle // empty if it is blank
	Ink    image.Rectangle // as from picture.Ink
	Black  bool            // as from picture.Black
	Behind bool

	at, bytes uint32 // of its pixels, in the store
}

// store has the table of a sheet's frames, and then their pixels.
type store struct {
	data    io.ReaderAt
	memory  []byte   // the same, if it is in memory
	palette []uint32 // RGBA, with red in the low byte; empty if the values are the colours
	bits    uint     // of a value
}

// CompiledFile is the TOML file or the PNG of a sheet that has been compiled ahead of time.
// A sheet is read in that form if both of its files are these, so replacing either one replaces the sheet.
type CompiledFile interface {
	// CompiledSheet returns what Compile made of the sheet.
	CompiledSheet() *io.SectionReader
}

// OpenCompiled reads the sheet that FindSheet finds, unless it is already compiled.
func OpenCompiled(fsys fs.FS, name string) (*Compiled, error) {
	return openCompiled(fsys, name, ReadLayout)
}

func openCompiled(fsys fs.FS, name string, read func(fs.FS, string) (*Layout, error)) (*Compiled, error) {
	files, err := FindSheet(fsys, name)
	if err != nil {
		return nil, err
	}
	if c := files.precompiled(fsys); c != nil {
		return c, nil
	}
	layout, err := read(fsys, name)
	if err != nil {
		return nil, err
	}
	return layout.Compiled()
}

// precompiled returns nil unless both files of a sheet are a CompiledFile.
func (f SheetFiles) precompiled(fsys fs.FS) *Compiled {
	if data := compiledData(fsys, f.TOML); data != nil {
		return readCompiled(data, nil, &Document{Name: f.TOML})
	}
	return nil
}

func compiledData(fsys fs.FS, toml string) (data *io.SectionReader) {
	for _, name := range [...]string{toml, strings.TrimSuffix(toml, "toml") + "png"} {
		file, err := fsys.Open(name)
		if err != nil {
			return nil
		}
		compiled, is := file.(CompiledFile)
		if file.Close(); !is {
			return nil
		}
		data = compiled.CompiledSheet()
	}
	return data
}

// sheet returns the clips, with a picture for each frame.
func (c *Compiled) sheet(imageOf func(Frames, int) *image.NRGBA) *Sheet {
	s := &Sheet{Clips: make([]Clip, len(c.Clips)), Undyed: c.Undyed}
	for i, clip := range c.Clips {
		s.Clips[i] = Clip{clip.Name, clip.Facings, clip.Millis, clip.Playback, make([]SheetFrame, clip.count), clip.Drawn}
		table := clip.store.read(nil, uint32(clip.first)*infoBytes, uint32(clip.count)*infoBytes)
		for j := range s.Clips[i].Frames {
			s.Clips[i].Frames[j] = SheetFrame{imageOf(clip.Frames, j), decodeInfo(table[j*infoBytes:][:infoBytes]).Behind}
		}
	}
	return s
}

// Clip returns the clip of a name, in any letter case, or nil.
func (c *Compiled) Clip(name string) *CompiledClip {
	name = Fold(name)
	for i := range c.Clips {
		if c.Clips[i].Name == name {
			return &c.Clips[i]
		}
	}
	return nil
}

// Errorf returns an error at the line of a clip.
func (c *Compiled) Errorf(clip, format string, args ...any) error {
	return clipError(c.doc, slices.IndexFunc(c.Clips, func(c CompiledClip) bool { return c.Name == Fold(clip) }), clip, format, args...)
}

// Bytes returns the memory that the pixels take: none, for a sheet that stays in the program's file.
func (c *Compiled) Bytes() int { return len(c.Clips[0].store.memory) }

// Len returns the number of frames in each facing.
func (c *CompiledClip) Len() int { return int(c.count) / c.Facings }

// Count returns the number of frames in all facings.
func (f Frames) Count() int { return int(f.count) }

// Index keeps the frames' descriptions in memory, at 25 bytes each, which halves the reads of painting one.
func (f *Frames) Index() {
	if f.count > 0 && f.table == "" && f.store.memory == nil {
		f.table = string(f.store.read(nil, uint32(f.first)*infoBytes, uint32(f.count)*infoBytes))
	}
}

// Info describes a frame.
func (f Frames) Info(frame int) FrameInfo {
	r := readers.Get()
	defer readers.Put(r)
	return r.find(f, frame).info
}

// Paint implements picture.Source, but leaves alone the pixels of dst that the frame lacks, and takes any stride.
func (f Frames) Paint(dst *image.NRGBA, frame int) { f.paintWith(f.store, dst, frame) }

// paintWith takes the colours from the palette of another store.
func (f Frames) paintWith(colours *store, dst *image.NRGBA, frame int) {
	r := readers.Get()
	defer readers.Put(r)
	if found := r.find(f, frame); found.info.Rect.Overlaps(dst.Rect) {
		colours.paint(dst, found.info.Rect, r.pixels(f.store, found))
	}
}

// Image returns a new picture of a frame, as in Frame.
func (f Frames) Image(frame int) *image.NRGBA {
	r := f.Info(frame).Rect
	if r.Empty() {
		return nil
	}
	img := image.NewNRGBA(r)
	f.Paint(img, frame)
	return img
}

// Cached returns a frame from a cache, and makes it if it is not there. The hint is picture.Brief, or 0.
func (f *Frames) Cached(cache *picture.Cache, frame int, hint picture.Key) picture.Placed {
	key := f.keys + picture.Key(frame) + hint
	placed, found := cache.Frame(key)
	if !found {
		info := f.Info(frame)
		placed = cache.Make(key, f, frame, info.Rect, info.Behind)
	}
	return placed
}

// Sprite returns a new sprite of a frame.
func (f Frames) Sprite(frame int) rleasm.Sprite {
	return picture.Encode(f, frame, f.Info(frame).Rect, nil)
}

// read uses room if that is enough.
func (s *store) read(room []byte, at, bytes uint32) []byte {
	if s.memory != nil {
		return s.memory[at:][:bytes]
	}
	data := slices.Grow(room[:0], int(bytes))[:bytes]
	if n, err := s.data.ReadAt(data, int64(at)); n < len(data) {
		panic("asset: the program's own art is cut short: " + err.Error())
	}
	return data
}

// A frame's pixels are the length of its runs, the runs, and their values with no
// gaps between them. A run is a varint of its length and its kind, and 0 ends a row.
const (
	skipRun   = iota // of pixels that are blank
	copyRun          // has a value for each pixel
	repeatRun        // has one value
	kindBits  = 2
)

// paint takes the pixels of a frame that covers r.
func (s *store) paint(dst *image.NRGBA, r image.Rectangle, data []byte) {
	runs, values := data[4:], data[4+binary.LittleEndian.Uint32(data):]
	bit, left, right := uint(0), dst.Rect.Min.X, dst.Rect.Max.X
	for x, y := r.Min.X, r.Min.Y; y < min(r.Max.Y, dst.Rect.Max.Y); {
		run, size := uint64(runs[0]), 1
		if run >= 0x80 {
			run, size = binary.Uvarint(runs)
		}
		if runs = runs[size:]; run == 0 {
			x, y = r.Min.X, y+1
			continue
		}
		n, kind, step := int(run>>kindBits), run&(1<<kindBits-1), uint(0)
		if kind == copyRun {
			step = s.bits
		}
		if from, to := max(x, left), min(x+n, right); kind != skipRun && y >= dst.Rect.Min.Y && from < to {
			s.expand(dst.Pix[dst.PixOffset(from, y):][:4*(to-from)], values, bit+uint(from-x)*step, step)
		}
		if x, bit = x+n, bit+uint(n)*step; kind == repeatRun {
			bit += s.bits
		}
	}
}

// expand fills pixels with the colours of values that are step bits apart.
func (s *store) expand(pixels, values []byte, bit, step uint) {
	colours, mask := s.palette, uint64(1)<<s.bits-1
	if len(colours) == 0 {
		for ; len(pixels) >= 4; pixels, bit = pixels[4:], bit+step {
			*(*[4]byte)(pixels) = [4]byte(values[bit/8:])
		}
		return
	}
	for ; len(pixels) >= 16 && int(bit/8)+8 <= len(values); pixels, bit = pixels[16:], bit+4*step {
		a := binary.LittleEndian.Uint64(values[bit/8:]) >> (bit % 8)
		b := a >> (step & 63)
		c := b >> (step & 63)
		binary.LittleEndian.PutUint64(pixels, uint64(colours[a&mask])|uint64(colours[b&mask])<<32)
		binary.LittleEndian.PutUint64(pixels[8:], uint64(colours[c&mask])|uint64(colours[c>>(step&63)&mask])<<32)
	}
	for ; len(pixels) >= 4; pixels, bit = pixels[4:], bit+step {
		binary.LittleEndian.PutUint32(pixels, colours[uint64(binary.LittleEndian.Uint32(values[bit/8:])>>(bit%8))&mask])
	}
}
