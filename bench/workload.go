package bench

import (
	"image"
	"math/rand/v2"

	"github.com/sapper-engine/sapper/bench/internal/peer"
	"github.com/sapper-engine/sapper/rleasm"
)

// leastDraws is how many draws pass before their order repeats. A branch
// predictor learns a few thousand, and then the rankings mean nothing.
const leastDraws = 32768

// workload is a set with its alpha kept or cut, and where its frames are drawn.
type workload struct {
	frames  []*image.NRGBA
	sprites []rleasm.Sprite
	laps    [][]peer.Draw
	pixels  float64 // visible on screen in the mean draw
}

func newWorkload(set Set, soft bool) (*workload, error) {
	w := &workload{}
	if set.sweep > 0 {
		set.frames = sweepFrames(set.sweep)
	}
	for _, frame := range set.frames {
		if !soft {
			frame = cut(frame)
		}
		s, err := rleasm.Encode(frame)
		if err != nil {
			return nil, err
		}
		w.frames, w.sprites = append(w.frames, frame), append(w.sprites, s)
	}
	random := rand.New(rand.NewPCG(3, 4))
	for range leastDraws/len(w.frames) + 1 {
		var lap []peer.Draw
		for _, frame := range random.Perm(len(w.frames)) {
			at := place(random, w.frames[frame].Rect.Size(), set.clipped)
			lap = append(lap, peer.Draw{Frame: int32(frame), X: int32(at.X), Y: int32(at.Y)})
		}
		w.laps = append(w.laps, lap)
	}
	for _, draw := range w.laps[0] {
		w.pixels += float64(w.visiblePixels(draw)) / float64(len(w.frames))
	}
	return w, nil
}

func (w *workload) lap(n int) []peer.Draw { return w.laps[n%len(w.laps)] }

func pointOf(draw peer.Draw) image.Point { return image.Pt(int(draw.X), int(draw.Y)) }

func (w *workload) visiblePixels(draw peer.Draw) int {
	s, screen := w.sprites[draw.Frame], image.Rectangle{Max: screenSize}.Sub(pointOf(draw))
	if !s.Ink().In(screen) {
		s = s.Crop(screen)
	}
	return s.Stats().Pixels
}

// place picks a corner that keeps a frame on the screen if it fits or, with
// clipped, hides a quarter to three quarters of it behind one edge.
func place(random *rand.Rand, size image.Point, clipped bool) image.Point {
	room := screenSize.Sub(size)
	at := image.Pt(random.IntN(max(room.X, 0)+1), random.IntN(max(room.Y, 0)+1))
	if !clipped {
		return at
	}
	hidden := size.Mul(25 + random.IntN(51)).Div(100)
	return [...]image.Point{{-hidden.X, at.Y}, {room.X + hidden.X, at.Y}, {at.X, -hidden.Y}, {at.X, room.Y + hidden.Y}}[random.IntN(4)]
}
