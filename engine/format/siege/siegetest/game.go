package siegetest

import (
	"image"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/format/siege"
)

// The colours of the things in Game.
const (
	Grass    = 0x0400
	Moss     = 0x0600
	Rug      = 0x8000
	Mat      = 0x8400
	Stone    = 0x8410
	Roof     = 0xC200
	Oak      = 0x6180
	Flame    = 0x2000
	Skin     = 0xFD92
	Shirt    = 0x001F
	Cape     = 0x780F
	Lining   = 0x4008
	Sword    = 0xFFFF
	Trousers = 0x4100
)

// Yard is the level of Game.
const Yard = "Maps/Yard.lvl"

// Game returns a whole game, whose files name one another in the wrong case.
//
// Its yard is 8 by 12 tiles. A wall runs across it, solid from y = 192 to 200, with a door in
// the gap from x = 256 to 320. The hero starts south of that, at 400,300, by a light. North of it is a
// guard at 100,100, a roof over the tile 6,2, and a way at 0,0 to the same level's group "cellar".
func Game() fstest.MapFS {
	const layers = "artlib/resources/engine/layeredimages/HumanMaleLayers/"
	box := func(x0, y0, x1, y1 int, pixel uint16) PixelStream { return Box(image.Rect(x0, y0, x1, y1), pixel) }
	layer := func(text string, f PixelStream) []byte { return Resource(siege.Layer, 32, 64, text, f, f) }
	person := func(wears string) []byte {
		return Resource(siege.Layered, 32, 64, "CollisionOffset=16 CollisionHeight=60 Actions=Stand,Walk "+
			"[Action_Stand] Frames=1,RANDOM NNFrames=2,RANDOM [Action_Walk] Frames=1,2,LOOP MovementPerFrame=4 "+
			`[Layers] naked=humanmalelayers\BaseHumanMale.gif `+wears)
	}
	files := map[string][]byte{
		"artlib/tiles/grass.pox": Resource(siege.Tiles, 64, 32, "", box(0, 0, 64, 32, Grass)),
		"artlib/tiles/mat.pox":   Resource(siege.Tiles, 128, 32, "", box(60, 0, 70, 8, Mat)),
		"artlib/tiles/patch.pox": Resource(siege.Tiles, 64, 31, "[ImageList] Center=2,1", box(24, 12, 40, 20, Moss), box(24, 12, 40, 20, Rug)),
		"artlib/resources/wall.pox": Resource(siege.Static, 32, 64,
			"UseLighting=Vert XRayable=0 DepthAnchors=60,60 CollisionMask=3 LineOfSightMask=3", box(0, 0, 32, 64, Stone)),
		"artlib/resources/slant.pox": Resource(siege.Static, 32, 64, "UseLighting=Vert DepthAnchors=20,60", box(0, 0, 32, 64, Oak)),
		"artlib/resources/roof.pox":  Resource(siege.Static, 64, 32, "", box(0, 0, 64, 32, Roof)),
		"artlib/resources/door.pox": Resource(siege.Door, 32, 64,
			"CollisionHeight=60 Actions=Open,Close [Action_Open] Frames=1,2,END [Action_Close] Frames=2,1,END", box(0, 0, 32, 64, Oak), box(0, 0, 4, 64, Oak)),
		"artlib/resources/chest.pox": Resource(siege.Sprite, 32, 32,
			"Actions=Close [Action_Close] Frames=1,2,END", box(0, 0, 32, 32, Rug), box(0, 0, 32, 32, Oak)),
		"artlib/resources/flame.pox": Resource(siege.Sprite, 16, 16,
			"Blend=Add UseLighting=None Actions=Default [Action_Default] Frames=1,LOOP", box(0, 0, 16, 16, Flame)),
		"artlib/resources/guard.pox":          person("chest1=Shirt outer=Cape weapon=Sword helmet=Hat"),
		"artlib/resources/players/player.pox": person(""),
		layers + "BaseHumanMale.pox":          layer("", box(8, 0, 24, 60, Skin)),
		layers + "BrownPants.pox":             layer("", box(8, 40, 24, 60, Trousers)),
		layers + "Shirt.pox":                  layer("CollisionOffset=3", box(8, 10, 24, 40, Shirt)),
		layers + "Cape.pox":                   layer("LinkedLayerFile=lining.gif", box(8, 10, 24, 14, Cape)),
		layers + "Lining.pox":                 layer("LinkedLayerFile=cape.gif", box(0, 0, 32, 8, Lining)),
		layers + "Sword.pox":                  layer("LayeredFramesToBack=1", box(0, 30, 32, 32, Sword)),

		"artlib/resources/database/items.db": []byte(Item("shirt", "p_shirt") + Item("cape", "p_cape") + Item("sword", "p_sword") + Item("hat", "p_hat")),
		"artlib/resources/database/XREF.DB": []byte(`Base|elf\Base.gif|humanmalelayers\Ghost.gif,HumanMaleLayers\BaseHumanMale.gif|` + "\r\n" +
			`P_Shirt|elf\shirt.gif|humanmalelayers\shirt.gif|` + "\r\n" + `p_cape||humanmalelayers\cape.gif` + "\r\n" +
			`p_sword||humanmalelayers\sword.gif|` + "\r\n" + `p_hat||humanmalelayers\hat.gif|` + "\r\n"),
		Yard: yard(),
	}
	game := fstest.MapFS{}
	for name, data := range files {
		game[name] = &fstest.MapFile{Data: data}
	}
	return game
}

// The numbers of the names of a level that begins with Preamble.
const (
	WallName = iota
	SlantName
	RoofName
	DoorName
	ChestName
	FlameName
	GuardName
	EditorName
)

// Preamble returns the blocks that start a level of grass, of some size, for Game.
func Preamble(width, height int) []byte {
	return Level(
		Block(0, Words(4)), Block(2, Text("Grass", "MAT")), Block(3, Text("Patch")),
		Block(4, Text("Wall", "Slant", "Roof", "Door", "Chest", "Flame", "Guard", `Editor\Thing`)),
		Block(1, Words(width, height, 7, 0, 2)), Block(18, Words(1, 2, 3)),
	)[8:]
}

func yard() []byte {
	blocks := [][]byte{
		Preamble(8, 12),
		Block(10, Words(0x4080FF, 50, 3), Words(13), []byte("Default Scene")),
		Block(6, Words(8*10), []byte{1, 0, 0, 0, 1}),
		Block(7, Words(8*8), []byte{1, 1, 0, 0, 0, 1}, Words(8*8+1), []byte{1, 3, 0, 0, 0, 2}),
		Object(400, 300, 0, EditorName, 0, "BaseClassAncestor=PathCorner GroupName=Start"),
		Object(200, 60, 0, EditorName, 0, "BaseClassAncestor=PathCorner GroupName=Cellar"),
		Object(440, 210, 30, EditorName, 0, "BaseClassAncestor=Light Color=16777215 Radius=200"),
		Object(0, 0, 0, EditorName, 0, "BaseClassAncestor=gsFilterID FilterID=9 ListOfTiles=(384,64)"),
		Object(0, 0, 0, EditorName, 0, "ListOfTiles=(0,0) OnTrigger=if(x);LoadMap(gone,default,a);else;LoadMap(YARD,default,cellar|#x#);endif"),
		Object(384, 96, 0, RoofName, 0, "FilterID=9"),
		Object(256, 200, 0, DoorName, 0, "BaseClassAncestor=Door"),
		Object(160, 360, 0, ChestName, 0, "BaseClassAncestor=Container"),
		Object(448, 340, 20, FlameName, 0, "BaseClassAncestor=SpriteObject"),
		Object(84, 104, 0, GuardName, 0, "BaseClassAncestor=Character Facing=NN CombatMode=True"),
		Object(16, 130, 0, RoofName, 0, "InScene=[Night]"),
		Object(16, 130, 0, RoofName, 0, "Enabled=False"),
	}
	for x := 0; x < 512; x += 32 {
		if x/64 != 4 {
			blocks = append(blocks, Object(x+5, 203, 0, WallName, 0, ""))
		}
	}
	return Level(blocks...)
}
