package bench

import (
	"image"
	"math/rand/v2"

	"github.com/sapper-engine/sapper/bench/internal/peer"
	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// screenSet names the results of the passes, whose one "sprite" is the whole screen.
const screenSet = "screen"

// passInputs is what the passes read, and where the conversion writes.
type passInputs struct {
	grid    *image.RGBA
	indexed *image.Paletted
	palette [256]framebuf.Color
	wide    []uint32
}

func newPassInputs() *passInputs {
	in := &passInputs{
		grid:    image.NewRGBA(image.Rectangle{Max: screenSize.Div(rleasm.LightCell)}),
		indexed: image.NewPaletted(image.Rectangle{Max: screenSize}, nil),
		wide:    make([]uint32, screenSize.X*screenSize.Y),
	}
	random := rand.NewChaCha8([32]byte{})
	_, _ = random.Read(in.grid.Pix) // never fails
	_, _ = random.Read(in.indexed.Pix)
	for i := range in.palette {
		in.palette[i] = framebuf.Color(random.Uint64())
	}
	return in
}

// pass is a full-screen operation, and the value that it must give the pixel p at index i.
type pass struct {
	name string
	id   rleasm.Pass
	run  func(b *blitter.Blitter, screen *framebuf.Surface, in *passInputs)
	want func(in *passInputs, i int, p uint16) uint32
}

var passes = []pass{
	{
		"light", rleasm.LightPass,
		func(b *blitter.Blitter, screen *framebuf.Surface, in *passInputs) { b.Light(screen, in.grid) },
		func(in *passInputs, i int, p uint16) uint32 {
			l, cell := levelsOf(p), in.grid.PixOffset(i%screenSize.X/rleasm.LightCell, i/screenSize.X/rleasm.LightCell)
			for channel := range l {
				l[channel] = l[channel] * (int(in.grid.Pix[cell+channel]) + 1) / 256
			}
			return uint32(l.pixel())
		},
	},
	{
		"grey", rleasm.GreyPass,
		func(b *blitter.Blitter, screen *framebuf.Surface, _ *passInputs) { b.Grey(screen) },
		func(_ *passInputs, _ int, p uint16) uint32 {
			l := levelsOf(p)
			luma := (157*l[0] + 150*l[1] + 59*l[2]) / 256
			return uint32(levels{luma / 2, luma, luma / 2}.pixel())
		},
	},
	{
		"palette", rleasm.ExpandPass,
		func(b *blitter.Blitter, screen *framebuf.Surface, in *passInputs) {
			b.Expand(screen, in.indexed, image.Point{}, &in.palette)
		},
		func(in *passInputs, i int, _ uint16) uint32 { return uint32(in.palette[in.indexed.Pix[i]]) },
	},
	{
		"convert", rleasm.ConvertPass,
		func(b *blitter.Blitter, screen *framebuf.Surface, in *passInputs) {
			b.Convert(in.wide, screenSize.X, screen)
		},
		func(_ *passInputs, _ int, p uint16) uint32 {
			r, g, b := framebuf.Color(p).RGB()
			return 0xff<<24 | uint32(r)<<16 | uint32(g)<<8 | uint32(b)
		},
	},
}

func (s *stage) passTrial(p pass) *trial {
	in := newPassInputs()
	t := &trial{set: screenSet, mode: p.name, sprites: 1, pixels: float64(len(in.wide))}
	want := make([]uint32, len(in.wide))
	for i, pixel := range s.background.Pix {
		want[i] = p.want(in, i, pixel)
	}
	// Only the bits in exact must agree.
	check := func(lap func(int), exact uint32) func() error {
		return func() error {
			s.reset()
			clear(in.wide)
			lap(0)
			for i := range in.wide {
				if p.id != rleasm.ConvertPass {
					in.wide[i] = uint32(s.screen.Pix[i])
				}
				in.wide[i] = in.wide[i]&exact | want[i]&^exact
			}
			return mustEqual(in.wide, want)
		}
	}
	for _, b := range s.kernels {
		lap := func(int) { p.run(b, s.screen, in) }
		t.contenders = append(t.contenders, contender{name: b.Kernel(), kind: Kernel, code: b.PassCode(p.id), lap: lap, check: check(lap, 0xffffffff)})
	}
	if p.id == rleasm.ConvertPass {
		for _, c := range peer.Converters() {
			lap := func(int) { c.Convert(in.wide, s.screen) }
			// Libraries differ on the low bits of a channel, and on the unused byte.
			t.contenders = append(t.contenders, contender{name: c.Name, kind: Peer, lap: lap, check: check(lap, 0x00f0f0f0)})
		}
	}
	t.contenders = append(t.contenders, contender{name: "memcpy", kind: Limit, lap: func(int) { s.reset() }})
	return t
}
