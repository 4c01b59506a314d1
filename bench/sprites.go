package bench

import (
	"fmt"
	"strings"

	"github.com/sapper-engine/sapper/bench/internal/peer"
	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
)

// peerTolerance is the mean error allowed to a peer, in 5-bit levels. They
// round differently, and errors add up where sprites overlap.
const peerTolerance = 2.0

// stage is the screen that every contender draws on, so that all meet the same cache.
type stage struct {
	screen, background *framebuf.Surface
	kernels            []*blitter.Blitter
}

func newStage(kernels []string) (*stage, error) {
	s := &stage{screen: background(), background: background()}
	for _, name := range kernels {
		b, err := blitter.New(name)
		if err != nil {
			return nil, err
		}
		s.kernels = append(s.kernels, b)
	}
	return s, nil
}

func (s *stage) reset() { copy(s.screen.Pix, s.background.Pix) }

func (s *stage) spriteTrial(set string, w *workload, m mode) (*trial, error) {
	t := &trial{set: set, mode: m.name, sprites: len(w.frames), pixels: w.pixels}
	want := copyOf(s.background)
	for _, draw := range w.lap(0) {
		m.paint(want, w.frames[draw.Frame], pointOf(draw))
	}
	for _, b := range s.kernels {
		lap := func(n int) { drawLap(b, s.screen, w, n, m.style) }
		t.contenders = append(t.contenders, contender{
			name: b.Kernel(), kind: Kernel, code: codeOf(b, m), lap: lap,
			check: func() error {
				s.reset()
				lap(0)
				return mustEqual(s.screen.Pix, want.Pix)
			},
		})
	}
	job := peer.Job{Mode: m.name, Frames: w.frames, Screen: s.screen, Alpha: benchAlpha, Tint: [3]uint8{tintRed, tintGreen, tintBlue}}
	peers, err := peer.Blitters(job)
	for _, p := range peers {
		t.contenders = append(t.contenders, s.peerContender(p, w, want))
		t.cleanUp = append(t.cleanUp, p.Close)
	}
	t.contenders = append(t.contenders, s.memcpyContender(w))
	return t, err
}

// codeOf names the kernels whose loops run: soft art has both streams.
func codeOf(b *blitter.Blitter, m mode) string {
	return strings.Join(distinct([]string{b.Code(m.style, false), b.Code(m.style, m.soft)}), "+")
}

// drawLap is the timed loop: one public call for each sprite.
func drawLap(b *blitter.Blitter, screen *framebuf.Surface, w *workload, n int, style blitter.Style) {
	if style == (blitter.Style{}) {
		for _, draw := range w.lap(n) {
			b.Sprite(screen, w.sprites[draw.Frame], pointOf(draw))
		}
		return
	}
	for _, draw := range w.lap(n) {
		b.Draw(screen, w.sprites[draw.Frame], pointOf(draw), style)
	}
}

func (s *stage) peerContender(p peer.Blitter, w *workload, want *framebuf.Surface) contender {
	return contender{
		name: p.Name, kind: Peer, note: p.Note, lap: func(n int) { p.Draw(w.lap(n)) },
		check: func() error {
			s.reset()
			p.Show(w.lap(0))
			if p.Unlike {
				if mustEqual(s.screen.Pix, s.background.Pix) == nil {
					return fmt.Errorf("it drew nothing")
				}
			} else if off := meanError(s.screen.Pix, want.Pix, s.background.Pix); off > peerTolerance {
				return fmt.Errorf("its picture is off by %.1f levels a channel, and %.1f are allowed", off, peerTolerance)
			}
			return nil
		},
	}
}

// memcpyContender copies each frame's pixels in one piece, to where it would start.
func (s *stage) memcpyContender(w *workload) contender {
	pixels := make([][]uint16, len(w.sprites))
	for _, draw := range w.lap(0) {
		pixels[draw.Frame] = make([]uint16, min(w.visiblePixels(draw), len(s.screen.Pix)))
		copy(pixels[draw.Frame], s.background.Pix) // untouched pages would all be one page of zeros
	}
	return contender{name: "memcpy", kind: Limit, lap: func(n int) {
		for _, draw := range w.lap(n) {
			from := pixels[draw.Frame]
			copy(s.screen.Pix[min(max(int(draw.Y)*screenSize.X+int(draw.X), 0), len(s.screen.Pix)-len(from)):], from)
		}
	}}
}
