package audio

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const (
	maxTracks = 12
	maxBars   = 512
	maxNotes  = 8192 // in a piece
)

// Score describes a piece of music. docs/sound.md explains the fields.
type Score struct {
	Tempo  float64 // beats a minute
	Beats  int     // in a bar; 0 means 4
	Gain   float64 // 0 means 1
	Chords string  // their bars are the length of the piece
	Tracks []Track
}

// Track is one instrument's part. Its notes repeat to fill its bars.
type Track struct {
	Instrument  string
	Gain, Pan   float64
	From, Until int    // the first and last bar, from 1; 0 means the piece's
	Lowest      string // the lowest note that a chord's root may be; blank means C3
	Transpose   int
	Notes       string
}

// Piece is a Score that has been checked, or a File. It never changes.
type Piece struct {
	seconds float64
	tracks  []track
	notes   []note // in order of time
	file    *File
}

type track struct {
	instrument *Sound
	gain, pan  float64
}

type note struct {
	at, seconds float32
	semitones   int8 // from middle C
	track       uint8
}

// Seconds is how long a score plays before it repeats. For a file it is 0: see File.Check.
func (p *Piece) Seconds() float64 { return p.seconds }

// scoreCompiler turns a score into a piece.
type scoreCompiler struct {
	checker
	Piece
	barSeconds, gain float64
	chords           [][]chord // by bar
}

// Compile checks a score. instrument returns nil for an unknown name. The error is a *Fault.
func (s Score) Compile(instrument func(name string) *Sound) (*Piece, error) {
	var a scoreCompiler
	a.within("tempo", s.Tempo, 20, 400)
	a.barSeconds = a.optional("beats", float64(s.Beats), 1, 16, 4) * 60 / s.Tempo
	a.gain = a.optional("gain", s.Gain, 0, 4, 1)
	a.readChords(s.Chords)
	a.seconds = a.barSeconds * float64(len(a.chords))
	a.require(len(s.Tracks) > 0 && len(s.Tracks) <= maxTracks, "tracks", "there must be from 1 to %d", maxTracks)
	for i := 0; i < len(s.Tracks) && a.err == nil; i++ {
		a.prefix = fmt.Sprintf("tracks.%d.", i)
		a.addTrack(s.Tracks[i], instrument(s.Tracks[i].Instrument))
	}
	if a.err != nil {
		return nil, a.err
	}
	slices.SortStableFunc(a.notes, func(x, y note) int { return cmp.Compare(x.at, y.at) })
	return &Piece{seconds: a.seconds, tracks: a.tracks, notes: slices.Clone(a.notes)}, nil
}

func (a *scoreCompiler) readChords(text string) {
	bars, err := splitBars(text)
	a.require(err == nil, "chords", "%v", err)
	for i, words := range bars {
		a.chords = append(a.chords, make([]chord, len(words)))
		for j, word := range words {
			a.chords[i][j], err = parseChord(word)
			a.require(err == nil, "chords", "bar %d: %v", i+1, err)
		}
	}
}

func (a *scoreCompiler) addTrack(t Track, instrument *Sound) {
	last := float64(len(a.chords))
	a.require(instrument != nil, "instrument", "there is no instrument %q", t.Instrument)
	a.within("pan", t.Pan, -1, 1)
	a.within("transpose", float64(t.Transpose), -36, 36)
	a.tracks = append(a.tracks, track{instrument, a.gain * a.optional("gain", t.Gain, 0, 4, 1), t.Pan})
	from := a.optional("from", float64(t.From), 1, last, 1)
	length := int(a.optional("until", float64(t.Until), from, last, last)-from) + 1
	lowest, err := parseNote(cmp.Or(strings.TrimSpace(t.Lowest), "C3"))
	a.require(err == nil, "lowest", "%v", err)
	bars, err := splitBars(t.Notes)
	if a.require(err == nil, "notes", "%v", err); a.err != nil {
		return
	}
	a.require(length%len(bars) == 0, "notes", "its %d bars do not go evenly into the track's %d", len(bars), length)
	held := len(a.notes) // the first of the notes that a dash prolongs
	for i := 0; i < length && a.err == nil; i++ {
		bar, words := int(from)-1+i, bars[i%len(bars)]
		step := a.barSeconds / float64(len(words))
		for j, word := range words {
			if word != "-" {
				held = len(a.notes)
				chords := a.chords[bar]
				err := a.addNotes(word, float64(bar)*a.barSeconds+float64(j)*step, chords[j*len(chords)/len(words)].above(lowest), t.Transpose)
				a.require(err == nil, "notes", "bar %d: %v", i%len(bars)+1, err)
			}
			for k := held; k < len(a.notes); k++ {
				a.notes[k].seconds += float32(step)
			}
		}
	}
}

// addNotes takes a rest, or some pitches joined by plus signs.
func (a *scoreCompiler) addNotes(word string, at float64, harmony chord, transpose int) error {
	if word == "." {
		return nil
	}
	for name := range strings.SplitSeq(word, "+") {
		semitones, err := harmony.pitch(name)
		if err != nil {
			return err
		}
		if len(a.notes) == maxNotes {
			return fmt.Errorf("the piece is over the limit of %d notes", maxNotes)
		}
		a.notes = append(a.notes, note{at: float32(at), semitones: int8(semitones + transpose), track: uint8(len(a.tracks) - 1)})
	}
	return nil
}
