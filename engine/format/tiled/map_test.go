package tiled

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"
	"unicode/utf16"
)

func TestMapAndLayers(t *testing.T) {
	m := read(t, folder(t), "maps/all.tmx")
	same(t, "bounds", m.Bounds, image.Rect(0, 0, 4, 2))
	same(t, "order", m.Leftward && m.Upward, true)
	same(t, "background", m.Background, color.NRGBA{0x10, 0x20, 0x30, 255})
	sameOutline(t, "ground", m.Layers[2], &Layer{
		ID: 3, Name: "ground", Group: m.Layers[1], Opacity: One / 4, Tint: color.NRGBA{128, 64, 0, 255},
		Offset: pt(11.5, 3), Parallax: pt(0.5, 1), Bounds: m.Bounds,
		Cells: []Cell{1, 2, 3, 0, 4 | 1<<31, 5 | 1<<30, 6 | 1<<29, 1},
	})
	same(t, "source", m.Layers[2].Errorf("no %s", "roof").Error(), "maps/all.tmx:27: no roof")
	same(t, "empty cell", m.Tile(m.Layers[2].At(3, 0)), nil)
	same(t, "outside", m.Layers[2].At(4, 0), 0)
	sky := m.Layers[3]
	same(t, "sky", fmt.Sprintln(sky.Kind == ImageLayer, sky.Visible, sky.Image.Path, sky.RepeatX, sky.RepeatY), "true true art/thing.png true false\n")
	same(t, "index order", m.Layers[4].IndexOrder, true)
}

func TestJSONFromTiledReadsLikeItsXML(t *testing.T) {
	files := folder(t)
	sameOutline(t, "map", read(t, files, "maps/all.tmj"), read(t, files, "maps/all.tmx"))
	for _, name := range []string{"sets/land", "sets/things"} {
		sameOutline(t, name, readTileset(t, files, name+".tsj"), readTileset(t, files, name+".tsx"))
	}
}

func TestOrientations(t *testing.T) {
	m := readMap(t, strings.Replace(tmx(1, 1, ""), `"orthogonal"`, `"staggered" staggeraxis="x" staggerindex="even"`, 1))
	same(t, "staggered", fmt.Sprint(m.Orientation, m.StaggerX, m.StaggerEven), "staggered true true")
	text := withObjects(`<object gid="1"/>`)
	for orientation, want := range map[string]image.Point{"orthogonal": {0, 2}, "isometric": {1, 2}, "staggered": {0, 2}} {
		m = readMap(t, strings.Replace(text, "orthogonal", orientation, 1))
		same(t, orientation, m.Anchor(&m.Layers[0].Objects[0]), want)
	}
}

func TestEveryEncodingGivesTheSameCellsAndFlips(t *testing.T) {
	var cells, want []Cell
	var tiles string
	for flips := range Cell(8) {
		cells, want = append(cells, flips<<29|3, flips<<29|1<<28|6), append(want, flips<<29|3, flips<<29|6)
	}
	cells, want = append(cells, 0, 1<<31), append(want, 0, 0)
	for _, c := range cells {
		tiles += strings.Replace(fmt.Sprintf("<tile gid='%d'/>\n", c), " gid='0'", "", 1)
	}
	const layer = `{"type":"tilelayer","width":9,"height":2,`
	texts := map[string]string{
		"csv":      withData(9, 2, `encoding="csv"`, "\n"+csv(cells, " ,\n")+"\n"),
		"elements": withData(9, 2, "", tiles),
		"array":    tmj(9, 2, layer+`"data":[ `+csv(cells, ", ")+`]}`),
	}
	for _, method := range []string{"", "gzip", "zlib", "zstd"} {
		data := pack(method, cells, 1)
		texts["XML "+method] = withData(9, 2, packedAs(method), "\n  "+data[:9]+"\n  "+data[9:]+"\n")
		texts["JSON "+method] = tmj(9, 2, layer+`"data":"`+strings.ReplaceAll(data, "/", `\/`)+`","encoding":"base64","compression":"`+method+`"}`)
	}
	for name, text := range texts {
		m := readMap(t, text)
		same(t, name, m.Layers[0].Cells, want)
		same(t, name, m.Tile(m.Layers[0].At(6, 1)).ID, 5)
	}
	same(t, "flips", []Flip{Cell(1 << 31).Flip(), Cell(1 << 30).Flip(), Cell(1 << 29).Flip()}, []Flip{FlipHorizontal, FlipVertical, FlipDiagonal})
}

func TestInfiniteMap(t *testing.T) {
	a, b := []Cell{1, 2, 3, 4}, []Cell{5, 6, 0, 1}
	const chunk = `<chunk x="%d" y="%d" width="2" height="2">%s</chunk>`
	chunks := func(a, b string) string { return fmt.Sprintf(chunk+chunk, -2, -2, a, 2, 0, b) }
	empty := tmxLayer(9, 9, `encoding="csv"`, "\n")
	texts := []string{
		tmx(9, 9, tmxLayer(9, 9, `encoding="csv"`, chunks(csv(a, ","), csv(b, ",")))+empty),
		tmj(9, 9, `{"type":"tilelayer","chunks":[{"data":[1,2,3,4],"x":-2,"y":-2,"width":2,"height":2},
			{"data":[5,6,0,1],"x":2,"y":0,"width":2,"height":2}]}, {"type":"tilelayer","chunks":[]}`),
	}
	for _, method := range []string{"gzip", "zlib", "zstd"} {
		texts = append(texts, tmx(9, 9, tmxLayer(9, 9, packedAs(method), chunks(pack(method, a, 1), pack(method, b, 1)))+empty))
	}
	for _, text := range texts {
		m := readMap(t, infinite(text))
		l := m.Layers[0]
		same(t, "bounds", m.Bounds, image.Rect(-2, -2, 4, 2))
		same(t, "cells", csv(l.Cells, ""), "120000"+"340000"+"000056"+"000001")
		same(t, "at", []Cell{l.At(-1, -1), l.At(2, 0), m.Layers[1].At(0, 0)}, []Cell{4, 5, 0})
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	edits := map[string]func(string) string{
		"BOM":  func(s string) string { return "\ufeff" + s },
		"CRLF": func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"CR":   func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
		"UTF-16": func(s string) string {
			return string(must(binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+s)))))
		},
		"Windows paths": strings.NewReplacer("../sets/things", `..\SETS\Things`, `..\/sets\/things`, `..\\SETS\\Things`).Replace,
		"markup": strings.NewReplacer(
			"<map ", `<!DOCTYPE map SYSTEM "map.dtd"><!-- <a> --><map `, ">one &", ">o<!-- -->&#110;<?a b > c?><![CDATA[e]]>&#x20;&",
			`name="box"`, `name = 'box'`, `"box"`, `"b\u006fx"`).Replace,
	}
	for _, name := range []string{"maps/all.tmx", "maps/all.tmj"} {
		files := folder(t)
		want := read(t, files, name)
		for what, edit := range edits {
			got := readMap(t, edit(string(files[name].Data)))
			sameOutline(t, name+" with "+what, got, want)
			same(t, what, got.Layers[4].Objects[9].Line, want.Layers[4].Objects[9].Line)
		}
	}
}

func TestFixedRoundsAlikeOnBothSidesOfZero(t *testing.T) {
	for _, c := range []struct {
		value               float64
		floor, round, units int
	}{{1.5, 1, 2, 12}, {-1.5, -2, -1, -12}, {-0.07, -1, 0, -1}, {0.0625, 0, 0, 1}, {-0.0625, -1, 0, 0}, {1 << 24, 1 << 24, 1 << 24, 1 << 27}} {
		f := toFixed(c.value)
		same(t, fmt.Sprint(c.value), []int{f.Floor(), f.Round(), f.Scale(256, 32)}, []int{c.floor, c.round, c.units})
	}
}

func TestAnAttributeKeepsItsLinesAndTabs(t *testing.T) {
	m := readMap(t, tmx(1, 1, "<properties><property name='a' value='b\r\n\tc'/>\r\n<property name='d'> </property></properties>"))
	same(t, "values", fmt.Sprintf("%q %q %d", m.Properties[0].Value, m.Properties[1].Value, m.Properties[1].Line), `"b\n\tc" " " 4`)
}

func TestJSONStringsAsTiledWritesThem(t *testing.T) {
	m := readMap(t, tmj(1, 1, `{"type":"group","name":"a`+"\v\x1b"+`\/\n\u00e9\ud83d","properties":{"\u00e9":1}}`))
	same(t, "name", m.Layers[0].Name, "a\v\x1b/\né\ufffd")
	same(t, "properties", values(m.Layers[0].Properties), "é:int=1")
}
