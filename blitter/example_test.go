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
