package bench

import (
	"fmt"
	"image"
	"image/draw"
	"math/rand/v2"

	"github.com/sapper-engine/sapper/rleasm"
)

// Set is a collection of frames that are timed together.
type Set struct {
	Name string

	frames  []*image.NRGBA // trimmed, with their corners at the origin
	clipped bool           // every draw crosses an edge of the screen
	sweep   int            // the mean run length, in a set whose frames are made when it is timed
	only    []string       // the modes that it is drawn in, if not all
}

// NewSet returns a set of trimmed copies of the frames, without those that are blank.
func NewSet(name string, frames ...*image.NRGBA) (Set, error) {
	s := Set{Name: name}
	for i, frame := range frames {
		if err := s.add(frame); err != nil {
			return Set{}, fmt.Errorf("frame %d: %w", i, err)
		}
	}
	return s, nil
}

// add keeps a trimmed copy of a frame, unless it is blank when its alpha is cut at 50%.
func (s *Set) add(frame *image.NRGBA) error {
	if size := frame.Rect.Size(); size.X > rleasm.MaxSide || size.Y > rleasm.MaxSide {
		return fmt.Errorf("the frame is %dx%d pixels: the limit is %d a side", size.X, size.Y, rleasm.MaxSide)
	}
	if !opaqueBounds(frame, 128).Empty() {
		s.frames = append(s.frames, trim(frame, 1))
	}
	return nil
}

// opaqueBounds returns the bounds of the pixels with at least the given alpha.
func opaqueBounds(img *image.NRGBA, least uint8) (bounds image.Rectangle) {
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if img.Pix[img.PixOffset(x, y)+3] >= least {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

func trim(img *image.NRGBA, least uint8) *image.NRGBA {
	bounds := opaqueBounds(img, least)
	out := image.NewNRGBA(image.Rectangle{Max: bounds.Size()})
	for y := range bounds.Dy() {
		copy(out.Pix[y*out.Stride:][:out.Stride], img.Pix[img.PixOffset(bounds.Min.X, bounds.Min.Y+y):])
	}
	return out
}

// cut returns a trimmed copy in which every pixel is opaque or clear.
func cut(img *image.NRGBA) *image.NRGBA {
	out := trim(img, 128)
	for i := 0; i < len(out.Pix); i += 4 {
		if out.Pix[i+3] >= 128 {
			out.Pix[i+3] = 255
		} else {
			clear(out.Pix[i : i+4])
		}
	}
	return out
}

// sampleOf returns at most about n frames, equally from each set.
func sampleOf(art []Set, n int) (frames []*image.NRGBA) {
	for _, from := range art {
		frames = append(frames, sample(from.frames, ceilDiv(n, len(art)))...)
	}
	return frames
}

var sweepLengths = []int{1, 2, 4, 8, 16, 32, 64, 128, 256, 512}

// sweepFrames makes frames of about 2048 pixels whose runs have the given mean
// length. They vary by a half either way, so that no predictor can learn them.
func sweepFrames(length int) (frames []*image.NRGBA) {
	random := rand.New(rand.NewPCG(uint64(length), 0))
	width := max(96, 3*length/2)
	for range 200 {
		var runs []image.Rectangle
		at := image.Point{}
		for pixels := 0; pixels < 2048; {
			n := length - length/2 + random.IntN(length/2*2+1)
			if at.X+n > width {
				at = image.Pt(0, at.Y+1)
			}
			runs = append(runs, image.Rect(0, 0, n, 1).Add(at))
			at.X += n + 1 + random.IntN(3)
			pixels += n
		}
		frame := image.NewNRGBA(image.Rect(0, 0, width, at.Y+1))
		for _, run := range runs {
			draw.Draw(frame, run, image.NewUniform(paletteColor(uint8(random.Uint32()))), image.Point{}, draw.Src)
		}
		frames = append(frames, trim(frame, 1))
	}
	return frames
}
