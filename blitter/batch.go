package blitter

import (
	"image"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/klauspost/cpuid/v2"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// Flip reverses a sprite's columns, its rows, or both.
type Flip uint8

// The flips, which combine with |.
const (
	FlipX Flip = 1 << iota // left becomes right
	FlipY                  // top becomes bottom
)

// Item is one draw of a sprite. With only Sprite and At, it is a plain copy.
// The part that Source picks is flipped, then enlarged, and its top left corner goes to At.
type Item struct {
	Sprite rleasm.Sprite
	At     image.Point
	Style  Style
	Flip   Flip
	Scale  uint8           // each pixel becomes a square of this side; 0 counts as 1
	Source image.Rectangle // in the sprite's pixels, and cut to its size; the zero rectangle is all of it
}

func (it *Item) transformed() bool {
	return int(it.Flip)|int(it.Scale>>1)|it.Source.Min.X|it.Source.Min.Y|it.Source.Max.X|it.Source.Max.Y != 0
}

func (it *Item) drawTransformed(k *rleasm.Kernel, dst *rleasm.Canvas, op rleasm.Op) {
	t := rleasm.Transform{Source: it.Source, FlipX: it.Flip&FlipX != 0, FlipY: it.Flip&FlipY != 0, Scale: it.Scale}
	k.DrawTransformed(dst, it.Sprite, it.At, op, &t)
}

// share returns how many sixteenths of the item may lie in r, rounded up. It reads none of a plain sprite's memory.
func (it *Item) share(r *image.Rectangle) int {
	ink := it.Sprite.Ink()
	if it.transformed() {
		ink = image.Rectangle{Max: it.Sprite.Size().Mul(max(int(it.Scale), 1))}
	}
	if it.At.Y >= r.Max.Y-ink.Min.Y || it.At.Y <= r.Min.Y-ink.Max.Y || it.At.X >= r.Max.X-ink.Min.X || it.At.X <= r.Min.X-ink.Max.X || ink.Empty() {
		return 0
	}
	if (it.At.X+ink.Min.X-r.Min.X)|(it.At.Y+ink.Min.Y-r.Min.Y)|(r.Max.X-it.At.X-ink.Max.X)|(r.Max.Y-it.At.Y-ink.Max.Y) >= 0 {
		return 16
	}
	seen := ink.Intersect(r.Sub(it.At)).Size()
	return 1 + int(16*int64(seen.X)*int64(seen.Y)/(int64(ink.Dx())*int64(ink.Dy())))
}

// Blit draws one item. It panics if the sprite was encoded for another format than dst's.
func (b *Blitter) Blit(dst framebuf.Target, item Item) {
	var canvas rleasm.Canvas
	canvas.Set(&dst)
	if item.transformed() {
		item.drawTransformed(b.kernel, &canvas, item.Style.op())
	} else {
		b.kernel.Draw(&canvas, item.Sprite, item.At, item.Style.op())
	}
}

// Batch gives the pixels of a Blit of each item in turn, and is the quick way to draw a
// frame: it fetches each sprite while it draws an earlier one, and keeps to a band of rows at a time.
func (b *Blitter) Batch(dst framebuf.Target, items []Item) {
	if len(items) == 0 || dst.Rect.Empty() {
		return
	}
	new(rleasm.Canvas).Set(&dst) // a fault panics here, and not in a worker
	job := &b.batch
	job.dst, job.items, job.rows = dst, items, bandRows(dst, 1+len(b.helpers))
	job.taken.Store(0)
	for _, helper := range b.helpers[:min(len(b.helpers), (dst.Rect.Dy()-1)/job.rows)] {
		job.done.Add(1)
		job.working.Add(1)
		go helper.start()
	}
	if len(b.helpers) > 0 {
		go func() {}() // the scheduler holds the latest goroutine back for this thread, which is busy
	}
	b.run(job)
	job.wait()
	job.dst.Pix, job.items = nil, nil
}

// SetThreads lets Batch share its bands among n goroutines, the caller's included. The pixels
// are the same. It pays for a batch that takes a millisecond or so. The default is 1.
func (b *Blitter) SetThreads(n int) {
	b.helpers = b.helpers[:0]
	for range min(n, maxThreads) - 1 {
		w := &worker{kernel: b.kernel.Sibling()}
		w.start = func() {
			w.run(&b.batch)
			b.batch.done.Done()
			b.batch.working.Add(-1)
		}
		b.helpers = append(b.helpers, w)
	}
}

const maxThreads = 256

// longestSpin is for how long Batch waits for its helpers before it sleeps.
const longestSpin = 200 * time.Microsecond

// A sprite that crosses from one band to the next is fetched and clipped twice. So a band is
// as much of a target as stays in the last cache while the sprites pass through it, and never thin.
var bandBytes = max(cpuid.CPU.Cache.L3/8, 1<<20)

const leastBandRows = 256

// bandRows returns the height of a band, such that the threads get equal numbers of them.
func bandRows(dst framebuf.Target, threads int) int {
	height := dst.Rect.Dy()
	most := max(bandBytes/(dst.Rect.Dx()*dst.Format.Bytes()), leastBandRows)
	bands := (height + most*threads - 1) / (most * threads) * threads
	return (height + bands - 1) / bands
}

// batch is what the workers of a Batch share.
type batch struct {
	dst     framebuf.Target
	items   []Item
	rows    int          // in a band
	taken   atomic.Int64 // bands
	done    sync.WaitGroup
	working atomic.Int32 // helpers
}

// wait spins at first: the helpers end at about the same time, and waking from a sleep can take as long as a band.
func (job *batch) wait() {
	if job.working.Load() > 0 {
		for start := time.Now(); job.working.Load() > 0; {
			if time.Since(start) > longestSpin {
				break
			}
		}
	}
	job.done.Wait()
}

// worker draws bands.
type worker struct {
	kernel  *rleasm.Kernel
	shown   []int32         // the items that touch the band
	extents []rleasm.Extent // of those items
	start   func()          // made once, so that a go statement allocates nothing
}

func (w *worker) run(job *batch) {
	for {
		r := job.dst.Rect
		if r.Min.Y += int(job.taken.Add(1)-1) * job.rows; r.Min.Y >= r.Max.Y {
			return
		}
		r.Max.Y = r.Min.Y + min(job.rows, r.Dy())
		w.drawBand(job.dst.Sub(r), job.items)
	}
}

func (w *worker) drawBand(band framebuf.Target, items []Item) {
	room := max(len(items), 1024) // so that a frame with a few more allocates nothing
	w.shown, w.extents = slices.Grow(w.shown[:0], room), slices.Grow(w.extents[:0], room)
	shown, extents, count := w.shown[:len(items)], w.extents[:len(items)], 0
	for i := range items {
		if share := items[i].share(&band.Rect); share > 0 {
			shown[count], extents[count] = int32(i), items[i].Sprite.Extent(share)
			count++
		}
	}
	shown, extents = shown[:count], extents[:count]
	var canvas rleasm.Canvas
	canvas.Set(&band)
	var style Style
	var op rleasm.Op
	for n, i := range shown {
		it := &items[i]
		if it.Style != style {
			style, op = it.Style, it.Style.op()
		}
		if w.kernel.Fetch(extents, n); it.transformed() {
			it.drawTransformed(w.kernel, &canvas, op)
		} else {
			w.kernel.Draw(&canvas, it.Sprite, it.At, op)
		}
	}
	clear(extents) // lets the sprites go
}
