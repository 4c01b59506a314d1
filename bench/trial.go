package bench

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// trial is a case made ready, with all that can draw it. They share one screen, so that all meet the same cache.
type trial struct {
	caseSpec
	art                *workload
	surface            *framebuf.Surface // the screen, if that is RGB565
	screen, background framebuf.Target
	laps               [][]Draw
	visible            []int   // how many pixels of each frame reach the screen, in the first lap
	pixels             float64 // their mean
	contenders         []loaded
}

// loaded is a contender that has loaded a trial's frames.
type loaded struct {
	Contender
	Drawer
	laps  [][]Draw // over its own copies of the frames
	bytes int      // the least that those copies hold
	next  int      // lap
}

func newTrial(s caseSpec, art *workload) *trial {
	t := &trial{caseSpec: s, art: art, surface: framebuf.New(s.size.X, s.size.Y), visible: make([]int, len(art.frames))}
	t.screen = t.surface.Target()
	if format := cmp.Or(s.mode.onto, s.format); format != framebuf.RGB565 {
		t.screen = framebuf.NewTarget(format, s.size.X, s.size.Y)
	}
	_, _ = rand.NewChaCha8([32]byte{}).Read(t.screen.Pix) // never fails
	for i := 3; t.screen.Format != framebuf.RGB565 && i < len(t.screen.Pix); i += 4 {
		t.screen.Pix[i] = 255
	}
	t.background = snapshot(t.screen)
	t.laps = makeLaps(art.frames, s.mode.zoom(), s.size, s.set.clipped)
	if s.mode.call != nil {
		t.laps = [][]Draw{{{}}}
	}
	for _, d := range t.laps[0] {
		n := 0
		s.mode.eachVisible(t.screen.Rect, art.frames[d.Frame], d.At(), func(int, int, []uint8) { n++ })
		t.visible[d.Frame], t.pixels = n, t.pixels+float64(n)/float64(len(t.laps[0]))
	}
	return t
}

func snapshot(t framebuf.Target) framebuf.Target {
	t.Pix = slices.Clone(t.Pix)
	return t
}

// bytesRead returns the least that a contender reads to draw every frame once.
func (t *trial) bytesRead(c Contender) (sum int) {
	depth := t.format.Bytes()
	if t.mode.call != nil && t.mode.pass == rleasm.ExpandPass {
		depth = 1
	}
	for i, frame := range t.art.frames {
		switch {
		case c.kind == Limit || c.kind == Reference:
			sum += t.visible[i] * t.screen.Format.Bytes()
		case c.Bitmaps || t.mode.call != nil:
			sum += area(frame.Rect) * depth
		default:
			sum += t.art.sprites[i].Stats().Pixels * depth
		}
	}
	return sum + frameOverhead*len(t.art.frames)
}

// load loads a contender, unless it does not have the case. A cold one gets frames enough to read coldBytes.
func (t *trial) load(c Contender, coldBytes int) error {
	frames, each, n := t.art.frames, t.bytesRead(c), 1
	if t.Cache == cold {
		n = min(ceilDiv(coldBytes, each), ceilDiv(maxColdFrames, len(frames)))
	}
	d, err := c.Load(Job{t.mode.name, t.mode.style, t.screen, slices.Repeat(frames, n), len(frames), t})
	if errors.Is(err, errors.ErrUnsupported) {
		return nil
	} else if err != nil {
		return fmt.Errorf("%s, in %v: %w", c.Name, t.title(), err)
	}
	taken := slices.ContainsFunc(t.contenders, func(e loaded) bool { return e.Name == c.Name })
	c.kind = cmp.Or(c.kind, Peer)
	t.contenders = append(t.contenders, loaded{Contender: c, Drawer: d, laps: spreadOverCopies(t.laps, len(frames), n), bytes: n * each})
	if taken || d.Draw == nil {
		return fmt.Errorf("%s, in %v: a contender needs a name of its own, and a Draw", c.Name, t.title())
	}
	return nil
}

func (t *trial) close() {
	for _, e := range t.contenders {
		if e.Close != nil {
			e.Close()
		}
	}
}

// check has each contender draw the first lap, up to a screenful of pixels. The first,
// a kernel, and the peers must resemble the naive painter. The rest of ours must equal the first.
func (t *trial) check() error {
	want, count := snapshot(t.background), 0
	for pixels := 0; count < len(t.laps[0]) && pixels < area(want.Rect); count++ {
		d := t.laps[0][count]
		t.mode.paint(want, t.art.frames[d.Frame], d.At())
		pixels += t.visible[d.Frame]
	}
	tolerance := 2
	if t.format == framebuf.RGB565 {
		tolerance = 8
	}
	var first framebuf.Target
	for i, e := range t.contenders {
		copy(t.screen.Pix, t.background.Pix)
		e.Draw(e.laps[0][:count])
		var err error
		switch {
		case i == 0:
			first, err = snapshot(t.screen), checkSimilar(t.screen, want, t.background, tolerance)
		case e.kind == Kernel || e.kind == Variant:
			err = checkEqual(t.screen, first, t.contenders[0].Name)
		case e.kind == Peer && !e.Unlike:
			err = checkSimilar(t.screen, want, t.background, tolerance)
		case e.kind == Peer && bytes.Equal(t.screen.Pix, t.background.Pix) && !bytes.Equal(want.Pix, t.background.Pix):
			err = errors.New("it drew nothing")
		}
		if err != nil {
			return fmt.Errorf("%s, in %v: %w", e.Name, t.title(), err)
		}
	}
	return nil
}
