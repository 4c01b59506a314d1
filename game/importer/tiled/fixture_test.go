package tiled

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io/fs"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/image/bmp"

	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/internal/foreign"
	"github.com/sapper-engine/sapper/game/level"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// noise returns a PNG in which any pixel out of place shows. alpha gives that of each pixel.
func noise(w, h int, alpha func(x, y int) uint8) *fstest.MapFile {
	random, img := rand.New(rand.NewPCG(uint64(w), uint64(h))), image.NewNRGBA(image.Rect(0, 0, w, h))
	for at := range foreign.Points(img.Rect) {
		c := color.NRGBA{uint8(random.Uint32()), uint8(random.Uint32()), uint8(random.Uint32()), alpha(at.X, at.Y)}
		if random.IntN(8) == 0 {
			c.R, c.G, c.B = 255, 0, 255
		}
		img.SetNRGBA(at.X, at.Y, c)
	}
	var file bytes.Buffer
	must(0, png.Encode(&file, img))
	return &fstest.MapFile{Data: file.Bytes()}
}

var art = sync.OnceValue(func() fstest.MapFS {
	opaque := func(int, int) uint8 { return 255 }
	soft := func(x, y int) uint8 { return [...]uint8{0, 255, 255, 128, 40}[(x/3+y/2)%5] }
	diamond := func(x, y int) uint8 {
		if dx, dy := 2*(x%64)-63, 2*(y%32)-31; max(dx, -dx)+2*max(dy, -dy) < 64 {
			return 255
		}
		return 0
	}
	var photo bytes.Buffer
	must(0, jpeg.Encode(&photo, &image.Gray{Pix: bytes.Repeat([]byte{90}, 24*24), Stride: 24, Rect: image.Rect(0, 0, 24, 24)}, nil))
	var bitmap bytes.Buffer
	must(0, bmp.Encode(&bitmap, must(png.Decode(bytes.NewReader(noise(64, 32, opaque).Data)))))
	return fstest.MapFS{
		"plain.bmp": {Data: bitmap.Bytes()},
		"plain.png": noise(64, 32, opaque), "soft.png": noise(96, 80, soft), "spaced.png": noise(62, 43, opaque),
		"diamonds.png": noise(128, 64, diamond), "odd.png": noise(21, 35, soft), "photo.jpg": {Data: photo.Bytes()},
	}
})

// sheet is a tileset whose first id is 1.
func sheet(file string, w, h int, attributes, inside string) string {
	return fmt.Sprintf(`<tileset firstgid="1" name="a" tilewidth="%d" tileheight="%d" %s><image source=%q/>%s</tileset>`, w, h, attributes, file, inside)
}

func numbered(first int, tileset string) string {
	return strings.Replace(tileset, `firstgid="1"`, fmt.Sprintf(`firstgid="%d"`, first), 1)
}

var (
	plain    = sheet("plain.png", 16, 16, "", "")
	diamonds = sheet("diamonds.png", 64, 32, "", "")
	tall     = sheet("soft.png", 24, 40, "", "")
)

// A test map has 6x5 cells.
const columns, rows = 6, 5

func tmx(orientation string, w, h int, attributes string, inside ...string) string {
	return fmt.Sprintf(`<map version="1.8" orientation=%q width="%d" height="%d" tilewidth="%d" tileheight="%d" %s>%s</map>`,
		orientation, columns, rows, w, h, attributes, strings.Join(inside, "\n"))
}

func square(inside ...string) string { return tmx("orthogonal", 16, 16, "", inside...) }

// cycle repeats some ids as the CSV of n cells.
func cycle(n int, ids ...uint32) string {
	cells := make([]string, n)
	for i := range cells {
		cells[i] = fmt.Sprint(ids[i%len(ids)])
	}
	return strings.Join(cells, ",")
}

func layer(attributes string, ids ...uint32) string {
	return fmt.Sprintf(`<layer width="%d" height="%d" %s><data encoding="csv">%s</data></layer>`, columns, rows, attributes, cycle(columns*rows, ids...))
}

func chunks(corners ...image.Point) string {
	text := `<layer width="6" height="5"><data encoding="csv">`
	for _, at := range corners {
		text += fmt.Sprintf(`<chunk x="%d" y="%d" width="4" height="4">%s</chunk>`, at.X, at.Y, cycle(16, 1, 2, 0, 3, 4))
	}
	return text + "</data></layer>"
}

func objects(attributes string, each ...string) string {
	text := "<objectgroup " + attributes + ">"
	for i, object := range each {
		head, inside, _ := strings.Cut(object, ">")
		text += fmt.Sprintf(`<object id="%d" %s>%s</object>`, i+1, head, inside)
	}
	return text + "</objectgroup>"
}

// flips is a tile in all eight, then with the bit that only hexagonal maps use, and two gaps.
func flips(id uint32) (ids []uint32) {
	for flip := range uint32(8) {
		ids = append(ids, flip<<29|id)
	}
	return append(ids, 1<<28|id, 0, 0)
}

func animated(id int, frames ...int) string {
	text := fmt.Sprintf(`<tile id="%d"><animation>`, id)
	for i := 0; i < len(frames); i += 2 {
		text += fmt.Sprintf(`<frame tileid="%d" duration="%d"/>`, frames[i], frames[i+1])
	}
	return text + "</animation></tile>"
}

func folder(text string) fstest.MapFS {
	files := fstest.MapFS{"map.tmx": {Data: []byte(text)}}
	for name, file := range art() {
		files[name] = file
	}
	return files
}

func open(t testing.TB, fsys fs.FS) *Map {
	t.Helper()
	m, err := openFS(fsys, "map.tmx")
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func photograph(s *scene.Scene, millis int) *framebuf.Surface {
	r := must(render.NewCached(render.Options{Viewport: image.Pt(320, 200)}))
	must(0, r.Load(s))
	return must(render.Picture(r, s.Bounds, scene.Frame{Time: time.Duration(millis) * time.Millisecond}))
}

// difference returns the greatest in any channel, out of 255, and how many
// pixels differ by more than the tolerance. Transparency counts as black.
func difference(a, b image.Image, tolerance int) (worst, over int) {
	for at := range foreign.Points(a.Bounds()) {
		r1, g1, b1, _ := a.At(at.X, at.Y).RGBA()
		r2, g2, b2, _ := b.At(at.X, at.Y).RGBA()
		gap := 0
		for _, pair := range [...][2]uint32{{r1, r2}, {g1, g2}, {b1, b2}} {
			gap = max(gap, int(max(pair[0], pair[1])>>8-min(pair[0], pair[1])>>8))
		}
		if gap > tolerance {
			over++
		} else {
			worst = max(worst, gap)
		}
	}
	return worst, over
}

func sceneOf(l *level.Level) *scene.Scene { return l.Views[l.FirstView()].Scene }

func openFS(fsys fs.FS, name string) (*Map, error) { return (&Map{fsys: fsys, name: name}).read() }
