package picture

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/rleasm"
)

// noise is a Source whose frames all differ, with holes and soft pixels.
type noise struct{}

func (noise) Paint(dst *image.NRGBA, frame int) {
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y++ {
		for x := dst.Rect.Min.X; x < dst.Rect.Max.X; x++ {
			if n := uint32(x*31+y*977+frame*7919) * 2654435761; n>>30 != 0 {
				dst.SetNRGBA(x, y, color.NRGBA{uint8(n >> 8), uint8(n >> 16), uint8(frame), uint8(n>>24) * 4})
			}
		}
	}
}

func sized(budget int) *Cache {
	c := new(Cache)
	c.Resize(budget)
	return c
}

func TestHeldPicturesLastAndTheRestAreMadeAgain(t *testing.T) {
	const pictures = 300
	for _, budget := range []int{0, 40 << 10, 1 << 20} {
		c, keys, random := sized(budget), NewKeys(pictures), rand.New(rand.NewPCG(1, uint64(budget)))
		for range 400 {
			held := map[int][]uint16{}
			for range random.IntN(40) {
				id := random.IntN(pictures)
				pixels, found := c.Pixels(keys+Key(id), 1+id*id%3000)
				if _, again := held[id]; again && !found {
					t.Fatalf("budget %d: picture %d was lost while it was held", budget, id)
				}
				for i := 0; i < len(pixels) && !found; i++ {
					pixels[i] = uint16(id)
				}
				held[id] = pixels
			}
			for id, pixels := range held {
				if slices.Min(pixels) != uint16(id) || slices.Max(pixels) != uint16(id) {
					t.Fatalf("budget %d: picture %d was overwritten", budget, id)
				}
			}
			[]func(){c.Mark, c.Unmark, c.Clear, c.Clear, c.Release}[min(random.IntN(20), 4)]()
		}
		if c.Size() > max(budget, 16<<10) {
			t.Errorf("a budget of %d takes %d bytes", budget, c.Size())
		}
	}
}

func TestWhatIsInUseStaysWithoutAllocating(t *testing.T) {
	c, hot := sized(256<<10), NewKeys(20)
	frame := func() (missed int) {
		c.Release()
		for key := hot; key < hot+20; key++ {
			if _, found := c.Pixels(key, 1000); !found {
				missed++
			}
		}
		c.Pixels(NewKeys(1), 3000)
		return missed
	}
	frame()
	missed := 0
	if n := testing.AllocsPerRun(500, func() { missed += frame() }); n != 0 || missed != 0 || c.Made() < 10*int64(c.Size()) {
		t.Errorf("%v allocations a frame and %d misses, while %d bytes went through", n, missed, c.Made())
	}
}

func TestSpritesInTheSameMemoryDiffer(t *testing.T) {
	c, seen := sized(0), map[rleasm.Sprite]bool{}
	sprite, _ := rleasm.Encode(image.NewGray(image.Rect(0, 0, 30, 30)))
	for range 100 {
		c.Release()
		copied := c.Add(NewKeys(1), Placed{Sprite: sprite}).Sprite
		if seen[copied] {
			t.Fatal("two pictures have equal sprites")
		}
		seen[copied] = true
	}
}

func TestACacheKeepsToItsBlock(t *testing.T) {
	block := make([]uint64, 16<<10)
	c := NewCache(block)
	c.Resize(64 << 10)
	for range 100 {
		c.Release()
		pixels, _ := c.Pixels(NewKeys(1), 1000)
		pixels[999] = 1
	}
	if slices.Max(block[:8<<10]) == 0 || slices.Max(block[8<<10:]) != 0 {
		t.Error("it should use the first half of the block, and only that")
	}
}

func TestTheSideCachePushesNothingOut(t *testing.T) {
	block := make([]uint64, 8<<20/8)
	c, kept := NewCache(block), NewKeys(1)
	c.Resize(7 << 20)
	pixels, _ := c.Pixels(kept, 1000)
	pixels[999] = 7
	for range 10_000 {
		pixels, _ := c.Side().Pixels(NewKeys(1), 1000)
		pixels[999] = 1
	}
	if pixels, found := c.Pixels(kept, 1000); !found || pixels[999] != 7 {
		t.Error("a picture was lost")
	}
	if slices.Max(block[7<<20/8:]) == 0 {
		t.Error("the side cache should be in the block")
	}
}

func TestAMadeFrameEqualsTheEncodedImage(t *testing.T) {
	for _, part := range []image.Rectangle{image.Rect(-3, -9, 4, 2), image.Rect(5, 5, 6, 6), image.Rect(-200, -300, 170, 10)} {
		img := image.NewNRGBA(part)
		noise{}.Paint(img, 3)
		want, _ := rleasm.Encode(img)
		c, key := new(Cache), NewKeys(1)
		c.Make(key, noise{}, 3, part, true)
		got, found := c.Frame(key)
		if !found || got.Offset != part.Min || !got.Behind || !slices.Equal(got.Sprite.Image().Pix, want.Image().Pix) {
			t.Errorf("%v: got %+v", part, got)
		}
		if ink := Ink(noise{}, 3, part); !ink.Eq(want.Ink().Add(part.Min)) {
			t.Errorf("%v: the ink is %v, but the sprite's is %v", part, ink, want.Ink().Add(part.Min))
		}
	}
}

func TestForgottenPicturesGiveUpTheirRoomButLastWhileHeld(t *testing.T) {
	const count, words = 20, 1000
	c, old, kept := sized(100<<10), NewKeys(count), NewKeys(count)
	var held []uint16
	for i := range Key(count) {
		c.Pixels(kept+i, words)
		held, _ = c.Pixels(old+i+Brief*(i%2), words)
	}
	held[0] = 7
	c.Forget(old, count)
	for i := range Key(count) {
		if c.Words(old+i+Brief*(i%2)) != nil {
			t.Errorf("picture %d is not forgotten", i)
		}
		pixels, _ := c.Pixels(NewKeys(1), words)
		clear(pixels)
	}
	if held[0] != 7 {
		t.Error("a held picture was overwritten")
	}
	for range count { // together with those forgotten, they would not fit
		c.Release()
		for i := range Key(count) {
			if c.Words(kept+i) == nil {
				t.Fatalf("picture %d was dropped", i)
			}
		}
		c.Pixels(NewKeys(1)+Fleeting, words)
	}
}

func TestClearSparesWhatWasMarkedAndIsLeft(t *testing.T) {
	const count, words = 20, 1000
	for later, least := range map[int]int{10: count, 40: 1, 200: 0} {
		c, marked, others := sized(100<<10), NewKeys(count), NewKeys(later)
		add := func(first Key, count int) (found int) {
			for i := range Key(count) {
				if _, there := c.Pixels(first+i, words); there {
					found++
				}
			}
			return found
		}
		add(marked, count)
		c.Mark()
		for i := range Key(later) {
			add(others+i, 1)
			c.Release()
		}
		c.Clear()
		if left := add(marked, count); left < least || later > 10 && left == count || add(others, later) != 0 {
			t.Errorf("after %d more pictures, %d of those marked are left, or some of the others", later, left)
		}
	}
}
