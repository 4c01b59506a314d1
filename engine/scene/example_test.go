package scene_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"log"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// A builder takes ground and scenery in any order, and sorts the scenery from back to front.
func Example() {
	img := image.NewNRGBA(image.Rect(0, 0, 10, 40))
	draw.Draw(img, img.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
	sprite, err := rleasm.Encode(img)
	if err != nil {
		log.Fatal(err)
	}
	grass, post := scene.StillTile(framebuf.New(64, 32)), scene.StillArt(sprite)

	b := scene.NewBuilder(scene.IsometricBlock)
	for _, block := range []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		b.Base(block, grass)
	}
	for _, foot := range []image.Point{{100, 60}, {20, 45}} {
		b.Static(scene.Placement{Art: post, Anchor: foot, Offset: image.Pt(-5, -40), Band: scene.Upright})
	}
	level, err := b.Build()
	if err != nil {
		log.Fatal(err)
	}

	fmt.Println("the map covers", level.Bounds)
	for _, static := range level.Statics {
		fmt.Println("a post on the base line", static.Key.Base, "covers", static.Bounds)
	}
	// Output:
	// the map covers (0,0)-(128,64)
	// a post on the base line 45 covers (15,5)-(25,45)
	// a post on the base line 60 covers (95,20)-(105,60)
}

// The band decides first, and then how far down the map a thing stands.
func ExampleKey_Compare() {
	hero := scene.Key{Band: scene.Upright, Base: 100}
	rug, tree := scene.Key{Band: scene.Flat, Base: 120}, scene.Key{Band: scene.Upright, Base: 120}
	fmt.Println("the rug is over the hero:", rug.Compare(hero) > 0)
	fmt.Println("the tree is over the hero:", tree.Compare(hero) > 0)
	// Output:
	// the rug is over the hero: false
	// the tree is over the hero: true
}
