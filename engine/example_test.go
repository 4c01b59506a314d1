package engine_test

import (
	"context"
	"fmt"
	"image"
	"log"
	"time"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/framebuf"
)

// dot is a game in which a white pixel crosses the screen, one step in each tick.
type dot struct{ x int }

func (d *dot) Tick(*input.State) (quit bool) {
	d.x++
	return d.x == 4
}

func (d *dot) Draw(dst *framebuf.Surface, _ engine.Frame) {
	clear(dst.Pix)
	dst.Row(0)[d.x] = 0xFFFF
}

func (*dot) Still() bool { return false }

// terminal is a platform that prints each frame, and a clock on which only sleeping takes time.
// A real program passes the window from sdl.Open and no clock, as examples/scroll does.
type terminal struct{ now time.Duration }

func (*terminal) Poll() (input.Event, bool) { return input.Event{}, false }
func (t *terminal) Wait(d time.Duration)    { t.now += d }
func (t *terminal) Sleep(d time.Duration)   { t.now += d }
func (t *terminal) Now() time.Duration      { return t.now }

func (t *terminal) Present(frame *framebuf.Surface) error {
	row := ""
	for _, pixel := range frame.Row(0) {
		row += string(".#"[pixel&1])
	}
	_, err := fmt.Println(row, t.now)
	return err
}

// Ticks come every 30 ms whatever the frame rate, here 50 a second.
func Example() {
	t := new(terminal)
	if err := engine.Run(context.Background(), t, new(dot), engine.Options{Size: image.Pt(4, 1), FrameCap: 50, Clock: t}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// #... 0s
	// #... 20ms
	// .#.. 40ms
	// ..#. 60ms
	// ..#. 80ms
	// ...# 100ms
}
