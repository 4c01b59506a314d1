//go:build cgo

package sdl

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine/audio"
)

func TestSpeakerPlaysWhatIsQueued(t *testing.T) {
	file := filepath.Join(t.TempDir(), "out.raw")
	t.Setenv("SDL_AUDIODRIVER", "disk")
	t.Setenv("SDL_DISKAUDIOFILE", file)
	s, err := OpenSpeaker(audio.Rate)
	if err != nil {
		t.Skipf("this SDL cannot play to a file: %v", err)
	}
	if err := s.Queue(slices.Repeat([]int16{0x1111, 0x2222}, 700)); err != nil {
		t.Fatal(err)
	}
	if err := s.Rewrite(func(frames int) []int16 { return slices.Repeat([]int16{0x1111, 0x2222}, frames) }); err != nil {
		t.Fatal(err)
	}
	for waiting, start := 1, time.Now(); waiting > 0; time.Sleep(30 * time.Millisecond) {
		if waiting, err = s.Queued(); err != nil || waiting > 700 || time.Since(start) > 10*time.Second {
			t.Fatalf("%d frames wait: %v", waiting, err)
		}
	}
	s.Close()
	if played, _ := os.ReadFile(file); bytes.Count(played, []byte{0x11, 0x11, 0x22, 0x22}) != 700 || !bytes.Contains(played, bytes.Repeat([]byte{0x11, 0x11, 0x22, 0x22}, 700)) {
		t.Errorf("the frames are not among the %d bytes played", len(played))
	}
	if _, err := s.Queued(); err == nil {
		t.Error("a closed device has not gone")
	}
}

func TestSpeakerWithAnUnknownDriver(t *testing.T) {
	t.Setenv("SDL_AUDIODRIVER", "bogus")
	if _, err := OpenSpeaker(audio.Rate); err == nil || !strings.Contains(err.Error(), "bogus") {
		t.Errorf("got %v", err)
	}
}
