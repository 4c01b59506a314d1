package tiled

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

const largeSide, largeLayers, largeObjects = 1024, 12, 200_000

// largeMap returns a map with two full layers, ten sparse ones, and objects of
// which a quarter have a template and another quarter two properties.
func largeMap(format string) string {
	random := rand.New(rand.NewPCG(1, 2))
	var layers, objects []string
	cells := make([]Cell, largeSide*largeSide)
	for layer := range largeLayers {
		for i := range cells {
			if cells[i] = 0; layer < 2 || random.IntN(16) == 0 {
				cells[i] = Cell(1 + random.IntN(6))
			}
		}
		switch format {
		case "json":
			layers = append(layers, `{"data":[`+csv(cells, ", ")+`],"height":1024,"type":"tilelayer","width":1024}`)
		case "csv":
			layers = append(layers, tmxLayer(largeSide, largeSide, `encoding="csv"`, csv(cells, ",")))
		default:
			layers = append(layers, tmxLayer(largeSide, largeSide, packedAs(format), pack(format, cells, 1)))
		}
	}
	plain := `<object id="%d" gid="2" x="%d" y="%d.25" width="16" height="16"/>`
	forms := []string{plain, plain, `<object id="%d" template="../templates/deep/chest.tx" x="%d" y="%d"/>`,
		`<object id="%d" name="door" type="door" x="%d" y="%d" width="16" height="16">
   <properties>
    <property name="key" type="int" value="3"/>
    <property name="to" value="cellar"/>
   </properties>
  </object>`}
	if format == "json" {
		const common = `"height":16, "id":%d, "name":"door", "rotation":0, "type":"", "visible":true, "width":16, "x":%d, "y":%d.25}`
		plain = `{"gid":2, ` + common
		forms = []string{plain, plain, `{"id":%d, "template":"..\/templates\/deep\/chest.tx", "x":%d, "y":%d}`,
			`{"properties":[{"name":"key", "type":"int", "value":3}, {"name":"to", "type":"string", "value":"cellar"}], ` + common}
	}
	for i := range largeObjects {
		objects = append(objects, fmt.Sprintf(forms[i%len(forms)], i+1, random.IntN(16384), random.IntN(16384)))
	}
	if format == "json" {
		return tmj(largeSide, largeSide, strings.Join(layers, ",")+`,{"objects":[`+strings.Join(objects, ",\n")+`],"type":"objectgroup"}`)
	}
	return tmx(largeSide, largeSide, strings.Join(layers, "\n")+"<objectgroup>"+strings.Join(objects, "\n  ")+"</objectgroup>")
}

func TestLargeMapIsAccepted(t *testing.T) {
	fromXML, fromJSON := readMap(t, largeMap("csv")), readMap(t, largeMap("json"))
	for _, m := range []*Map{fromXML, fromJSON} {
		last := m.Layers[largeLayers].Objects[largeObjects-1]
		same(t, "last object", fmt.Sprint(last.ID, " ", values(last.Properties)), "200000 key:int=3 to:string=cellar")
	}
	if csv(fromXML.Layers[largeLayers-1].Cells, ",") != csv(fromJSON.Layers[largeLayers-1].Cells, ",") {
		t.Error("the cells differ")
	}
}

func BenchmarkReadLargeMap(b *testing.B) {
	for _, format := range []string{"csv", "zlib", "zstd", "json"} {
		b.Run(format, func(b *testing.B) {
			files := folder(b, "maps/m", largeMap(format))
			b.SetBytes(int64(len(files["maps/m"].Data)))
			b.ReportAllocs()
			for b.Loop() {
				read(b, files, "maps/m")
			}
		})
	}
}

func BenchmarkReadGameLevels(b *testing.B) {
	game := os.DirFS("../../../game/content/data")
	levels := must(fs.Glob(game, "levels/*.tmx"))
	b.ReportAllocs()
	for b.Loop() {
		for _, name := range levels {
			read(b, game, name)
		}
	}
}
