package bench_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"log"
	"slices"

	"github.com/sapper-engine/sapper/bench"
	"github.com/sapper-engine/sapper/framebuf"
)

// A blitter of your own joins the run from your own module. This one tests the alpha of every pixel.
func ExampleContender() {
	mine := bench.Contender{Name: "mine", Bitmaps: true, Load: func(job bench.Job) (bench.Drawer, error) {
		if job.Mode != "copy" || job.Screen.Format != framebuf.XRGB8888 {
			return bench.Drawer{}, errors.ErrUnsupported
		}
		frames := make([]image.NRGBA, len(job.Frames))
		for i, f := range job.Frames {
			frames[i] = image.NRGBA{Pix: slices.Clone(f.Pix), Stride: f.Stride, Rect: f.Rect} // a cold job repeats frames
		}
		return bench.Drawer{Draw: func(draws []bench.Draw) {
			for _, d := range draws {
				frame, at := &frames[d.Frame], d.At()
				seen := frame.Rect.Add(at).Intersect(job.Screen.Rect)
				for y := seen.Min.Y; y < seen.Max.Y; y++ {
					for x := seen.Min.X; x < seen.Max.X; x++ {
						if c := frame.NRGBAAt(x-at.X, y-at.Y); c.A != 0 {
							copy(job.Screen.Pix[job.Screen.Offset(x, y):], []byte{c.B, c.G, c.R})
						}
					}
				}
			}
		}}, nil
	}}

	art, err := bench.LoadSets("", image.Point{}) // or a PNG, a folder, or NewSet
	if err != nil {
		log.Fatal(err)
	}
	report, err := bench.Run(context.Background(), bench.Options{
		Art: art, Contenders: []bench.Contender{mine}, // add peer.All's to race the C libraries too
		Sets: []string{"layers"}, Modes: []string{"copy"}, Caches: []string{"hot"}, Formats: []string{"xrgb8888"}, Kernels: []string{"go"}, Quick: true,
	})
	if err != nil {
		log.Fatal(err) // such as a wrong picture
	}
	for _, r := range report.Results { // or report.WriteText(os.Stdout)
		fmt.Println(r.Impl, "is a", r.Kind)
	}
	// Output:
	// go is a kernel
	// draw is a variant
	// mine is a peer
	// image/draw is a peer
	// reference is a reference
	// memcpy is a limit
}
