package blitter

import (
	"image"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

const (
	widest, tallest = 80, 9
	arenaLength     = 2 * widest * tallest // pixels
)

// arguments makes those of one call from a seed, each from the whole range of its type.
type arguments struct {
	*rand.Rand
	// aliased makes every surface and grid a view of the first. Otherwise each later one is a copy of that view.
	aliased bool
	least   int // side of a surface
	pixels  []uint16
	levels  []uint8
	wide    []uint32
	size    image.Point     // of the last surface
	format  framebuf.Format // of the last target
}

func noise[T uint8 | uint16 | uint32](a *arguments, n int) []T {
	values := make([]T, n)
	for i := range values {
		values[i] = T(a.Uint32())
	}
	return values
}

func view[T uint8 | uint16](a *arguments, arena *[]T, length int) []T {
	start := a.IntN(widest)
	if *arena == nil {
		*arena = noise[T](a, length)
	} else if !a.aliased {
		return slices.Clone((*arena)[start:])
	}
	return (*arena)[start:]
}

func (a *arguments) coordinate(near int) int {
	if a.IntN(20) == 0 {
		return []int{math.MinInt, math.MinInt + 9, math.MinInt32, math.MaxInt32, math.MaxInt - 9, math.MaxInt}[a.IntN(6)]
	}
	return a.IntN(2*near+1) - near
}

func (a *arguments) point() image.Point { return image.Pt(a.coordinate(20), a.coordinate(3)) }

func (a *arguments) byte() uint8 { return uint8(a.IntN(1 << (4 + a.IntN(5)))) }

// value returns an argument. Slices are always long enough, since a short one is a programmer's error.
func (a *arguments) value(t *testing.T, kind reflect.Type) reflect.Value {
	r := image.Rect(0, 0, max(a.least, a.IntN(widest)), max(a.least, a.IntN(tallest))).Sub(image.Pt(a.IntN(9), a.IntN(3)))
	stride, v := r.Dx()+a.IntN(3), reflect.New(kind)
	switch p := v.Interface().(type) {
	case **framebuf.Surface:
		*p = &framebuf.Surface{Pix: view(a, &a.pixels, arenaLength), Stride: stride, Rect: r}
		a.size = r.Size()
	case *framebuf.Target:
		a.format = framebuf.Format(a.IntN(3))
		*p = framebuf.Target{Format: a.format, Pix: view(a, &a.levels, 4*arenaLength), Stride: 4 * stride, Rect: r}
	case *Item:
		*p = a.item(t)
	case *[]Item:
		for range a.IntN(4) {
			*p = append(*p, a.item(t))
		}
	case **rleasm.Scaler:
		*p = rleasm.NewScaler(a.size, image.Pt(1+a.IntN(widest), 1+a.IntN(tallest)), []float64{1, 0.5 + a.Float64()}[a.IntN(2)])
	case **image.RGBA:
		*p = &image.RGBA{Pix: view(a, &a.levels, 4*arenaLength), Stride: 4 * stride, Rect: r}
		a.format = framebuf.RGBA8888
	case **image.Paletted:
		*p = &image.Paletted{Pix: noise[uint8](a, arenaLength), Stride: stride, Rect: r}
	case **[256]framebuf.Color:
		*p = new([256]framebuf.Color)
		for i := range *p {
			(*p)[i] = framebuf.Color(a.Uint32())
		}
	case *rleasm.Sprite:
		img := &image.NRGBA{Pix: noise[uint8](a, 4*arenaLength), Stride: 4 * stride, Rect: r}
		for i := 3; i < len(img.Pix); i += 4 {
			img.Pix[i] = []uint8{0, 255, img.Pix[i]}[i/4/(1+stride%23)%3]
		}
		var err error
		if *p, err = rleasm.EncodeWith(img, rleasm.Options{Format: a.format}); err != nil {
			t.Fatal(err)
		}
	case *Style:
		*p = Style{Mode(a.byte() >> a.IntN(4)), a.byte(), NewTint(a.byte(), a.byte(), a.byte()), framebuf.Color(a.Uint32())}
		if a.IntN(2) == 0 {
			p.Tint = Tint{}
		}
	case *image.Point:
		*p = a.point()
	case *image.Rectangle:
		*p = image.Rectangle{Min: a.point(), Max: a.point().Add(r.Max)}
	case *framebuf.Color:
		*p = framebuf.Color(a.Uint32())
	case *uint8:
		*p = a.byte()
	case *uint:
		*p = a.Uint() >> (a.IntN(2) * 55)
	case *int: // a stride
		*p = widest + a.IntN(9)
	case *[]uint8:
		*p = noise[uint8](a, arenaLength)
	case *[]uint32:
		a.wide = noise[uint32](a, arenaLength)
		*p = a.wide
	default:
		t.Fatalf("teach this test to make a %v", kind)
	}
	return v.Elem()
}

func argument[T rleasm.Sprite | Style | image.Rectangle](t *testing.T, a *arguments) T {
	return a.value(t, reflect.TypeFor[T]()).Interface().(T)
}

func (a *arguments) item(t *testing.T) Item {
	item := Item{Sprite: argument[rleasm.Sprite](t, a), At: a.point(), Style: argument[Style](t, a)}
	if a.IntN(2) == 0 {
		item.Flip, item.Scale = Flip(a.byte()), a.byte()>>a.IntN(8)
	}
	if a.IntN(4) == 0 {
		item.Source = argument[image.Rectangle](t, a)
	}
	return item
}

// call runs a method on the arguments of a seed, and returns all that it could have written.
func call(t *testing.T, method reflect.Value, seed uint64, aliased bool) *arguments {
	a := &arguments{Rand: rand.New(rand.NewPCG(seed, 1)), aliased: aliased}
	if slices.Contains(slices.Collect(method.Type().Ins()), reflect.TypeFor[*rleasm.Scaler]()) {
		a.least = 1 // there is no scaler for an empty picture
	}
	var in []reflect.Value
	for kind := range method.Type().Ins() {
		in = append(in, a.value(t, kind))
	}
	method.Call(in)
	return a
}

// The methods are found by reflection, so a new one is tested without being listed.
// The go kernel on sources of their own is the definition; rleasm's tests hold it to the formulas.
func TestEveryCallIsTheSameOnEveryKernel(t *testing.T) {
	plain, err := New("go")
	if err != nil {
		t.Fatal(err)
	}
	eachKernel(t, func(t *testing.T, b *Blitter) {
		for method := range reflect.TypeOf(b).Methods() {
			if method.Name == "Kernel" || method.Name == "SetThreads" || strings.HasSuffix(method.Name, "Code") {
				continue
			}
			for seed := range uint64(300) {
				want := call(t, reflect.ValueOf(plain).Method(method.Index), seed, false)
				got := call(t, reflect.ValueOf(b).Method(method.Index), seed, seed%2 == 0)
				if !slices.Equal(got.pixels, want.pixels) || !slices.Equal(got.levels, want.levels) || !slices.Equal(got.wide, want.wide) {
					t.Errorf("%s differs with seed %d", method.Name, seed)
					break
				}
			}
		}
	})
}
