package tiled

import (
	"fmt"
	"image"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
)

func sized(side, cell int, inside ...string) string {
	return fmt.Sprintf(`<map orientation="orthogonal" width="%d" height="%[1]d" tilewidth="%d" tileheight="%[2]d">%s</map>`, side, cell, strings.Join(inside, ""))
}

func TestRefusals(t *testing.T) {
	repeating := func(file string, n int) (layers string) {
		for i := range n {
			layers += fmt.Sprintf(`<imagelayer offsetx="0" offsety="%d" repeatx="1" repeaty="1"><image source=%q/></imagelayer>`, i%2, file)
		}
		return layers
	}
	many := func(n int, object string) string {
		return "<objectgroup>" + strings.Repeat(object, n) + "</objectgroup>"
	}
	for want, c := range map[string]struct {
		text string
		walk bool
	}{
		"65536x65536 pixels is over the limit of 256 megapixels": {text: sized(4096, 16)},
		"too large to walk in: it takes 4096x4096 cells":         {text: sized(4096, 16), walk: true},
		"limit of 2097152 blocks":                                {text: sized(2000, 32), walk: true},
		"cells of 9999x9999 are over the limit":                  {text: sized(1, 9999)},
		"reach over the limit of 524288":                         {text: square(plain, layer(`offsetx="16000000"`, 1))},
		"cells or layers reach over":                             {text: tmx("orthogonal", 4096, 4096, `infinite="1"`, plain, chunks(image.Pt(1<<23, 0)))},
		"map.tmx:2: the map is too large to draw: with this":     {text: square(plain, objects("", `gid="1" y="50" width="900000" height="900000"`))},
		"counting every layer":                                   {text: sized(1000, 16, repeating("plain.png", 7))},
		"different stacks":                                       {text: sized(1000, 16, repeating("odd.png", 1), repeating("spaced.png", 1))},
		"collision shapes are too many":                          {text: sized(300, 32, many(99, `<object type="solid" width="9600" height="9600"/>`)), walk: true},
		"nowhere to stand":                                       {text: sized(1, 1), walk: true},
		"art.bmp: this kind of image is not supported":           {text: square(`<imagelayer><image source="art.bmp"/></imagelayer>`)},
		"map.tmx:1: cut.png: png: invalid format":                {text: square(`<imagelayer><image source="cut.png"/></imagelayer>`)},
		"map.tmx:1: source: gone.png: file does not exist":       {text: square(sheet("gone.png", 16, 16, "", ""), layer("", 2))},
		"map.tmx:1: source: gone.tsx: file does not exist":       {text: square(`<tileset firstgid="1" source="gone.tsx"/>`, objects("", `gid="3" y="9"`)), walk: true},
		`layer "roof": a blend mode works only on the ground`:    {text: square(plain, layer(`name="roof" mode="multiply"`, 1)), walk: true},
	} {
		files := folder(c.text)
		files["art.bmp"], files["cut.png"] = &fstest.MapFile{Data: []byte("P6 and so on")}, &fstest.MapFile{Data: files["plain.png"].Data[:200]}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		m, err := openFS(files, "map.tmx")
		if err == nil && c.walk {
			_, err = m.Level()
		} else if err == nil {
			_, err = m.Still(false)
		}
		runtime.ReadMemStats(&after)
		spent := (after.TotalAlloc - before.TotalAlloc) >> 20
		if err == nil || !strings.HasPrefix(err.Error(), "map.tmx:") || !strings.Contains(err.Error(), want) || spent > 200 {
			t.Errorf("allocated %d MiB and said %v, want %q", spent, err, want)
		}
	}
}

// Tiled 1.8 cannot draw these, so they are compared with maps that it can.
func TestFeaturesOfLaterVersions(t *testing.T) {
	single := func(attributes, tile string) string {
		return `<tileset firstgid="1" tilewidth="64" tileheight="32" ` + attributes + `><tile id="0" ` + tile + `><image source="plain.png"/></tile></tileset>`
	}
	for name, pair := range map[string][2]string{
		"part of an image": {square(single("", `x="16" y="16" width="16" height="16"`), layer("", flips(1)...)), square(plain, layer("", flips(6)...))},
		"sized to the grid": {square(single(`tilerendersize="grid"`, ""), layer("", only(0, 1)...)),
			square(single("", ""), objects("", `gid="1" x="16" y="16" width="16" height="16"`))},
		"keeping its proportions": {square(single(`tilerendersize="grid" fillmode="preserve-aspect-fit"`, ""), layer("", only(0, 1)...)),
			square(single("", ""), objects("", `gid="1" x="16" y="12" width="16" height="8"`))},
	} {
		got, want := must(open(t, folder(pair[0])).Still(false)), must(open(t, folder(pair[1])).Still(false))
		if _, over := difference(photograph(sceneOf(got), 0), photograph(sceneOf(want), 0), 0); over > 0 || len(sceneOf(got).Tiles) < 3 {
			t.Errorf("%s: %d pixels differ", name, over)
		}
	}
}

func FuzzDraw(f *testing.F) {
	for _, feature := range features() {
		f.Add(feature.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := openFS(folder(text), "map.tmx")
		if err != nil || int64(m.tiles.Canvas().Dx())*int64(m.tiles.Canvas().Dy()) > 1<<14 {
			return
		}
		footing, err := m.tiles.PlainGrid()
		if err != nil {
			return
		}
		if grid, _, err := m.tiles.Collision(footing); err == nil && grid == nil {
			t.Error("there is no grid")
		}
		if p, err := m.tiles.Painter(footing); err == nil && p.Pixels() < 1<<18 {
			if s, err := p.Scene(nil, nil); err == nil && s.Bounds.Size() != m.tiles.Canvas().Size().Mul(footing.Zoom) {
				t.Errorf("the scene is %v, for a canvas of %v", s.Bounds, m.tiles.Canvas())
			}
		}
	})
}
