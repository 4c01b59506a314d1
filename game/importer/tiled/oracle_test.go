package tiled

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/scene"
)

// Tolerances are out of 255. Rounding to five bits gives 4, and Qt's own rounding in blends the rest.
const (
	tolerance       = 7
	spriteTolerance = 20 // where the renderer blends, in five bits and 32 steps
)

// examples is where Debian's package puts Tiled's own maps.
const examples = "/usr/share/doc/tiled/examples"

func rasterize(t *testing.T, file string, flags ...string) image.Image {
	t.Helper()
	if _, err := exec.LookPath("tmxrasterizer"); err != nil {
		t.Skip("tmxrasterizer, which draws the expected pictures, is not installed: run scripts/need tiled")
	}
	dir := t.TempDir()
	out := filepath.Join(dir, "out.png")
	cmd := exec.CommandContext(t.Context(), "tmxrasterizer", append(flags, "--no-smoothing", file, out)...)
	cmd.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "XDG_RUNTIME_DIR="+dir)
	if said, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("tmxrasterizer: %v: %s", err, said)
	}
	return must(png.Decode(bytes.NewReader(must(os.ReadFile(out)))))
}

// compare allows some pixels in a thousand to come from a neighbouring one of a tile.
func compare(t *testing.T, s *scene.Scene, millis int, want image.Image, strays int) {
	t.Helper()
	got := photograph(s, millis)
	if got.Rect != want.Bounds() {
		t.Fatalf("the picture is %v, and tmxrasterizer's %v", got.Rect, want.Bounds())
	}
	tolerance := tolerance
	if len(s.Statics) > 0 {
		tolerance = spriteTolerance
	}
	worst, over := difference(got, want, tolerance)
	t.Logf("worst %d; %d of %d pixels over", worst, over, got.Rect.Dx()*got.Rect.Dy())
	if int64(over)*1000 > int64(strays)*int64(got.Rect.Dx()*got.Rect.Dy()) {
		t.Errorf("%d of %d pixels differ by more than %d", over, got.Rect.Dx()*got.Rect.Dy(), tolerance)
	}
}

type feature struct {
	text           string
	millis, strays int
}

func features() map[string]feature {
	const collection = `<tileset firstgid="1" name="c" tilewidth="64" tileheight="35" columns="0"><tileoffset x="-2" y="3"/>
		<tile id="0"><image source="odd.png"/></tile><tile id="5"><image source="plain.png"/></tile></tileset>`
	ground, over := layer("", 1, 2, 3, 4, 5, 6, 7), numbered(101, sheet("soft.png", 16, 16, "", ""))
	clocks := sheet("soft.png", 16, 16, "", animated(0, 4, 100, 5, 250)+animated(1, 6, 350, 7, 350)+animated(2, 8, 37, 9, 94, 10, 66)+animated(3, 11, 50, 12, 0, 13, 50))
	clockwork := square(clocks, layer("", 1, 2, 3, 4, 20), layer("", 2, 3, 1, 0), layer(`offsetx="5"`, 3, 1<<31|1, 20), objects("", `gid="1" x="20" y="30"`))
	things := []string{`gid="1" x="10" y="60"`, `gid="2147483650" x="20" y="50"`, `gid="1073741827" x="30.4" y="55.6"`,
		`gid="3221225476" x="60" y="46"`, `gid="5" x="50" y="70" visible="0"`, `gid="6" x="-9" y="20"`}
	all := map[string]feature{
		"orthogonal":           {text: square(plain, ground)},
		"flips":                {text: square(plain, layer("", flips(2)...))},
		"flips of tall tiles":  {text: square(tall, layer("", flips(2)...))},
		"tile offset":          {text: square(sheet("soft.png", 24, 40, "", `<tileoffset x="-5" y="7"/>`), layer("", flips(3)...))},
		"small tiles":          {text: tmx("orthogonal", 21, 19, "", plain, layer("", flips(1)...))},
		"large cells":          {text: tmx("orthogonal", 150, 96, "", sheet("soft.png", 96, 80, "", ""), layer("", flips(1)...))},
		"margin and spacing":   {text: square(sheet("spaced.png", 16, 16, `margin="2" spacing="3"`, ""), layer("", 1, 2, 3, 4, 5, 6, 0))},
		"colour key":           {text: square(plain, `<tileset firstgid="101" name="k" tilewidth="16" tileheight="16"><image source="spaced.png" trans="ff00ff"/></tileset>`, ground, layer("", 101, 102))},
		"collection":           {text: square(collection, layer("", append(flips(1), 6, 0, 0, 1<<29|6)...))},
		"opacity":              {text: square(plain, over, ground, layer(`opacity="0.37"`, 101, 2, 103), layer(`opacity="0.8"`, 3, 0, 110, 111))},
		"tint":                 {text: square(plain, over, layer(`tintcolor="#ff8040"`, 1, 2), layer(`tintcolor="#c040a0ff"`, 101, 0, 103))},
		"layer offsets":        {text: square(plain, over, ground, layer(`offsetx="7" offsety="-11"`, 101, 0), layer(`offsetx="-3.7" offsety="2.2"`, 0, 0, 102, 1<<31|103))},
		"offsets of a half":    {text: square(plain, layer(`offsetx="2.5" offsety="-3.5"`, 1, 2, 0))},
		"hidden layers":        {text: square(plain, ground, layer(`visible="0" offsetx="9"`, 8), `<group visible="0">`, layer("", 7), `</group>`)},
		"groups":               {text: square(plain, over, ground, `<group offsetx="4" offsety="5" opacity="0.7" tintcolor="#80ffc0"><group offsetx="-9" opacity="0.9">`, layer(`tintcolor="#ffc080"`, 101, 102, 0), `</group></group>`)},
		"image layers":         {text: square(plain, `<imagelayer><image source="photo.jpg"/></imagelayer>`, layer("", 0, 1), `<imagelayer offsetx="30" offsety="-6" opacity="0.6" tintcolor="#ffe080"><image source="spaced.png" trans="ff00ff"/></imagelayer>`)},
		"repeating images":     {text: square(`<imagelayer offsetx="5" offsety="3" repeatx="1" repeaty="1"><image source="spaced.png"/></imagelayer><imagelayer offsetx="0" offsety="9" repeatx="1"><image source="odd.png"/></imagelayer><imagelayer offsetx="-4" repeaty="1"><image source="odd.png"/></imagelayer>`)},
		"animation at 0":       {text: clockwork},
		"animation at 120":     {text: clockwork, millis: 120},
		"animation at 2345":    {text: clockwork, millis: 2345},
		"infinite":             {text: tmx("orthogonal", 16, 16, `infinite="1"`, plain, chunks(image.Pt(-20, -4), image.Pt(4, 16)), chunks(image.Pt(0, 0)))},
		"infinite and empty":   {text: tmx("orthogonal", 16, 16, `infinite="1"`, plain, chunks())},
		"isometric":            {text: tmx("isometric", 64, 32, "", diamonds, layer("", 1, 2, 3, 4, 0))},
		"isometric tall tiles": {text: tmx("isometric", 20, 12, "", sheet("soft.png", 24, 40, "", `<tileoffset x="-2" y="6"/>`), layer("", flips(1)...), layer(`offsety="-8"`, 2, 0, 0))},
		"isometric image":      {text: tmx("isometric", 64, 32, "", diamonds, layer("", 1), `<imagelayer offsetx="30" offsety="6"><image source="soft.png"/></imagelayer>`)},
		"objects":              {text: square(plain, numbered(1001, tall), ground, objects(`offsetx="3" opacity="0.9" tintcolor="#ffc0c0"`, append(things, `gid="1001" x="40" y="50"`)...))},
		"objects by index":     {text: square(tall, objects(`draworder="index"`, things...))},
		"aligned objects":      {text: square(sheet("soft.png", 24, 40, `objectalignment="right"`, `<tileoffset x="3" y="-4"/>`), objects("", things...))},
		"isometric objects":    {text: tmx("isometric", 64, 32, "", tall, objects("", things...))},
		"staggered objects":    {text: tmx("staggered", 32, 32, `staggeraxis="y" staggerindex="odd"`, tall, objects("", things...))},
		"doubled objects":      {text: square(collection, objects("", `gid="1" x="5" y="72" width="42" height="70"`, `gid="2147483649" x="50" y="72" width="63" height="35"`))},
		"quarter turns":        {text: square(tall, objects("", `gid="1" x="5" y="2" rotation="90"`, `gid="2147483650" x="90" y="10" rotation="180"`, `gid="3" x="45" y="75" rotation="-90"`))},
		"stretched objects":    {text: square(collection, objects("", `gid="1" x="5.3" y="72" width="37" height="61.5"`, `gid="3221225478" x="50" y="42" width="41" height="19"`)), strays: 10},
		"turned objects":       {text: square(collection, objects("", `gid="1" x="5" y="42" rotation="33"`, `gid="2147483654" x="50" y="72" width="41" height="19" rotation="-71.5"`)), strays: 10},
		"negative sizes": {text: square(sheet("soft.png", 24, 40, "", `<tileoffset x="3" y="-4"/>`), objects("", `gid="1" x="30" y="50" width="-24" height="40"`,
			`gid="2147483650" x="30" y="9" width="24" height="-40"`, `gid="3" x="90" y="2" width="-48" height="-80"`, `gid="536870916" x="50" y="70" width="-24" height="40" rotation="90"`))},
		"negative sizes, isometric": {text: tmx("isometric", 64, 32, "", tall, objects("", `gid="1" x="30" y="50" width="-24" height="40"`, `gid="2" x="90" y="10" width="24" height="-40"`))},
		"layers of other sizes": {text: square(plain, `<layer width="8" height="7"><data encoding="csv">`+cycle(56, 1, 2, 3)+`</data></layer>`,
			`<layer x="1" y="2" width="2" height="1"><data encoding="csv">7,8</data></layer><layer width="6" height="5"/>`, chunks(image.Pt(4, 4)))},
		"infinite without chunks": {text: tmx("orthogonal", 16, 16, `infinite="1"`, plain, ground)},
		"deleted tiles":           {text: square(plain, ground, layer(`tintcolor="#00ff00"`, 0, 9, 1<<29|99, 0), objects("", `gid="50" x="8" y="40" width="32" height="32"`))},
		"deleted first frame":     {text: square(sheet("plain.png", 16, 16, "", animated(0, 77, 100, 2, 100)), layer("", 2), layer("", 1, 0))},
		"embedded image":          {text: square(`<tileset firstgid="1" tilewidth="64" tileheight="32"><tile id="0"><image format="png"><data encoding="base64">`+base64.StdEncoding.EncodeToString(art()["plain.png"].Data)+`</data></image></tile></tileset>`, layer("", 1, 0, 0, 0))},
		"BMP":                     {text: square(sheet("plain.bmp", 16, 16, "", ""), ground)},
		"unused files":            {text: square(plain, numbered(50, sheet("gone.png", 16, 16, "", "")), `<tileset firstgid="90" source="gone.tsx"/>`, ground, layer(`visible="0" mode="add"`, 50, 90), `<group visible="0"><imagelayer><image source="gone.png"/></imagelayer></group>`)},
	}
	// Tiled 1.8 crops an infinite isometric map unless the stated height happens to suit its chunks.
	all["isometric infinite"] = feature{text: fmt.Sprintf(`<map orientation="isometric" width="9" height="16" tilewidth="64" tileheight="32" infinite="1">%s%s</map>`, diamonds, chunks(image.Pt(-8, -4), image.Pt(4, 16)))}
	for _, cell := range []image.Point{{21, 12}, {22, 11}, {21, 11}, {30, 15}, {111, 64}} {
		all[fmt.Sprint("isometric cells of ", cell)] = feature{text: tmx("isometric", cell.X, cell.Y, "", tall,
			numbered(101, sheet("soft.png", 32, 16, "", `<tileoffset x="7" y="9"/>`)), layer("", 1, 2, 3, 4, 0), layer("", 101, 0, 102))}
	}
	for _, order := range []string{"right-down", "right-up", "left-down", "left-up"} {
		all[order] = feature{text: tmx("orthogonal", 16, 16, fmt.Sprintf("renderorder=%q", order), tall, layer("", 1, 2, 3, 4, 0))}
	}
	for _, axis := range []string{"x", "y"} {
		for _, index := range []string{"odd", "even"} {
			name, stagger := "staggered "+axis+" "+index, fmt.Sprintf("staggeraxis=%q staggerindex=%q", axis, index)
			all[name] = feature{text: tmx("staggered", 21, 13, stagger, tall, layer("", flips(1)...))}
			all[name+" hexagons"] = feature{text: tmx("hexagonal", 22, 18, stagger+` hexsidelength="8"`, tall, layer("", 1, 1<<31|2, 0, 1<<30|3, 3<<28|4))}
			all[name+" turned hexagons"] = feature{text: tmx("hexagonal", 22, 18, stagger+` hexsidelength="8"`, tall, layer("", flips(1)...)), strays: 10}
			all[name+" infinite"] = feature{text: tmx("staggered", 20, 12, stagger+` infinite="1"`, tall, chunks(image.Pt(-4, -4), image.Pt(12, 0)))}
		}
	}
	return all
}

// laterVersion reports whether tmxrasterizer is past 1.8, and so takes image layers and offsets into the picture by other rules.
func laterVersion(t *testing.T) bool {
	cmd := exec.CommandContext(t.Context(), "tmxrasterizer", "--help")
	cmd.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen")
	help, _ := cmd.Output() // rasterize reports a tool that is missing
	return bytes.Contains(help, []byte("--hide-object"))
}

func TestEachFeatureMatchesTmxrasterizer(t *testing.T) {
	later := laterVersion(t)
	for name, f := range features() {
		t.Run(name, func(t *testing.T) {
			if later && (strings.Contains(f.text, "<imagelayer") || strings.Contains(f.text, "<objectgroup offset") || strings.Contains(name, "cells of")) {
				t.Skip("this version of tmxrasterizer bounds what it draws differently from 1.8")
			}
			dir, files := t.TempDir(), folder(f.text)
			must(0, os.CopyFS(dir, files))
			want := rasterize(t, filepath.Join(dir, "map.tmx"), "--advance-animations", strconv.Itoa(f.millis))
			compare(t, must(open(t, files).tiles.Flat(f.millis == 0, false)), f.millis, want, f.strays)
		})
	}
}

// The maps are Debian's, and any in the folder $TILED_SAMPLES.
func TestExamplesOfTiledMatchTmxrasterizer(t *testing.T) {
	var files []string
	for _, name := range []string{"desert", "sewers", "perspective_walls", "isometric_grass_and_water", "rpg/island"} {
		files = append(files, must(filepath.Glob(filepath.Join(examples, name+".tmx")))...)
	}
	if dir := os.Getenv("TILED_SAMPLES"); dir != "" {
		files = append(files, must(filepath.Glob(filepath.Join(dir, "*.tmx")))...)
	}
	if len(files) == 0 {
		t.Skip("Tiled's example maps are not in " + examples + ", and TILED_SAMPLES names no others")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			m, err := Open(file)
			if err != nil {
				t.Fatal(err)
			}
			var flags []string
			for _, l := range m.tiles.Layers {
				if l.Kind == tiled.ObjectLayer {
					flags = append(flags, "--hide-layer", l.Name)
				}
			}
			compare(t, sceneOf(must(m.Still(true))), 0, rasterize(t, file, flags...), 0)
		})
	}
}
