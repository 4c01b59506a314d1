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
	version        Digest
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
	pen, left := Pen{o.blit, dst, goSmall(), Chalk, nil}, overlayBox.Min.X+margin
	end := image.Pt(overlayBox.Max.X-margin, overlayBox.Min.Y+margin+9) // of the next row's base line
	name := func(name string) {
		pen.In(Ash).Text(image.Pt(left, end.Y), name)
		end.Y += rowHeight
	}
	figure := func(label string, n int64, decimals int, unit string) {
		pen.Number(pen.textBefore(end, unit), uint64(max(n, 0)), decimals)
		name(label)
	}
	bar := func(part, whole int64) {
		track := image.Rect(left+58, end.Y-7, end.X-58, end.Y)
		o.blit.Shade(dst, track, Chalk, blitter.Opaque/8)
		o.blit.Fill(dst, CutLeft(&track, int(int64(track.Dx())*part/max(whole, 1)), 0), barColor)
	}

	sums, frames, work := &o.shown, int64(max(o.shown.frames, 1)), time.Duration(0)
	for _, d := range sums.stages {
		work += d
	}
	pen.In(Gold).textBefore(end, sums.latest.Kernel)
	name("Kernel")
	figure("Frames a second", frames*10*int64(time.Second)/int64(max(sums.interval, time.Millisecond)), 1, "")
	figure("Work a frame", work.Microseconds()/frames, 0, " µs")
	for i, d := range sums.stages {
		bar(int64(d), int64(work))
		figure(stageNames[i], d.Microseconds()/frames, 0, " µs")
	}
	figure("Redrawn", sums.redrawn*1000/max(sums.screen, 1), 1, " %")
	figure("Movers drawn", int64(sums.latest.MoversDrawn), 0, "")
	if pool := sums.latest.VRAM; pool.Budget > 0 {
		bar(int64(pool.Used), int64(pool.Budget))
		figure("VRAM", int64(pool.Used*100/vram.MiB), 2, " MiB")
		figure("Budget", int64(pool.Budget*100/vram.MiB), 2, " MiB")
		figure("Misses", int64(pool.Misses), 0, "")
		figure("Evictions", int64(pool.Evictions), 0, "")
	}
}
