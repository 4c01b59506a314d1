package blitter_test

import (
	"fmt"
	"image"
	"image/color"
	"log"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

func Example() {
	// Any image.Image will do, such as a decoded PNG.
	spark := image.NewNRGBA(image.Rect(0, 0, 3, 1))
	spark.Set(0, 0, color.NRGBA{255, 132, 0, 255})
	spark.Set(2, 0, color.NRGBA{255, 132, 0, 128})
	sprite, err := rleasm.Encode(spark)
	if err != nil {
		log.Fatal(err)
	}

	b, err := blitter.New("") // the best kernel for this CPU
	if err != nil {
		log.Fatal(err)
	}
	screen := framebuf.New(320, 200)
	b.Fill(screen, screen.Rect, framebuf.RGB(0, 0, 255))
	b.Sprite(screen, sprite, image.Pt(10, 10))
	b.Draw(screen, sprite, image.Pt(318, 10), blitter.Style{Mode: blitter.Add}) // clipped

	for _, x := range []int{10, 11, 12, 318} {
		fmt.Println(screen.Pixel(x, 10).RGB())
	}
	// Output:
	// 255 134 0
	// 0 0 255
	// 123 65 123
	// 255 134 255
}

func ExampleBlitter_DrawRGBA() {
	spark := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	spark.Set(0, 0, color.NRGBA{255, 132, 0, 128})
	dst := image.NewRGBA(image.Rect(0, 0, 320, 200))

	sprite, _ := rleasm.EncodeRGBA(spark) // fails only for a side above 4,096
	b, _ := blitter.New("")               // fails only for a kernel's name
	b.DrawRGBA(dst, sprite, image.Pt(10, 10), blitter.Style{})

	fmt.Println(dst.At(10, 10))
	// Output: {128 66 0 128}
}

func ExampleBlitter_Batch() {
	arrow := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	arrow.Set(0, 0, color.White)
	sprite, err := rleasm.EncodeWith(arrow, rleasm.Options{Format: framebuf.XRGB8888})
	if err != nil {
		log.Fatal(err)
	}
	b, err := blitter.New("")
	if err != nil {
		log.Fatal(err)
	}

	screen := framebuf.NewTarget(framebuf.XRGB8888, 8, 1)
	b.Batch(screen, []blitter.Item{
		{Sprite: sprite},
		{Sprite: sprite, At: image.Pt(2, 0), Flip: blitter.FlipX},
		{Sprite: sprite, At: image.Pt(5, 0), Scale: 2, Style: blitter.Style{Mode: blitter.Alpha, Alpha: 100}},
	})

	for x := range 8 {
		fmt.Print(screen.RGBAAt(x, 0).G, " ")
	}
	// Output: 255 0 0 255 0 100 100 0
}
