package asset

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"math/bits"

	"github.com/sapper-engine/sapper/engine/picture"
)

// A compiled sheet is the length of its head, the head, a table of its frames and their pixels.
// The head has the palette, the clips and the undyed colours.
const infoBytes = 25

// Compiled returns the sheet as the game draws from it. It must be within the limits of one that is read.
func (s *Sheet) Compiled() *Compiled {
	data := s.Compile()
	return readCompiled(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), data, new(Document))
}

// Compile returns the sheet in the form that a CompiledFile gives.
func (s *Sheet) Compile() []byte {
	c := compiler{known: map[*image.NRGBA]FrameInfo{}}
	frames := c.choosePalette(s)
	head := appendInts(nil, len(c.palette))
	for _, colour := range c.palette {
		head = binary.LittleEndian.AppendUint32(head, colour)
	}
	head = appendInts(head, len(s.Clips))
	c.data = make([]byte, frames*infoBytes)
	table := make([]byte, 0, len(c.data))
	for _, clip := range s.Clips {
		var bounds image.Rectangle
		for _, frame := range clip.Frames {
			info := c.add(frame.Image)
			info.Behind = frame.Behind
			table, bounds = appendInfo(table, info), bounds.Union(info.Rect)
		}
		name := Fold(clip.Name)
		head = append(appendInts(head, clip.Facings, clip.Millis, int(clip.Playback), len(clip.Frames), bounds.Min.X, bounds.Min.Y, bounds.Max.X, bounds.Max.Y, len(name)), name...)
	}
	for _, colour := range s.Undyed {
		head = appendInts(head, int(colour))
	}
	copy(c.data, table)
	return bytes.Join([][]byte{binary.LittleEndian.AppendUint32(nil, uint32(len(head))), head, c.data}, nil)
}

// readCompiled reads the head. It takes the same bytes in memory too, or nil.
func readCompiled(data *io.SectionReader, memory []byte, doc *Document) *Compiled {
	file := store{data: data, memory: memory}
	length := binary.LittleEndian.Uint32(file.read(nil, 0, 4))
	head, start := intReader(file.read(nil, 4, length)), int64(4+length)
	s := &store{data: io.NewSectionReader(data, start, data.Size()-start)}
	if memory != nil {
		s.memory = memory[start:]
	}
	s.palette = make([]uint32, head.int())
	for i := range s.palette {
		s.palette[i] = binary.LittleEndian.Uint32(head.take(4))
	}
	s.bits = valueBits(s.palette)
	c := &Compiled{Clips: make([]CompiledClip, head.int()), doc: doc}
	first := int32(0)
	for i := range c.Clips {
		clip := &c.Clips[i]
		clip.Facings, clip.Millis, clip.Playback, clip.Frames = head.int(), head.int(), Playback(head.int()), Frames{store: s, first: first, count: int32(head.int())}
		clip.Bounds, clip.Name, first = image.Rectangle{head.point(), head.point()}, string(head.take(head.int())), first+clip.count
		clip.keys = picture.NewKeys(clip.Count())
	}
	for len(head) > 0 {
		c.Undyed = append(c.Undyed, uint32(head.int()))
	}
	return c
}

func appendInts(data []byte, values ...int) []byte {
	for _, v := range values {
		data = binary.AppendVarint(data, int64(v))
	}
	return data
}

type intReader []byte

func (r *intReader) take(n int) (taken []byte) {
	taken, *r = (*r)[:n], (*r)[n:]
	return taken
}

func (r *intReader) int() int {
	v, n := binary.Varint(*r)
	r.take(n)
	return int(v)
}

func (r *intReader) point() image.Point { return image.Pt(r.int(), r.int()) }

const blackFlag, behindFlag = 1, 2

// compiledReach keeps a frame's corners within 16 bits.
var compiledReach = image.Rectangle{}.Inset(-4 * maxFrameSide)

func appendInfo(table []byte, f FrameInfo) []byte {
	for _, p := range [...]image.Point{f.Rect.Min, f.Rect.Max, f.Ink.Min, f.Ink.Max} {
		table = binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(table, uint16(p.X)), uint16(p.Y))
	}
	flags := byte(0)
	if f.Black {
		flags |= blackFlag
	}
	if f.Behind {
		flags |= behindFlag
	}
	return append(binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(table, f.at), f.bytes), flags)
}

func decodeInfo(entry []byte) FrameInfo {
	word := func(i int) uint32 { return binary.LittleEndian.Uint32(entry[4*i:]) }
	point := func(i int) image.Point { return image.Pt(int(int16(word(i))), int(int16(word(i)>>16))) }
	return FrameInfo{
		Rect: image.Rectangle{point(0), point(1)}, Ink: image.Rectangle{point(2), point(3)}, at: word(4), bytes: word(5),
		Black: entry[infoBytes-1]&blackFlag != 0, Behind: entry[infoBytes-1]&behindFlag != 0,
	}
}

// compiler gathers a sheet's store.
type compiler struct {
	palette []uint32
	indexes map[uint32]uint32
	known   map[*image.NRGBA]FrameInfo
	data    []byte

	// Of one frame.
	runs, values []byte
	word         uint64 // values that do not yet fill a byte
	filled       uint   // bits of it
}

const maxPalette = 256

func valueBits(palette []uint32) uint {
	if len(palette) == 0 {
		return 32
	}
	return uint(bits.Len(uint(len(palette) - 1)))
}

// choosePalette leaves it empty if the sheet has too many colours. It returns the number of frames.
func (c *compiler) choosePalette(sheet *Sheet) (frames int) {
	c.indexes = map[uint32]uint32{}
	seen := map[*image.NRGBA]bool{nil: true}
	for _, clip := range sheet.Clips {
		frames += len(clip.Frames)
		for _, frame := range clip.Frames {
			if !seen[frame.Image] {
				c.addColours(frame.Image)
			}
			seen[frame.Image] = true
		}
	}
	if len(c.palette) > maxPalette {
		c.palette = nil
	}
	return frames
}

func (c *compiler) addColours(img *image.NRGBA) {
	last := uint32(0)
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y && len(c.palette) <= maxPalette; y++ {
		for row := rowOf(img, y); len(row) > 0; row = row[4:] {
			if colour := binary.LittleEndian.Uint32(row); colour != 0 && colour != last {
				if _, known := c.indexes[colour]; !known {
					c.indexes[colour], c.palette = uint32(len(c.palette)), append(c.palette, colour)
				}
				last = colour
			}
		}
	}
}

// add stores each picture once.
func (c *compiler) add(img *image.NRGBA) FrameInfo {
	info, known := c.known[img]
	if img == nil {
		return FrameInfo{Black: true}
	} else if known {
		return info
	}
	c.runs, c.values, c.word, c.filled = c.runs[:0], c.values[:0], 0, 0
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		c.addRow(rowOf(img, y))
	}
	info = FrameInfo{Rect: img.Rect, Ink: picture.ImageInk(img, img.Rect), Black: picture.Black(img), at: uint32(len(c.data))}
	c.data = append(append(binary.LittleEndian.AppendUint32(c.data, uint32(len(c.runs))), c.runs...), c.values...)
	c.data = binary.LittleEndian.AppendUint32(c.data, uint32(c.word)) // so the last value too can be read as a word
	info.bytes = uint32(len(c.data)) - info.at
	c.known[img] = info
	return info
}

func (c *compiler) addRow(row []byte) {
	colourAt := func(x int) uint32 { return binary.LittleEndian.Uint32(row[4*x:]) }
	width, copied := len(row)/4, 0 // pixels of the copyRun that is open
	for x, n := 0, 0; x < width; x += n {
		colour := colourAt(x)
		for n = 1; x+n < width && colourAt(x+n) == colour; {
			n++
		}
		const runBits = 64 // that a repeatRun must save, since each run takes time to paint
		switch {
		case colour == 0:
			if c.addRun(copied, copyRun); x+n < width {
				c.addRun(n, skipRun)
			}
			copied = 0
		case uint(n-1)*valueBits(c.palette) > runBits:
			c.addRun(copied, copyRun)
			c.addRun(n, repeatRun)
			c.addValues(colour, 1)
			copied = 0
		default:
			c.addValues(colour, n)
			copied += n
		}
	}
	c.addRun(copied, copyRun)
	c.runs = append(c.runs, 0)
}

func (c *compiler) addRun(n, kind int) {
	if n > 0 {
		c.runs = binary.AppendUvarint(c.runs, uint64(n<<kindBits|kind))
	}
}

func (c *compiler) addValues(colour uint32, count int) {
	if c.palette != nil {
		colour = c.indexes[colour]
	}
	for range count {
		c.word, c.filled = c.word|uint64(colour)<<c.filled, c.filled+valueBits(c.palette)
		for ; c.filled >= 8; c.word, c.filled = c.word>>8, c.filled-8 {
			c.values = append(c.values, byte(c.word))
		}
	}
}
