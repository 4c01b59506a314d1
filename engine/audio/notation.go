package audio

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	maxSteps    = 32 // in a bar
	maxNoteText = 64 << 10
)

// splitBars returns the words of each bar. A bar ends at a | or at the end of a line.
func splitBars(text string) (bars [][]string, err error) {
	if len(text) > maxNoteText {
		return nil, fmt.Errorf("the text is over the limit of %d KiB", maxNoteText>>10)
	}
	for bar := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == '|' || c == '\n' }) {
		switch words := strings.Fields(bar); {
		case len(words) == 0:
		case len(words) > maxSteps:
			return nil, fmt.Errorf("bar %d is over the limit of %d steps", len(bars)+1, maxSteps)
		case len(bars) == maxBars:
			return nil, fmt.Errorf("it is over the limit of %d bars", maxBars)
		default:
			bars = append(bars, words)
		}
	}
	if bars == nil {
		return nil, errors.New("there must be at least one bar")
	}
	return bars, nil
}

// cutLetter reads a letter and its sharp or flat, as semitones above C.
func cutLetter(word string) (semitones int, rest string, ok bool) {
	if word = strings.ToLower(word); word == "" || word[0] < 'a' || word[0] > 'g' {
		return 0, "", false
	}
	semitones = strings.IndexByte("c d ef g a b", word[0])
	if rest, sharp := strings.CutPrefix(word[1:], "#"); sharp {
		return semitones + 1, rest, true
	}
	if rest, flat := strings.CutPrefix(word[1:], "b"); flat {
		return semitones - 1, rest, true
	}
	return semitones, word[1:], true
}

// parseNote returns semitones from middle C, which is C4.
func parseNote(word string) (int, error) {
	semitones, octave, ok := cutLetter(word)
	if !ok || len(octave) != 1 || octave[0] < '1' || octave[0] > '7' {
		return 0, fmt.Errorf("%q is not a note from C1 to B7, such as F#4 or Bb3", word)
	}
	return semitones + 12*(int(octave[0])-'4'), nil
}

// chord is a root, and the semitones from it to the other two notes.
type chord struct{ root, third, fifth int }

var qualities = map[string]chord{"": {0, 4, 7}, "m": {0, 3, 7}, "dim": {0, 3, 6}, "sus": {0, 5, 7}}

func parseChord(word string) (chord, error) {
	root, quality, ok := cutLetter(word)
	c, known := qualities[quality]
	if c.root = root; !ok || !known {
		return c, fmt.Errorf("%q is not a chord such as C, F#m, Bdim or Asus", word)
	}
	return c, nil
}

// above moves the chord to the octave that begins at a note.
func (c chord) above(lowest int) chord {
	c.root = lowest + ((c.root-lowest)%12+12)%12
	return c
}

// degrees are the notes of a chord, through two octaves.
var degrees = []string{"1", "3", "5", "8", "10", "12"}

// pitch reads a note, or a degree of the chord.
func (c chord) pitch(word string) (int, error) {
	if i := slices.Index(degrees, word); i >= 0 {
		return c.root + 12*(i/3) + [...]int{0, c.third, c.fifth}[i%3], nil
	}
	semitones, err := parseNote(word)
	if err != nil {
		return 0, fmt.Errorf("%w, nor one of 1, 3, 5, 8, 10 and 12", err)
	}
	return semitones, nil
}
