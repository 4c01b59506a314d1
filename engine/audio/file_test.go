package audio

import (
	"bytes"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/internal/alloctest"
)

// played is the strength at which a file's tone of half of full scale is heard.
const played = 0.5 * fileLevel * fullScale / 32768

// tones is 1.5 s of 441 Hz on the left and 882 Hz on the right, with a loop of 30,000 frames. It was made by
//
//	sox -n -r 44100 -c 2 -b 16 t.wav synth 1.5 sine 441 sine 882 vol 0.5
//	oggenc -q 0 -c LOOPSTART=22050 -c LOOPLENGTH=30000 t.wav
func tones(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/tones.ogg")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func chunk(id string, body []byte) []byte {
	return slices.Concat(le.AppendUint32([]byte(id), uint32(len(body))), body, make([]byte, len(body)%2))
}

func riff(chunks ...[]byte) []byte {
	return chunk("RIFF", append([]byte("WAVE"), slices.Concat(chunks...)...))
}

func format(tag, channels, rate, bits int, extensible bool) []byte {
	body := le.AppendUint32(le.AppendUint32(nil, uint32(tag|channels<<16)), uint32(rate))
	body = le.AppendUint32(le.AppendUint32(body, uint32(rate*channels*bits/8)), uint32(channels*bits/8|bits<<16))
	if extensible {
		le.PutUint16(body, tagExtensible)
		body = slices.Concat(body, []byte{22, 0, byte(bits), 0, 3, 0, 0, 0, byte(tag)}, make([]byte, 15))
	}
	return chunk("fmt ", body)
}

// tone is the samples of a second of a sine at half of full scale.
func tone(tag, channels, rate, bits int, hz float64) (data []byte) {
	for i := range rate * channels {
		switch x := 0.5 * math.Sin(2*math.Pi*hz*float64(i/channels)/float64(rate)); {
		case bits == 64:
			data = le.AppendUint64(data, math.Float64bits(x))
		case tag == tagFloat:
			data = le.AppendUint32(data, math.Float32bits(float32(x)))
		case bits == 8:
			data = append(data, byte(128.5+128*x))
		default:
			data = append(data, le.AppendUint32(nil, uint32(int32(x*(1<<31))))[4-bits/8:]...)
		}
	}
	return data
}

func plainWAV(rate int, hz float64) []byte {
	return riff(format(tagPCM, 1, rate, 16, false), chunk("data", tone(tagPCM, 1, rate, 16, hz)))
}

func fileOf(t testing.TB, data []byte, s FileSettings) *File {
	t.Helper()
	f, err := s.Compile(fstest.MapFS{"x": {Data: data}}, "x")
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func fileMixer(t testing.TB) *Mixer {
	m := NewMixer(FileRate)
	m.Warn = func(err error) { t.Error(err) }
	return m
}

// impurity is the level of all but one steady tone, in dB from that tone. x must hold whole cycles.
func impurity(x []float64, hz float64) float64 {
	var a, b float64
	angle := func(i int) float64 { return 2 * math.Pi * hz * float64(i) / FileRate }
	for i, s := range x {
		a, b = a+2*s*math.Sin(angle(i))/float64(len(x)), b+2*s*math.Cos(angle(i))/float64(len(x))
	}
	rest := slices.Clone(x)
	for i := range rest {
		rest[i] -= a*math.Sin(angle(i)) + b*math.Cos(angle(i))
	}
	return 20 * math.Log10(rms(rest)/rms(x))
}

func TestEveryKindOfWAVPlaysTheSame(t *testing.T) {
	odd := chunk("LIST", []byte("INFOodd"))
	for i, c := range [][2]int{{tagPCM, 8}, {tagPCM, 16}, {tagPCM, 24}, {tagPCM, 32}, {tagFloat, 32}, {tagFloat, 64}} {
		for j, rate := range []int{11025, 44100, 48000, 96000} {
			channels := 1 + (i+j)%2
			head, data := format(c[0], channels, rate, c[1], j >= 2), chunk("data", tone(c[0], channels, rate, c[1], 1000))
			file := riff(odd, head, odd, data, odd)
			if j == 1 { // as written to a pipe
				le.PutUint32(data[4:], []uint32{0, 0x7FFFF000, 0xFFFFFFFF}[i%3])
				file = riff(head, data)
			}
			m, f := fileMixer(t), fileOf(t, file, FileSettings{})
			m.Play(f.Sound(), centre, 0)
			left, right := take(m, 0.9)
			seconds, err := f.Check()
			if take(m, 0.11); math.Abs(strengthAt(FileRate, left, 1000)/played-1) > 0.01 || !slices.Equal(left, right) || seconds != 1 || !m.Idle() {
				t.Errorf("%v at %d Hz: strength %.3f, %g s, %v", c, rate, strengthAt(FileRate, left, 1000), seconds, err)
			}
		}
	}
}

func TestResamplingKeepsTheTrebleAndAddsNothing(t *testing.T) {
	for _, c := range [][2]int{{44100, 1000}, {44100, 10000}, {44100, 16000}, {22050, 8000}, {96000, 16000}, {96000, 30000}} {
		m, hz := fileMixer(t), float64(c[1])
		m.Play(fileOf(t, plainWAV(c[0], hz), FileSettings{}).Sound(), centre, 0)
		take(m, 0.2)
		x, _ := take(m, 0.5)
		level := 20 * math.Log10(max(rms(x), 1e-9)*math.Sqrt2/played)
		t.Logf("%v: %.2f dB, with the rest at %.0f dB", c, level, impurity(x, hz))
		if tooHigh := hz > FileRate/2; tooHigh && level > -55 || !tooHigh && (math.Abs(level) > 0.2 || impurity(x, hz) > -55) {
			t.Errorf("%v is dull or impure", c)
		}
	}
}

// unseekable is like a compressed archive.
type unseekable struct{ fs.FS }

func (u unseekable) Open(name string) (fs.File, error) {
	file, err := u.FS.Open(name)
	return struct{ fs.File }{file}, err
}

func TestLoopsAreExact(t *testing.T) {
	sampler := make([]byte, 60)
	sampler[28], sampler[44] = 1, 100
	le.PutUint32(sampler[48:], 5099)
	for name, c := range map[string]struct {
		data       []byte
		loop       []float64
		start, end int
	}{
		"comments":      {tones(t), nil, 22050, 52050},
		"whole Ogg":     {tones(t), []float64{0}, 0, 66150},
		"seconds":       {tones(t), []float64{1.4, 1.45}, 61740, 63945},
		"whole WAV":     {plainWAV(44100, 333.3), nil, 0, 44100},
		"sampler chunk": {append(plainWAV(44100, 333.3), chunk("smpl", sampler)...), nil, 100, 5100},
	} {
		f := fileOf(t, c.data, FileSettings{Loop: c.loop})
		frames := func(use Use) []frame {
			s, out := source{use: use, pitch: FileRate / 44100.0}, make([]frame, 200_000)
			fileMixer(t).startFile(&s, f)
			s.playback.step = 1
			if err := s.playback.play(out); err != nil {
				t.Fatal(err)
			}
			return out
		}
		want := frames(Effect)[:c.end]
		for len(want) < 200_000 {
			want = append(want, want[c.start:c.end]...)
		}
		for _, f.fsys = range []fs.FS{f.fsys, unseekable{f.fsys}} {
			if !slices.Equal(frames(Ambience), want[:200_000]) {
				t.Errorf("%s in a %T: the loop is not exact", name, f.fsys)
			}
		}
	}
}

func TestMusicFromAFileRepeatsWithoutAClick(t *testing.T) {
	m := fileMixer(t)
	m.SetMusic(fileOf(t, tones(t), FileSettings{Gain: 0.5}).Piece())
	take(m, 0.5)
	left, right := take(m, 4)
	smooth := 0.5 * played * 2 * math.Pi * 441 / FileRate
	if l, r := strengthAt(FileRate, left, 441), strengthAt(FileRate, right, 882); math.Abs(l/played-0.5) > 0.03 || math.Abs(r/played-0.5) > 0.03 || greatestStep(left) > 1.2*smooth {
		t.Errorf("strengths of %.3f and %.3f, and a step of %.4f where the wave has %.4f", l, r, greatestStep(left), smooth)
	}
	m.SetMusic(nil)
	if take(m, 2.1); !m.Idle() {
		t.Error("it did not stop")
	}
}

func TestRecipesSoundTheSameBesideFiles(t *testing.T) {
	m := fileMixer(t)
	m.Play(sound(t, Effect, Layer{Wave: "sine", Hz: 8000, Gain: 0.5, Hold: 1}), centre, 0)
	take(m, 0.2)
	if x, _ := take(m, 0.5); math.Abs(strengthAt(FileRate, x, 8000)-0.345) > 0.005 || impurity(x, 8000) > -55 {
		t.Errorf("strength %.3f, with the rest at %.0f dB", strengthAt(FileRate, x, 8000), impurity(x, 8000))
	}
}

func TestAShortEffectIsReadOnce(t *testing.T) {
	m, f, out := fileMixer(t), fileOf(t, tones(t), FileSettings{}), make([]int16, 4*FileRate)
	m.Play(f.Sound(), centre, 12)
	first, _ := take(m, 2)
	f.fsys = fstest.MapFS{}
	m.Play(f.Sound(), centre, 12)
	if second, _ := take(m, 2); math.Abs(rms(first)/rms(second)-1) > 0.001 || strengthAt(FileRate, second[:FileRate/2], 882) < 0.9*played {
		t.Errorf("levels of %.4f and %.4f, or not an octave up", rms(first), rms(second))
	}
	if allocs := alloctest.Count(func() { m.Play(f.Sound(), centre, 12); m.Mix(out) }); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
	for range 20 {
		m.Play(fileOf(t, plainWAV(FileRate, 100), FileSettings{}).Sound(), centre, 0)
		m.Mix(out)
	}
	if len(m.clips) != maxCacheFrames/FileRate {
		t.Errorf("%d seconds are kept", len(m.clips))
	}
}

// resummed gives the pages of an Ogg file their checksums, so that damage reaches the decoder.
func resummed(data []byte) []byte {
	data = slices.Clone(data)
	for page := data; len(page) > pageHeaderBytes && len(page) >= pageHeaderBytes+int(page[26]); {
		size := pageHeaderBytes + int(page[26])
		for _, n := range page[pageHeaderBytes:size] {
			size += int(n)
		}
		size = min(size, len(page))
		clear(page[22:26])
		le.PutUint32(page[22:], oggChecksum(page[:size]))
		page = page[size:]
	}
	return data
}

func TestBadFilesNameTheirCause(t *testing.T) {
	ogg, wav := tones(t), plainWAV(8000, 100)
	changed := func(after, with string) []byte {
		data := slices.Clone(ogg)
		copy(data[bytes.Index(data, []byte(after))+len(after):], with)
		return data
	}
	for i, c := range []struct {
		data  []byte
		cause string
	}{
		{nil, "empty"},
		{[]byte("<html>"), "not a WAV or Ogg"},
		{[]byte("ID3\x04"), "MP3 cannot be played"},
		{resummed(bytes.Replace(ogg, []byte("\x01vorbis\x00"), []byte("OpusHead"), 1)), "Opus cannot be played"},
		{riff(format(0x11, 1, 8000, 4, false), chunk("data", wav)), "ADPCM in a WAV file cannot"},
		{riff(format(tagPCM, 6, 8000, 16, true), chunk("data", wav)), "6 channels"},
		{riff(format(tagPCM, 1, 0, 16, false), chunk("data", wav)), "rate of 0 Hz"},
		{riff(format(tagPCM, 1, 8000, 16, false)), "lacks its format or its samples"},
		{riff(format(tagPCM, 1, 8000, 16, false), chunk("data", nil)), "no sound in it"},
		{wav[:30], "cut short"},
		{wav[:999], "cut short"},
		{ogg[:999], "cut short"},
		{ogg[:5000], "cut short"},
		{changed("BCV", "??"), "damaged near byte 58"},
		{resummed(changed("BCV", "\xff\xff\xff\xff\xff")), "Vorbis data is damaged"},
		{resummed(changed("BCV", "\x00\x00")), "Vorbis data is damaged"},
		{resummed(changed("LOOPSTART=", "99999")), "loop starts at 2.27 s, but it is only 1.50 s long"},
	} {
		f, m, warnings := fileOf(t, c.data, FileSettings{}), NewMixer(FileRate), 0
		if _, err := f.Check(); err == nil || !strings.HasPrefix(err.Error(), "x: ") || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%d: got %v, want %s", i, err, c.cause)
		}
		m.Warn = func(error) { warnings++ }
		for range 3 {
			m.SetMusic(f.Piece())
			take(m, 1)
		}
		if warnings != 1 || !m.Idle() {
			t.Errorf("%d: %d warnings in play", i, warnings)
		}
	}
}

func FuzzFile(f *testing.F) {
	f.Add(tones(f), 0.0)
	f.Add(riff(format(tagFloat, 2, 1000, 32, true), chunk("data", tone(tagFloat, 1, 200, 32, 10))), 48.0)
	f.Fuzz(func(t *testing.T, data []byte, semitones float64) {
		if bytes.HasPrefix(data, []byte("OggS")) {
			data = resummed(data)
		}
		m, file := NewMixer(FileRate), fileOf(t, data, FileSettings{})
		m.Play(file.Sound(), centre, semitones)
		m.SetMusic(file.Piece())
		if _, err := file.Check(); err != nil && !strings.HasPrefix(err.Error(), "x: ") {
			t.Errorf("%v does not name the file", err)
		}
		if take(m, 0.2); math.IsNaN(float64(m.output.mean[0])) {
			t.Error("the mixer is poisoned")
		}
	})
}

// BenchmarkFile streams a second of music at a time.
func BenchmarkFile(b *testing.B) {
	for name, data := range map[string][]byte{"ogg": tones(b), "wav": plainWAV(44100, 441)} {
		b.Run(name, func(b *testing.B) {
			m, out := fileMixer(b), make([]int16, 2*FileRate)
			m.SetMusic(fileOf(b, data, FileSettings{}).Piece())
			for b.Loop() {
				m.Mix(out)
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N), "%core")
		})
	}
}
