package tiled

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"strings"
	"testing"
)

// refused checks the error for maps/m, and that little memory went into it.
func refused(t *testing.T, want, text string, more ...string) {
	t.Helper()
	files := folder(t, append(more, "maps/m", text)...)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := Read(files, "maps/m")
	runtime.ReadMemStats(&after)
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
	if used := after.TotalAlloc - before.TotalAlloc; used > 256<<20 {
		t.Errorf("%s: took %d MiB", want, used>>20)
	}
}

func withProperty(attributes string) string {
	return tmx(1, 1, `<properties><property name="p" `+attributes+`/></properties>`)
}

func withTileset(body string) string {
	return tmx(1, 1, `<tileset firstgid="9" tilewidth="16" tileheight="16">`+body+`</tileset>`)
}

func TestErrorsGiveFileLineAndCause(t *testing.T) {
	const sheet, asCSV = `<image source="../art/land.png"/>`, `encoding="csv"`
	const chunk = `<chunk x="0" y="0" width="1" height="1">1</chunk>`
	external := func(path string) string { return tmx(1, 1, `<tileset firstgid="9" source="`+path+`"/>`) }
	for _, c := range [][2]string{
		{`1: the file is empty`, "\n"},
		{`1: the file is neither XML nor JSON`, "width = 3"},
		{`2: the text is not UTF-8`, withProperty("value='caf\xe9'")},
		{`1: expected a map, not a tileset`, `<tileset/>`},
		{`1: a DOCTYPE with definitions`, `<!DOCTYPE map [<!ENTITY a "b">]><map/>`},
		{`2: <a> is closed by </b>`, tmx(1, 1, "<a></b>")},
		{`2: "value" must have a value between quotation marks`, withProperty(`value="a`)},
		{`2: "value" must have a value between quotation marks`, withProperty(`value=a`)},
		{`2: expected the end of the file`, tmx(1, 1, "") + "<map/>"},
		{`2: expected the end of the file`, tmx(1, 1, "") + "more"},
		{`2: expected a name, not "'y"`, withObjects(`<object x='1''y='2'/>`)},
		{`2: invalid character '"' after object value`, tmj(1, 1, `{"a":1 "b":2}`)},
		{`2: invalid character ','`, tmj(1, 1, `{"data":[1,,2]}`)},
		{`2: invalid character '2'`, tmj(1, 1, `{"width":1 2}`)},
		{`2: the file is cut short`, "{\n\"a\":1,"},
		{`2: expected the end of the file`, tmj(1, 1, "") + "{}"},
		{`2: </map> closes nothing`, tmx(1, 1, "</map>")},
		{`2: object member name must be a string`, tmj(1, 1, `{{}}`)},
		{`2: invalid character '\n' in string`, tmj(1, 1, "{\"a\":\"b,\n\"c\":1}")},
		{`2: "a & b" has a bad escape`, withProperty(`value="a & b"`)},
		{`2: an item must be an object, not "5"`, tmj(1, 1, `5`)},
		{`2: objects must be a list`, tmj(1, 1, `{"type":"objectgroup","objects":{}}`)},
		{`1: orientation "round" is not supported`, strings.Replace(tmx(1, 1, ""), "orthogonal", "round", 1)},
		{`2: mode "hue" is not supported`, tmx(1, 1, `<group mode="hue"/>`)},
		{`2: layer "L", cell 0,0: tile 1 is in no tileset`, strings.Replace(withData(1, 1, asCSV, "1"), `firstgid="1"`, `firstgid="2"`, 1)},
		{`2: the object's tile 1 is in no tileset`, strings.Replace(withObjects(`<object gid="1"/>`), `firstgid="1"`, `firstgid="2"`, 1)},
		{`2: layer "L" has cells outside its chunks`, infinite(withData(1, 1, asCSV, "1"+chunk))},
		{`1: width must be a whole number from 1 to 16384, not "-1"`, tmx(-1, 1, "")},
		{`2: opacity must be a number from 0 to 1`, tmx(1, 1, `<group opacity="0,5"/>`)},
		{`2: layer "L" has 3 cells where 2x1 needs 2`, withData(2, 1, asCSV, "1,1,1")},
		{`2: layer "L" has 1 cells where 2x1 needs 2`, withData(2, 1, "", "<tile/>")},
		{`4: expected a tile id and a comma, not "x"`, withData(2, 1, asCSV, "\n1,\nx")},
		{`2: expected a tile id and a comma, not "4294967297"`, withData(1, 1, asCSV, "4294967297")},
		{`2: compression "lzma" is not supported`, withData(1, 1, packedAs("lzma"), "AAAA")},
		{`2: layer "L": illegal base64`, withData(1, 1, packedAs(""), "A*AA")},
		{`2: layer "L": the data holds only 1 of its 2 cells`, withData(2, 1, packedAs("zstd"), pack("zstd", []Cell{1}, 1))},
		{`2: layer "L": the compressed data is damaged or cut short`, withData(1, 1, packedAs("gzip"), pack("gzip", []Cell{1}, 1)[:28])},
		{`2: layer "L" has chunks that overlap`, infinite(withData(1, 1, asCSV, chunk+chunk))},
		{`2: x must be a number`, withObjects(`<object x="NaN"/>`)},
		{`2: "1;2" is not a point`, withObjects(`<object><polygon points="0,0 1;2"/></object>`)},
		{`2: value must be a whole number`, withProperty(`type="int" value="1.5"`)},
		{`2: value must be a colour`, withProperty(`type="color" value="red"`)},
		{`2: tile 1 is defined twice`, withTileset(sheet + `<tile id="1"/><tile id="1"/>`)},
		{`2: tile 0: (50,0)-(66,36) is outside art/land.png`, withTileset(`<tile id="0" x="50" width="16">` + sheet + `</tile>`)},
		{`2: sets: not a regular file`, external("../sets")},
	} {
		refused(t, "maps/m:"+c[0], c[1])
	}
	refused(t, "maps/s:2: tileheight is missing", external("s"), "maps/s", "\n<tileset tilewidth='1'/>")
	if _, err := Read(folder(t), "gone.tmx"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing map gave %v", err)
	}
}

func TestWhatTiledOpensGivesAWarning(t *testing.T) {
	external := func(path string) string { return tmx(1, 1, `<tileset firstgid="9" source="`+path+`"/>`) }
	for _, c := range [][2]string{
		{`maps/m:2: layer "L", cell 1,0: tile 7 is not in the tileset`, withData(3, 1, `encoding="csv"`, "6,7,8")},
		{`maps/m:2: the object's tile 99 is not in the tileset`, withObjects(`<object gid="99"/>`)},
		{`maps/m:2: the animation of tile 1 shows tile 50`, withTileset(`<image source="../art/land.png"/><tile id="1"><animation><frame tileid="50" duration="1"/></animation></tile>`)},
		{`maps/m:2: source: art/gone.png: file does not exist`, withTileset(`<image source="../art/gone.png"/>`)},
		{`maps/m:2: the embedded image: illegal base64`, withTileset(`<image format="png"><data>*</data></image>`)},
		{`maps/m:2: template: maps/gone.tx: file does not exist`, withObjects(`<object template="gone.tx"/><object template="gone.tx"/>`)},
		{`maps/m:2: source: "../../sets/land.tsx" leads outside`, external("../../sets/land.tsx")},
		{`maps/m:2: source: "/sets/land.tsx" is an absolute path`, external("/sets/land.tsx")},
		{`maps/m:2: source: "C:\\land.tsx" is an absolute path`, external(`C:\land.tsx`)},
		{`maps/s.lua:1: the file is neither XML nor JSON`, external("s.lua")},
		{`maps/m:2: layer "": Tiled ignores the tint "123456"`, tmx(1, 1, `<group tintcolor="123456"/>`)},
	} {
		m, err := Read(folder(t, "maps/m", c[1], "maps/s.lua", "return {}"), "maps/m")
		if err != nil {
			t.Error(err)
		} else if len(m.Warnings) != 1 || !strings.HasPrefix(m.Warnings[0].Error(), c[0]) {
			t.Errorf("got %q, want %q", m.Warnings, c[0])
		}
	}
	if m := must(ReadVolume(folder(t, "maps/m", external(`C:\sets\land.tsx`)), "C:/", "maps/m")); m.Warnings != nil || m.Tile(9).Deleted() {
		t.Errorf("a path on the map's own volume gave %q", m.Warnings)
	}
}

func TestListsInBothFormats(t *testing.T) {
	for _, text := range []string{
		tmx(1, 1, `<properties><property name="p" type="list"><item type="int" value="7"/><item type="list"><item value="a"/></item>
			<item type="class"><properties><property name="m" type="list"><item type="bool" value="true"/></property></properties></item></property></properties>`),
		strings.Replace(tmj(1, 1, ""), "{", `{"properties":[{"name":"p","type":"list","value":[{"type":"int","value":7},{"type":"list","value":["a"]},
			{"type":"class","value":{"m":[{"type":"bool","value":true}]}}]}],`, 1),
	} {
		same(t, text, values(readMap(t, text).Properties), "p:list=")
	}
}

func TestEveryCutOffFileIsRefused(t *testing.T) {
	files := folder(t)
	for _, name := range []string{"maps/all.tmx", "maps/all.tmj", "templates/deep/chest.tx", "sets/things.tsx"} {
		whole, top := files[name].Data, "maps/all.tmx"
		if strings.HasPrefix(name, "maps/") {
			top = name
		}
		for length := 1; length < len(strings.TrimSpace(string(whole))); length++ {
			files[name].Data = whole[:length]
			if _, err := Read(files, top); err == nil || !strings.HasPrefix(err.Error(), name) || !strings.Contains(err.Error(), "cut short") {
				t.Fatalf("%s cut at %d: %v", name, length, err)
			}
		}
		files[name].Data = whole
	}
}

func TestHugeClaimsAreRefused(t *testing.T) {
	refused(t, "width must be a whole number from 1 to 16384", withData(2e9, 2e9, "", ""))
	refused(t, "16384x16384 cells is over the limit", withData(16384, 16384, "", ""))
	refused(t, "has 1 cells where 4096x4096", withData(4096, 4096, `encoding="csv"`, "1"))
	refused(t, "16000001x1 cells is over the limit", infinite(withData(1, 1, `encoding="csv"`,
		`<chunk x="0" y="0" width="1" height="1">1</chunk><chunk x="16000000" y="0" width="1" height="1">1</chunk>`)))
	refused(t, "limit of 262144 tiles", tmx(1, 1, `<tileset firstgid="9" tilewidth="1" tileheight="1"><image source="a.gif"/></tileset>`), "maps/a.gif", "GIF89a\x00\x04\x00\x04\x00\x00\x00")
	refused(t, "limit of 4096 layers", tmx(1, 1, strings.Repeat("<group/>", maxLayers+1)))
	refused(t, "limit of 524288 objects", withObjects(strings.Repeat("<object/>", maxObjects+1)))
	refused(t, "limit of 8388608 elements", tmj(1, 1, strings.Repeat("0,", maxNodes)+"0"))
}

func TestBombsAreRefused(t *testing.T) {
	blank := make([]Cell, 1<<20)
	for _, method := range []string{"gzip", "zlib", "zstd"} {
		bomb := pack(method, blank, 70)
		refused(t, "holds more than its 4 cells", withData(2, 2, packedAs(method), bomb))
		refused(t, "holds more than its 16777216 cells", withData(4096, 4096, packedAs(method), bomb))
	}
	layer := tmxLayer(1024, 1024, packedAs("zstd"), pack("zstd", blank, 1))
	refused(t, "limit of 25165824 cells in all layers", tmx(1024, 1024, strings.Repeat(layer, 1000)))

	var many string
	for i := range maxListed {
		many += fmt.Sprintf(`<property name="p%d"/>`, i)
	}
	const instance = `<object template="t"><properties><property name="own"/></properties></object>`
	refused(t, "limit of 1572864 properties", withObjects(strings.Repeat(instance, 20000)),
		"maps/t", "<template><object><properties>"+many+"</properties></object></template>")
}

func TestDeepNestingAndCyclesAreRefused(t *testing.T) {
	refused(t, "nested over the limit of 100", tmx(1, 1, strings.Repeat("<group>", 1e6)))
	refused(t, "nested over the limit of 100", tmj(1, 1, strings.Repeat("[", 1e6)))

	uses := func(name string) string { return `<template><object template="` + name + `"/></template>` }
	start := withObjects(`<object template="0"/>`)
	refused(t, "maps/1:1: the files form a cycle: maps/m -> maps/0 -> maps/1 -> maps/0", start, "maps/0", uses("1"), "maps/1", uses("0"))
	refused(t, "cycle", start,
		"maps/0", `<template><tileset firstgid="1" source="s"/><object gid="1"/></template>`,
		"maps/s", `<tileset tilewidth="1" tileheight="1"><tile id="0"><image source="../art/land.png"/>
			<objectgroup><object template="0"/></objectgroup></tile></tileset>`)
	var chain []string
	for i := range maxFileDepth {
		chain = append(chain, fmt.Sprint("maps/", i), uses(fmt.Sprint(i+1)))
	}
	refused(t, "files are nested over the limit", start, chain...)
}
