package siege

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"
)

// DefaultScene names the scene that a level starts in.
const DefaultScene = "Default Scene"

// Object is anything placed on a level, with the attributes that bear on how it looks.
type Object struct {
	Offset      int         // of its block, for messages
	At          image.Point // its picture's bottom-left corner, in pixels
	Z           int         // how far the ground is below that
	Name, Frame int
	Class       string // in lower case, such as "staticobject", "character", "door", "light" or "pathcorner"
	Group       string // in lower case; the hero arrives at a path corner of "start"

	Facing   int  // an index into Facings, or -1
	Disabled bool // it is not there until a script says so
	Solid    bool // its masks apply
	Open     bool // a door or a container
	Armed    bool // a character has its weapon out
	XRay     *bool
	Wears    map[string]string // by slot, in place of a character's own items; may be nil
	Light    *Light            // for that class alone

	// Filter hides scenery while the hero is on the Tiles of an object with the same number. 0 is none.
	Filter int
	Tiles  []AreaCell
	// Destinations lists where the trigger on Tiles can send the hero, depending on the story.
	Destinations []Destination

	scenes string
}

// AreaCell is a place that an area covers.
type AreaCell struct {
	At        image.Point // in tiles
	Collision int         // replaces that of the place, with the bits of a Mask, unless it is -1
}

// Destination is a group of path corners. A blank Level means the same one.
type Destination struct{ Level, Scene, Group string }

// Light is a static light.
type Light struct {
	Color           color.RGBA
	Percent, Radius int
	Flicker         string // "torch", "candle", "fluorescent" or, if steady, anything else
}

// In reports whether the object belongs to a scene.
func (o *Object) In(scene string) bool {
	scene = fold(scene)
	return o.scenes == "" || o.scenes == scene || strings.Contains(o.scenes, "["+scene+"]")
}

// Abstract reports whether an object's name is one of the editor's, which have no art.
func Abstract(name string) bool {
	return name == "" || strings.HasPrefix(slashed(fold(name)), "editor/")
}

func (l *Level) readObject(c *cursor) {
	o := Object{Offset: c.at - blockHeaderBytes}
	if len(l.Objects) == maxObjects {
		c.fail("more than %d objects", maxObjects)
	}
	o.At.X = c.ranged("an object's x", 4, -maxCoordinate, maxCoordinate)
	o.At.Y = c.ranged("an object's y", 4, -maxCoordinate, maxCoordinate)
	o.Z = c.ranged("an object's z", 4, -maxCellSide, maxCellSide)
	if o.Name = c.ranged("an object's name", 4, -1, len(l.ObjectNames)-1); o.Name < 0 {
		return
	}
	o.Frame = c.ranged("an object's frame", 4, -1, maxFrames)
	text := c.text("an object's attributes")
	if l.attributes += strings.Count(text, "=") + strings.Count(text, "("); l.attributes > maxAttributes {
		c.fail("the objects have more than %d attributes and marked tiles", maxAttributes)
	}
	if c.err == nil {
		o.readAttributes(parseINI(c, text))
		l.Objects = append(l.Objects, o)
	}
}

func (o *Object) readAttributes(n *ini) {
	word := func(key string) string { return n.word("", key) }
	o.Class, o.Group, o.scenes = word("BaseClassAncestor"), word("GroupName"), word("InScene")
	o.Facing = slices.Index(Facings[:], strings.ToUpper(word("Facing")))
	o.Disabled, o.Solid = word("Enabled") == "false", word("Collidable") != "false"
	o.Open, o.Armed = word("Closed") == "false", word("CombatMode") == "true"
	o.Filter = n.number("", "FilterID", 0, math.MinInt16, math.MaxInt16)
	if text := word("ini.XRayable"); text != "" {
		o.XRay = new(isXRayable(text))
	}
	switch o.Class {
	case "character":
		o.Wears = map[string]string{}
		for _, slot := range Slots {
			if item := n.name("", "Equipment."+slot); item != "" && slot != Body && slot != Head {
				o.Wears[slot] = item
			}
		}
	case "light":
		o.Light = &Light{
			Color:   colourOf(n.number("", "Color", 0xFFFFFF, math.MinInt32, math.MaxInt32), 100),
			Percent: n.number("", "Intensity", 100, math.MinInt16, math.MaxInt16),
			Radius:  n.number("", "Radius", 128, math.MinInt16, math.MaxInt16), Flicker: word("Flicker"),
		}
	}
	o.Tiles, o.Destinations = readMarked(n), destinations(word("OnTrigger"))
}

// readMarked reads a list of pixels such as "(64,32) (128,32)".
func readMarked(n *ini) (tiles []AreaCell) {
	const key = "ListOfTiles"
	masks := n.numbers("", "CollisionMasks", 0, math.MaxUint16)
	for pair := range strings.FieldsSeq(n.text("", key)) {
		inside, opened := strings.CutPrefix(pair, "(")
		left, right, _ := strings.Cut(strings.TrimSuffix(inside, ")"), ",")
		x, badX := strconv.ParseInt(left, 10, 24)
		y, badY := strconv.ParseInt(right, 10, 24)
		if !opened || badX != nil || badY != nil {
			n.fail("", key, "has %.40q, where a place such as (64,32) belongs", pair)
			return nil
		}
		tile := AreaCell{At: image.Pt(int(x)/TileWidth, int(y)/TileHeight), Collision: -1}
		if len(tiles) < len(masks) {
			tile.Collision = masks[len(tiles)]
		}
		tiles = append(tiles, tile)
	}
	return tiles
}

// destinations finds each loadmap(LEVEL,SCENE,GROUP…) and teleport(GROUP) of a script.
func destinations(script string) (found []Destination) {
	for _, call := range strings.Split(script, "loadmap(")[1:] {
		if end := strings.IndexAny(call, "|)"); end >= 0 {
			args := append(strings.SplitN(call[:end], ",", 4), "", "")
			found = append(found, Destination{fold(args[0]), fold(args[1]), fold(args[2])})
		}
	}
	for _, call := range strings.Split(script, "teleport(")[1:] {
		if group, _, closed := strings.Cut(call, ")"); closed {
			found = append(found, Destination{Group: fold(group)})
		}
	}
	return found
}
