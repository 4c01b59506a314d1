package ui

import (
	"image"
	"time"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/vram"
)

const (
	averageOver  = 500 * time.Millisecond
	overlayWidth = 204
	overlayRows  = len(stageNames) + 9
	rowHeight    = 14
)

var (
	stageNames = [...]string{"Tick", "Scene", "Repaint", "Copy", "Movers", "Touch-up", "Light", "Interface", "Present"}
	overlayBox = Box(margin, margin, overlayWidth, overlayRows*rowHeight+margin)
	barColor   = framebuf.RGB(0x6F, 0xB7, 0xE0)
)

// Timings is what one frame cost.
type Timings struct {
	render.Stats
	Tick, Scene, Light, Interface, Present time.Duration
	Interval                               time.Duration // between frames, with any sleep
	Redrawn, Screen                        int           // the pixels that were painted, and that the screen has
}

// stages is in the order of stageNames.
func (t *Timings) stages() [len(stageNames)]time.Duration {
	return [...]time.Duration{t.Tick, t.Scene, t.Repaint, t.Copy, t.Movers, t.TouchUp, t.Light, t.Interface, t.Present}
}

// totals adds up frames.
type totals struct {
	latest          render.Stats
	frames          int
	interval        time.Duration
	redrawn, screen int64
	stages          [len(stageNames)]time.Duration
}

// Overlay shows the kernel, the use of VRAM and frame times by stage. Times are
// means over half a second, so that they can be read.
type Overlay struct {
	blit           *blitter.Blitter
	running, shown totals
	version        int
}

// NewOverlay returns an overlay that has seen no frames.
func NewOverlay(b *blitter.Blitter) *Overlay { return &Overlay{blit: b} }

// Record counts a frame, whether or not the overlay is drawn on it.
func (o *Overlay) Record(t Timings) {
	o.running.latest = t.Stats
	o.running.redrawn += int64(t.Redrawn)
	o.running.screen += int64(t.Screen)
	o.running.frames++
	o.running.interval += t.Interval
	for i, d := range t.stages() {
		o.running.stages[i] += d
	}
	if whole := o.running.interval >= averageOver; whole || o.shown.interval < averageOver {
		o.shown = o.running
		if o.version++; whole {
			o.running = totals{}
		}
	}
}

// AddTo lists the overlay, at the top left of the screen.
func (o *Overlay) AddTo(list *DisplayList) { list.Widget(o, overlayBox, o.version) }

// Draw implements Widget.
func (o *Overlay) Draw(dst *framebuf.Surface) {
	o.blit.Shade(dst, overlayBox, Night, blitter.Opaque*3/4)
	t := table{pen: Pen{o.blit, dst, Small(), Chalk}, row: overlayBox.Inset(margin)}
	t.row.Max.Y = t.row.Min.Y + 9

	t.pen.In(Gold).textBefore(t.row.Max, o.shown.latest.Kernel)
	t.name("Kernel")
	o.drawTimes(&t)
	t.figure("Redrawn", o.shown.redrawn*1000/max(o.shown.screen, 1), 1, " %")
	t.figure("Movers drawn", int64(o.shown.latest.MoversDrawn), 0, "")
	if pool := o.shown.latest.VRAM; pool.Budget > 0 {
		t.bar(int64(pool.Used), int64(pool.Budget))
		t.figure("VRAM", int64(pool.Used*100/vram.MiB), 2, " MiB")
		t.figure("Budget", int64(pool.Budget*100/vram.MiB), 2, " MiB")
		t.figure("Misses", int64(pool.Misses), 0, "")
		t.figure("Evictions", int64(pool.Evictions), 0, "")
	}
}

func (o *Overlay) drawTimes(t *table) {
	sums := o.shown
	frames := int64(max(sums.frames, 1))
	var work time.Duration
	for _, d := range sums.stages {
		work += d
	}
	t.figure("Frames a second", frames*10*int64(time.Second)/int64(max(sums.interval, time.Millisecond)), 1, "")
	t.figure("Work a frame", work.Microseconds()/frames, 0, " µs")
	for i, d := range sums.stages {
		t.bar(int64(d), int64(work))
		t.figure(stageNames[i], d.Microseconds()/frames, 0, " µs")
	}
}

// table writes rows from the top down. The bottom of row is its base line.
type table struct {
	pen Pen
	row image.Rectangle
}

// name labels the row and moves to the next.
func (t *table) name(name string) {
	t.pen.In(Ash).Text(image.Pt(t.row.Min.X, t.row.Max.Y), name)
	t.row = t.row.Add(image.Pt(0, rowHeight))
}

func (t *table) figure(name string, n int64, decimals int, unit string) {
	t.pen.Number(t.pen.textBefore(t.row.Max, unit), uint64(max(n, 0)), decimals)
	t.name(name)
}

func (t *table) bar(part, whole int64) {
	track := image.Rect(t.row.Min.X+58, t.row.Min.Y+2, t.row.Max.X-58, t.row.Max.Y)
	t.pen.Blitter.Shade(t.pen.Dst, track, Chalk, blitter.Opaque/8)
	track.Max.X = track.Min.X + int(int64(track.Dx())*part/max(whole, 1))
	t.pen.Blitter.Fill(t.pen.Dst, track, barColor)
}
