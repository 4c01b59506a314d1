package bench

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"

	"github.com/sapper-engine/sapper/framebuf"
)

// Kind says what an implementation is.
type Kind string

// The kinds.
const (
	Kernel Kind = "kernel"
	Peer   Kind = "peer"
	Limit  Kind = "limit" // memcpy of as many pixels: the speed that no blitter can pass
)

var screenSize = image.Pt(800, 600)

// contender is one implementation, ready to run one set in one mode.
type contender struct {
	name string
	kind Kind
	code string // the kernel whose loop runs
	note string

	// lap draws every frame of the set once, in the order and places that n chooses.
	lap func(n int)
	// check fails unless it draws the right pixels. It is nil for a limit.
	check func() error
}

// trial is a set and a mode, and all that can draw them.
type trial struct {
	set, mode  string
	sprites    int // in a lap
	pixels     float64
	contenders []contender
	cleanUp    []func()
}

func (t *trial) close() {
	for _, free := range t.cleanUp {
		free()
	}
}

func (t *trial) check() error {
	for _, c := range t.contenders {
		if c.check == nil {
			continue
		}
		if err := c.check(); err != nil {
			return fmt.Errorf("%s, set %s, mode %s: %w", c.name, t.set, t.mode, err)
		}
	}
	return nil
}

func noise(random *rand.Rand) color.NRGBA {
	bits := random.Uint32()
	return color.NRGBA{uint8(bits), uint8(bits >> 8), uint8(bits >> 16), 255}
}

// background returns the picture that every check starts from.
func background() *framebuf.Surface {
	random, s := rand.New(rand.NewPCG(1, 2)), framebuf.New(screenSize.X, screenSize.Y)
	for i := range s.Pix {
		s.Pix[i] = uint16(random.Uint32())
	}
	return s
}

func copyOf(s *framebuf.Surface) *framebuf.Surface {
	return &framebuf.Surface{Pix: slices.Clone(s.Pix), Stride: s.Stride, Rect: s.Rect}
}

func mustEqual[Pixel uint16 | uint32](got, want []Pixel) error {
	for i := range want {
		if got[i] != want[i] {
			return fmt.Errorf("pixel (%d,%d) is %#x and should be %#x", i%screenSize.X, i/screenSize.X, got[i], want[i])
		}
	}
	return nil
}
