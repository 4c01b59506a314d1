package timedemo

import (
	"context"
	"errors"
	"fmt"
	"image"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game"
	"github.com/sapper-engine/sapper/game/display"
)

const (
	// halfway makes every frame use the blend between ticks, as frames in a window do.
	halfway       = 128
	memcpySamples = 51
)

// ErrStopped is Run's error when the window is closed or the context ends.
var ErrStopped = errors.New("the demo was stopped before its end")

// Options configures a run.
type Options struct {
	Size     image.Point     // of the screen; required
	Renderer render.Renderer // required
	Frames   int             // at least 1
	Display  display.Settings

	Window engine.Platform // nil is headless
	// Each, if set, sees every frame, numbered from 0, outside the timing.
	Each func(n int, frame *framebuf.Surface) error
}

// runner is the state of one run.
type runner struct {
	demo   *Demo
	game   *game.Game
	window engine.Platform
	chain  *framebuf.Chain
	idle   input.State
	memory runtime.MemStats
}

// Run plays one tick for each frame. The first tenth of the frames are the
// warm-up, in which allocations are not counted.
func (d *Demo) Run(ctx context.Context, opt Options) (Result, error) {
	g, err := game.New(d.Level, game.Options{Size: opt.Size, Renderer: opt.Renderer, Display: opt.Display})
	if err != nil {
		return Result{}, err
	}
	r := runner{demo: d, game: g, window: opt.Window, chain: framebuf.NewChain(opt.Size.X, opt.Size.Y)}
	samples, warmUp := make([]sample, opt.Frames), opt.Frames/10
	var hash, allocations uint64
	g.Settle()
	debug.FreeOSMemory() // so that loading's garbage is neither collected nor scavenged during the frames
	for n := range samples {
		if allocated := r.frame(&samples[n]); n >= warmUp {
			allocations += allocated
		}
		hash = hashFrame(hash, r.chain.Front())
		if err := r.present(ctx, &samples[n]); err != nil {
			return Result{}, err
		}
		if opt.Each != nil {
			if err := opt.Each(n, r.chain.Front()); err != nil {
				return Result{}, err
			}
		}
	}
	result := Result{
		View: opt.Display.View.String(), Light: opt.Display.Light.String(),
		Demo: d.Name, Size: fmt.Sprintf("%dx%d", opt.Size.X, opt.Size.Y),
		FrameHash: fmt.Sprintf("%016x", hash), WorldHash: fmt.Sprintf("%016x", d.Level.World.Hash()),
		Memcpy: r.timeMemcpy(), AllocsPerFrame: float64(allocations) / float64(opt.Frames-warmUp),
	}
	result.summarise(samples)
	return result, nil
}

// frame ticks and draws, and returns how many objects the drawing allocated.
func (r *runner) frame(s *sample) uint64 {
	start := time.Now()
	r.demo.direct()
	r.game.Tick(&r.idle)
	tick := time.Since(start)
	r.game.Settle() // play leaves half a minute for this, which an uncapped run does not

	before := r.allocated()
	start = time.Now()
	r.game.Draw(r.chain.Back(), engine.Frame{Between: halfway, Tick: tick})
	s.draw = time.Since(start)
	s.Report = r.game.LastFrame()
	r.chain.Flip()
	return r.allocated() - before
}

func (r *runner) allocated() uint64 {
	runtime.ReadMemStats(&r.memory)
	return r.memory.Mallocs
}

func (r *runner) present(ctx context.Context, s *sample) error {
	if ctx.Err() != nil {
		return ErrStopped
	}
	if r.window == nil {
		return nil
	}
	for e, ok := r.window.Poll(); ok; e, ok = r.window.Poll() {
		if e.Kind == input.Quit || e.Kind == input.KeyPress && e.Key == input.KeyEscape {
			return ErrStopped
		}
	}
	start := time.Now()
	err := r.window.Present(r.chain.Front())
	s.Present = time.Since(start)
	return err
}

func (r *runner) timeMemcpy() float64 {
	times := make([]time.Duration, memcpySamples)
	for i := range times {
		start := time.Now()
		copy(r.chain.Back().Pix, r.chain.Front().Pix)
		times[i] = time.Since(start)
		r.chain.Flip()
	}
	return percentile(times, 50)
}
