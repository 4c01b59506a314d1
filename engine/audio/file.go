package audio

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
)

const (
	minFileRate = 1000
	maxFileRate = 384000
	maxFileGiB  = 1
	maxLoopTime = 24 * 60 * 60 // seconds
	// minLoopTime keeps a loop from costing more in seeking than in playing.
	minLoopTime = 0.02
)

var errCutShort = errors.New("the file is cut short; copy or export it again")

// FileSettings say how a WAV or Ogg Vorbis file is played. docs/sound.md explains the fields.
type FileSettings struct {
	Gain float64   // 0 means 1
	Vary float64   // semitones by which each playing as an effect may be off
	Loop []float64 // its start, and perhaps its end, in seconds
}

// File is a sound file, which is read each time that it is played. It never changes.
type File struct {
	fsys     fs.FS
	path     string
	settings FileSettings
	sound    Sound
	piece    Piece
}

// Compile checks the settings, and does not open the file. Its error is a *Fault.
func (s FileSettings) Compile(fsys fs.FS, path string) (*File, error) {
	var c checker
	s.Gain = c.optional("gain", s.Gain, 0, 4, 1)
	c.within("vary", s.Vary, 0, 12)
	c.require(s.Loop == nil || len(s.Loop) == 1 || len(s.Loop) == 2, "loop", "expected [start] or [start, end], in seconds")
	earliest := 0.0
	for _, seconds := range s.Loop {
		c.within("loop", seconds, earliest, maxLoopTime)
		earliest = seconds + minLoopTime
	}
	if c.err != nil {
		return nil, c.err
	}
	f := &File{fsys: fsys, path: path, settings: s}
	f.sound, f.piece = Sound{file: f, vary: s.Vary}, Piece{file: f}
	return f, nil
}

// Sound returns the file as an effect or an ambience.
func (f *File) Sound() *Sound { return &f.sound }

// Piece returns the file as music.
func (f *File) Piece() *Piece { return &f.piece }

// Check looks for damage throughout the file, though it decodes only the start.
// It returns how long the file plays before it first repeats.
func (f *File) Check() (seconds float64, err error) {
	in, d, err := f.open()
	if err != nil {
		return 0, f.named(err)
	}
	defer in.close()
	if _, err = d.read(); errors.Is(err, io.EOF) {
		err = errors.New("the file has no sound in it")
	}
	if err != nil {
		return 0, f.named(err)
	}
	frames, err := d.length()
	if err != nil {
		return 0, f.named(err)
	}
	h := d.header()
	if h.loopStart > 0 && frames-h.loopStart < h.frames(minLoopTime) {
		return 0, f.named(fmt.Errorf("its loop starts at %.2f s, but it is only %.2f s long", h.seconds(h.loopStart), h.seconds(frames)))
	}
	return h.seconds(min(frames, h.loopEnd)), nil
}

func (f *File) named(err error) error { return fmt.Errorf("%s: %w", f.path, err) }

// header is what a file says of itself.
type header struct {
	rate, channels     int
	loopStart, loopEnd int64 // in frames; an end beyond the file's means the file's
}

func (h *header) frames(seconds float64) int64 { return int64(math.Round(seconds * float64(h.rate))) }

func (h *header) seconds(frames int64) float64 { return float64(frames) / float64(h.rate) }

func (h *header) check() error {
	switch {
	case h.channels < 1 || h.channels > 2:
		return fmt.Errorf("it has %d channels; export it as mono or stereo", h.channels)
	case h.rate < minFileRate || h.rate > maxFileRate:
		return fmt.Errorf("its rate of %d Hz is not from %d to %d", h.rate, minFileRate, maxFileRate)
	}
	return nil
}

// decoder gives a file's samples a few at a time.
type decoder interface {
	header() *header
	// read returns the next frames, at least one, or io.EOF. They last until the next call.
	read() ([]float32, error)
	// mark notes the place of the frames that were last read, and rewind makes them the next again.
	mark()
	rewind() error
	// length returns the number of frames, or any damage on the way to the last. It ends the reading.
	length() (int64, error)
}

// open goes by what the file holds, since a renamed one keeps its format. The caller closes the input.
func (f *File) open() (*input, decoder, error) {
	in, err := openInput(f.fsys, f.path)
	if err != nil {
		return nil, nil, err
	}
	d, err := newDecoder(in)
	if err != nil {
		in.close()
		return nil, nil, err
	}
	h := d.header()
	if loop := f.settings.Loop; loop != nil {
		h.loopStart, h.loopEnd = h.frames(loop[0]), 0
		if len(loop) == 2 {
			h.loopEnd = h.frames(loop[1])
		}
	}
	if h.loopEnd <= h.loopStart {
		h.loopEnd = math.MaxInt64
	}
	return in, d, nil
}

func newDecoder(in *input) (decoder, error) {
	start := make([]byte, min(12, in.size))
	if err := in.readAt(start, 0); err != nil {
		return nil, err
	}
	has := func(at int, text string) bool { return len(start) >= at && bytes.HasPrefix(start[at:], []byte(text)) }
	switch {
	case len(start) == 0:
		return nil, errors.New("the file is empty")
	case has(0, "OggS"):
		return newVorbis(in)
	case (has(0, "RIFF") || has(0, "RF64")) && has(8, "WAVE"):
		return newWAV(in)
	case has(0, "RIFX"):
		return nil, unsupported("big-endian WAV")
	case has(0, "ID3"), len(start) > 1 && start[0] == 0xFF && start[1] >= 0xE0:
		return nil, unsupported("MP3")
	case has(0, "fLaC"):
		return nil, unsupported("FLAC")
	case has(0, "MThd"):
		return nil, unsupported("MIDI")
	case has(0, "FORM"):
		return nil, unsupported("AIFF")
	case has(4, "ftyp"):
		return nil, unsupported("MPEG-4 (AAC)")
	case has(0, "version http"):
		return nil, errors.New("this is a Git LFS pointer, not the sound; run `git lfs pull`")
	}
	return nil, errors.New("this is not a WAV or Ogg Vorbis file")
}

func unsupported(format string) error {
	return fmt.Errorf("%s cannot be played; convert the file to Ogg Vorbis or PCM WAV", format)
}
