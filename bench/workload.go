package bench

import (
	"image"
	"math/bits"
	"math/rand/v2"

	"github.com/klauspost/cpuid/v2"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

const (
	// minDraws is how many draws pass before their order repeats. A branch
	// predictor learns a few thousand, and then the rankings mean nothing.
	minDraws = 32768
	// A lap repeats a small set until it has this many draws or pixels.
	lapDraws, lapPixels = 256, 1 << 16
	// maxColdFrames bounds what the contenders' own records of tiny frames can take.
	maxColdFrames = 1 << 18
	// maxDefaultCold bounds the run's memory on a server, whose cache is shared among many cores.
	maxDefaultCold = 256 << 20
	// frameOverhead is the least that any contender reads of a frame besides its pixels.
	frameOverhead = 64
)

// lastLevelCache returns its size in bytes, or 0 if the CPU does not tell.
func lastLevelCache() int { return max(cpuid.CPU.Cache.L3, cpuid.CPU.Cache.L2, 0) }

func defaultColdBytes() int {
	if lastLevelCache() == 0 {
		return 64 << 20
	}
	return min(max(lastLevelCache()*3/2, 16<<20), maxDefaultCold)
}

// workload is a set in one format, with its alpha kept or cut.
type workload struct {
	frames  []*image.NRGBA
	sprites []rleasm.Sprite
	info    SetInfo
	pools   map[string][]rleasm.Sprite // each of our contenders' own copies, kept from mode to mode
}

func newWorkload(set Set, format framebuf.Format, soft bool) (*workload, error) {
	w := &workload{pools: map[string][]rleasm.Sprite{}, info: SetInfo{Name: set.Name, Format: format.String(), Soft: soft, RunLength: set.sweep}}
	if set.sweep > 0 {
		set.frames = sweepFrames(set.sweep)
	}
	for _, frame := range set.frames {
		if !soft {
			frame = cut(frame)
		}
		s, err := rleasm.EncodeWith(frame, rleasm.Options{Format: format})
		if err != nil {
			return nil, err
		}
		w.frames, w.sprites = append(w.frames, frame), append(w.sprites, s)
	}
	w.info.count(w.sprites)
	return w, nil
}

// count fills in the figures of a set.
func (info *SetInfo) count(sprites []rleasm.Sprite) {
	var pixels, runs, bytes, streamBytes int
	for _, s := range sprites {
		stats := s.Stats()
		pixels, runs, bytes, streamBytes = pixels+stats.Pixels, runs+stats.Runs, bytes+s.Bytes(), streamBytes+stats.StreamBytes
		for run := range s.Runs() {
			class := bits.Len(uint(run.Dx())) - 1
			for len(info.RunHistogram) <= class {
				info.RunHistogram = append(info.RunHistogram, 0)
			}
			info.RunHistogram[class]++
		}
	}
	mean := func(sum int) float64 { return rounded(float64(sum) / float64(len(sprites))) }
	info.Frames, info.Pixels, info.Runs, info.Bytes, info.StreamBytes = len(sprites), mean(pixels), mean(runs), mean(bytes), mean(streamBytes)
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// makeLaps returns lists that each draw every frame equally often, in a random order at random places.
func makeLaps(frames []*image.NRGBA, zoom int, screen image.Point, clipped bool) (laps [][]Draw) {
	pixels := 0
	for _, f := range frames {
		pixels += area(f.Rect)
	}
	length := len(frames) * min(ceilDiv(lapDraws, len(frames)), ceilDiv(lapPixels, pixels))
	random := rand.New(rand.NewPCG(3, 4))
	for range ceilDiv(minDraws, length) {
		lap := make([]Draw, length)
		for i, n := range random.Perm(length) {
			at := place(random, frames[n%len(frames)].Rect.Size().Mul(zoom), screen, clipped)
			lap[i] = Draw{int32(n % len(frames)), int32(at.X), int32(at.Y)}
		}
		laps = append(laps, lap)
	}
	return laps
}

// place picks a corner that keeps a frame on the screen if it fits or, with
// clipped, hides a quarter to three quarters of it behind one edge.
func place(random *rand.Rand, size, screen image.Point, clipped bool) image.Point {
	room := screen.Sub(size)
	at := image.Pt(random.IntN(max(room.X, 0)+1), random.IntN(max(room.Y, 0)+1))
	if !clipped {
		return at
	}
	hidden := size.Mul(25 + random.IntN(51)).Div(100)
	return [...]image.Point{{-hidden.X, at.Y}, {room.X + hidden.X, at.Y}, {at.X, -hidden.Y}, {at.X, room.Y + hidden.Y}}[random.IntN(4)]
}

// spreadOverCopies returns the laps, repeated if need be, with each draw sent to one of
// n copies of its frame. A frame goes through all its copies before one is drawn again.
func spreadOverCopies(laps [][]Draw, frames, n int) [][]Draw {
	random := rand.New(rand.NewPCG(9, 10))
	order, next := random.Perm(n), make([]int, frames)
	for i := range next {
		next[i] = random.IntN(n)
	}
	period := ceilDiv(n, len(laps[0])/frames)
	spread := make([][]Draw, ceilDiv(len(laps), period)*period)
	for i := range spread {
		spread[i] = make([]Draw, 0, len(laps[0]))
		for _, d := range laps[i%len(laps)] {
			next[d.Frame]++
			spread[i] = append(spread[i], Draw{d.Frame + int32(frames*order[next[d.Frame]%n]), d.X, d.Y})
		}
	}
	return spread
}
