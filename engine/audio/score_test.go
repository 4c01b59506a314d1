package audio

import (
	"slices"
	"strings"
	"testing"
)

func compile(chords string, t Track) (*Piece, error) {
	return Score{Tempo: 60, Chords: chords, Tracks: []Track{t}}.Compile(func(string) *Sound { return new(Sound) })
}

func TestNotation(t *testing.T) {
	for _, c := range []struct {
		chords string
		track  Track
		want   []note
	}{
		{"C|C", Track{Notes: "C4 . f#4 Bb3\n- bb4+A4"}, []note{{0, 1, 0, 0}, {2, 1, 6, 0}, {3, 3, -2, 0}, {6, 2, 10, 0}, {6, 2, 9, 0}}},
		{"Am G | Bdim", Track{Notes: "1 10", Lowest: "A3"}, []note{{0, 2, -3, 0}, {2, 2, 23, 0}, {4, 2, -1, 0}, {6, 2, 14, 0}}},
		{"C | Dsus | C", Track{Notes: "- 3+5", From: 2, Until: 2, Transpose: 12}, []note{{6, 2, 7, 0}, {6, 2, 9, 0}}},
	} {
		if p, err := compile(c.chords, c.track); err != nil || !slices.Equal(p.notes, c.want) {
			t.Errorf("%q: got %v, %v", c.track.Notes, p, err)
		}
	}
}

func TestFaultyScores(t *testing.T) {
	for _, c := range []struct {
		chords string
		track  Track
		want   string
	}{
		{"", Track{Notes: "1"}, "chords: there must be"},
		{"C | H", Track{Notes: "1"}, `chords: bar 2: "H"`},
		{strings.Repeat("C|", maxBars+1), Track{Notes: "1"}, "limit of 512 bars"},
		{"C|C", Track{Notes: "C4 | C9"}, `tracks.0.notes: bar 2: "C9"`},
		{"C|C|C", Track{Notes: "1 | 1"}, "2 bars do not go evenly into the track's 3"},
		{"C|C", Track{Notes: "1", From: 2, Until: 1}, "tracks.0.until"},
		{"C", Track{Notes: "1", Lowest: "5"}, "tracks.0.lowest"},
		{"C", Track{Notes: strings.Repeat("1 ", maxSteps+1)}, "limit of 32 steps"},
		{"C", Track{Notes: strings.Repeat("1+", maxNotes) + "1"}, "limit of 8192 notes"},
	} {
		if _, err := compile(c.chords, c.track); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func FuzzNotation(f *testing.F) {
	f.Add("Am G | Bdim", "1 10+F#4 | - .", "A3", 1, 2, -3)
	f.Fuzz(func(t *testing.T, chords, notes, lowest string, from, until, transpose int) {
		p, err := compile(chords, Track{Notes: notes, Lowest: lowest, From: from, Until: until, Transpose: transpose})
		if err != nil {
			return
		}
		for _, n := range p.notes {
			if n.at < 0 || n.seconds <= 0 || float64(n.at+n.seconds) > p.Seconds()*1.001 || n.semitones < -80 {
				t.Fatalf("%+v is outside a piece of %g s", n, p.Seconds())
			}
		}
	})
}
