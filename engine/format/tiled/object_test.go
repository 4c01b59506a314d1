package tiled

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"
)

func values(ps Properties) (text string) {
	for _, p := range ps {
		text += fmt.Sprintf("%s:%v=%s ", p.Name, p.Type, p.Value)
	}
	return strings.TrimSpace(text)
}

func TestShapes(t *testing.T) {
	objects := read(t, folder(t), "maps/all.tmx").Layers[4].Objects
	sameOutline(t, "shapes", objects[:6], []Object{
		{ID: 1, Opacity: One, Name: "box", Class: "room", At: pt(1.5, -2), Size: pt(3, 4), Rotation: 90 * One},
		{ID: 2, Opacity: One, Visible: true, Shape: PointShape, At: pt(5, 6)},
		{ID: 3, Opacity: One, Visible: true, Shape: EllipseShape, Size: pt(8, 9)},
		{ID: 4, Opacity: One, Visible: true, Shape: PolygonShape, At: pt(1, 1), Points: []Point{{}, pt(4.5, 0), pt(0, -3)}},
		{ID: 5, Opacity: One, Visible: true, Shape: PolylineShape, At: pt(1, 1), Points: []Point{{}, pt(2, 2)}},
		{ID: 6, Opacity: One, Visible: true, Shape: TextShape, Size: pt(50, 20)},
	})
}

func TestFlippedTileObjects(t *testing.T) {
	for bits, want := range map[uint32]Flip{0: 0, 1 << 31: FlipHorizontal, 1 << 30: FlipVertical, 3<<30 | 1<<28: FlipHorizontal | FlipVertical} {
		for _, text := range []string{
			withObjects(fmt.Sprintf(`<object gid="%d"/>`, bits|5)),
			tmj(1, 1, fmt.Sprintf(`{"type":"objectgroup","objects":[{"gid":%d,"ellipse":false}]}`, bits|5)),
		} {
			o := readMap(t, text).Layers[0].Objects[0]
			same(t, text, fmt.Sprint(o.Shape, o.Tile.ID, o.Flip, o.Size), fmt.Sprint(TileShape, 4, want, pt(16, 16)))
		}
	}
}

func TestClassAndTypeAreOneThing(t *testing.T) {
	files := folder(t)
	respell := strings.NewReplacer(`type="room"`, `class="room"`, `type="chest"`, `class="chest"`, `"type":"room"`, `"class":"room"`)
	for _, name := range []string{"maps/all.tmx", "maps/all.tmj"} {
		got := readMap(t, respell.Replace(string(files[name].Data)), "sets/things.tsx", respell.Replace(string(files["sets/things.tsx"].Data)))
		sameOutline(t, name, got, read(t, files, name))
		same(t, "classes", got.Layers[4].Objects[0].Class+" "+got.Layers[4].Objects[6].Class, "room chest")
	}
}

func TestObjectsInheritFromTemplateAndTile(t *testing.T) {
	m := read(t, folder(t), "maps/all.tmx")
	objects, chest := m.Layers[4].Objects, m.Tilesets[1].Tile(7)
	for i, want := range map[int]string{
		6: " chest 20 gold:int=1 key:string=tile wood:string=oak",
		7: "strongbox chest 40 gold:int=300 key:string=template wood:string=oak",
		8: "strongbox chest 40 gold:int=20 key:string=template wood:string=oak",
		9: "pond water 40 gold:int=20 key:string=template",
	} {
		o := objects[i]
		same(t, "object", fmt.Sprintf("%s %s %d %s", o.Name, o.Class, o.Size.X.Round(), values(o.Properties)), want)
	}
	o := &objects[7]
	if o.Tile != chest || len(m.Tilesets) != 2 {
		t.Errorf("the template's tile is %+v, of %d tilesets", o.Tile, len(m.Tilesets))
	}
	same(t, "anchor", m.Anchor(o), image.Pt(1, 1))
	same(t, "sources", []Source{o.Source, o.Properties[0].Source, o.Properties[1].Source, o.Properties[2].Source, chest.Source},
		[]Source{{"maps/all.tmx", 56}, {"maps/all.tmx", 58}, {"templates/deep/chest.tx", 7}, {"sets/things.tsx", 10}, {"sets/things.tsx", 6}})
}

func TestTilesetThatOnlyObjectsUse(t *testing.T) {
	m := readMap(t, tmx(1, 1, `<tileset firstgid="7" source="../sets/things.tsx"/><objectgroup><object gid="14"/></objectgroup>`))
	same(t, "listed", m.Layers[0].Objects[0].Tile.Image.Path, "art/thing.png")

	m = readMap(t, withObjects(`<object template="../t.tj"/>`),
		"t.tj", `{"object":{"gid":8,"id":5,"x":3},"tileset":{"firstgid":1,"source":"sets/things.tsj"},"type":"template"}`)
	o := m.Layers[0].Objects[0]
	same(t, "through a template", fmt.Sprint(o.Class, o.ID, o.At, o.Tile.Set == m.Tilesets[1]), "chest0 {0 0} true")
}

func TestPropertyTypes(t *testing.T) {
	files := folder(t)
	ps := read(t, files, "maps/all.tmx").Properties
	same(t, "bool", ps.Get("A Bool").Bool, true)
	same(t, "colour", ps.Get("a colour").Value, "#80112233")
	same(t, "file", ps.Get("a file").Value, "../art/thing.png")
	same(t, "float", ps.Get("a float").Value, "-0.25")
	same(t, "ints", []int{ps.Get("an int").Int, ps.Get("an object").Int}, []int{-7, 3})
	same(t, "lines", ps.Get("lines").Value, "one & \"two\"\ncafé <3")
	same(t, "missing", ps.Get("other"), nil)
	same(t, "class", ps.Get("a class").Type, ClassProperty)
	enum := readMap(t, withProperty(`propertytype="Side" value="left"`)).Properties[0]
	same(t, "enum", enum.Value, "left")
}

func TestSheet(t *testing.T) {
	set := readTileset(t, folder(t), "sets/land.tsx")
	same(t, "image", *set.Image, Image{Source: Source{"sets/land.tsx", 7}, Path: "art/land.png", Size: image.Pt(54, 36), Key: color.NRGBA{255, 0, 255, 255}})
	same(t, "count", len(set.Tiles), 6)
	same(t, "last tile", set.Tile(5).Rect, image.Rect(37, 19, 53, 35))
	same(t, "offset", set.Offset, image.Pt(3, -4))
	same(t, "animation", set.Tile(1).Animation, []AnimStep{{set.Tile(1), 100}, {set.Tile(4), 250}})
	same(t, "collision", set.Tile(2).Shapes[0].Size, pt(3, 4))
}

func TestCollectionWithSubRectangles(t *testing.T) {
	for _, text := range []string{
		`<tileset tilewidth="8" tileheight="9" tilerendersize="grid" fillmode="preserve-aspect-fit">
			<tile id="9" x="2" y="3" width="8" height="9"><image source="art/thing.png"/></tile>
			<tile id="1"><image source="art/thing.png"/></tile></tileset>`,
		`{"tilewidth":8,"tileheight":9,"tilerendersize":"grid","fillmode":"preserve-aspect-fit","tiles":[
			{"id":9,"x":2,"y":3,"width":8,"height":9,"image":"art/thing.png"},{"id":1,"image":"art/thing.png"}]}`,
	} {
		set := readTileset(t, folder(t, "s", text), "s")
		same(t, text, fmt.Sprint(set.Tile(9).Rect, set.Tile(1).Rect, set.Tile(0), set.FitGrid, set.PreserveAspect),
			"(2,3)-(10,12) (0,0)-(20,30) <nil> true true")
	}
}

func TestJSONBeforeVersion12(t *testing.T) {
	m := readMap(t, `{"version":1,"orientation":"isometric","width":1,"height":1,"tilewidth":16,"tileheight":8,"layers":[],
		"properties":{"depth":2,"sky":"#ff000080"},"propertytypes":{"depth":"float","sky":"color"},
		"tilesets":[{"firstgid":1,"tilewidth":16,"tileheight":16,"image":"../art/land.png",
			"tiles":{"3":{"type":"bog","animation":[{"tileid":0,"duration":5}]}},
			"tileproperties":{"3":{"wet":true},"4":{"cost":3}},"tilepropertytypes":{"4":{"cost":"float"}}}]}`)
	same(t, "map", values(m.Properties), "depth:float=2 sky:color=#ff000080")
	same(t, "tiles", m.Tile(4).Class+" "+values(m.Tile(4).Properties)+" "+values(m.Tile(5).Properties), "bog wet:bool=true cost:float=3")
}
