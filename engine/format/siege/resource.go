package siege

import (
	"image"
	"slices"
	"strconv"
	"strings"
)

const header = "Header"

// Kind is the two letters that say what a resource is.
type Kind string

// The kinds.
const (
	Static     Kind = "ST"
	Layer      Kind = "LL" // a body, a head or a worn item
	Layered    Kind = "LC" // a character made of layers; it has no frames of its own
	Tiles      Kind = "TT"
	Icon       Kind = "II" // an inventory icon, and its shadow
	Spell      Kind = "SC"
	Character  Kind = "CC" // drawn in one piece
	Door       Kind = "DS"
	Sprite     Kind = "SP"
	Projectile Kind = "PR"
)

var kinds = []Kind{Static, Layer, Layered, Tiles, Icon, Spell, Character, Door, Sprite, Projectile}

// Blend is how a resource is drawn.
type Blend uint8

// The blends. Siege draws any other as Opaque.
const (
	Opaque Blend = iota
	Added
	Translucent
)

// Slots are the places on a layered character that are drawn, from back to front.
// Body and Head hold paths of layers, and the rest hold names of items.
var Slots = [...]string{
	Body, "leg1", "boot", "leg2", "chest1", "chest2", "arm", "belt", "chest3", "gauntlet", "outer", Head, "helmet", "weapon", "shield",
}

// Two of the Slots.
const (
	Body = "naked"
	Head = "head"
)

// Resource is a .pox file.
type Resource struct {
	Name    string // the file's
	Kind    Kind
	Bytes   int         // the file's, all of which its frames keep
	Size    image.Point // of the cell that every frame lies in
	Anchor  image.Point // where the feet stand in it
	Radius  int         // of the footprint, across; it is half as deep
	Blend   Blend
	Percent int  // the strength of a blend
	Lit     bool // light falls on it
	Upright bool // as on a wall, rather than a floor
	Frames  []Picture
	Actions []Action

	Scenery []Scenery         // Static and Door: one for each frame
	Shapes  []Shape           // Tiles
	Behind  map[int]bool      // Layer: the frames in which it goes behind the body
	Linked  string            // Layer: a file beside it that is always behind the body
	Wears   map[string]string // Layered: by slot
}

// Action returns the action of a name, in any letter case, or nil.
func (r *Resource) Action(name string) *Action {
	if i := slices.IndexFunc(r.Actions, func(a Action) bool { return strings.EqualFold(a.Name, name) }); i >= 0 {
		return &r.Actions[i]
	}
	return nil
}

// DecodeResource checks all of a .pox file. The result shares data.
func DecodeResource(name string, data []byte) (*Resource, error) {
	c := newCursor(name, data)
	c.expect("the mark of a Siege resource", ResourceMagic)
	r := &Resource{Name: name, Bytes: len(data), Kind: Kind(c.bytes("the kind", 2))}
	if !slices.Contains(kinds, r.Kind) {
		c.fail("unknown kind of resource %q", r.Kind)
	}
	var text string
	if r.Kind == Layered {
		if text = string(c.bytes("the text", c.end-c.at)); len(text) > maxTextBytes {
			c.fail("the text has %d bytes, and the limit is %d", len(text), maxTextBytes)
		}
	} else {
		c.bytes("the line end after the kind", 2)
		text = c.text("the text")
	}
	if c.err != nil {
		return nil, c.err
	}
	n := parseINI(c, text)
	if r.readHeader(n); r.Kind != Layered {
		c.expect("the mark before the frames", "BB")
		r.Frames = readFrames(c, r.Size)
	}
	if r.readKind(n); c.err != nil {
		return nil, c.err
	}
	return r, nil
}

func (r *Resource) readHeader(n *ini) {
	r.Size = image.Pt(n.number(header, "ImageWidth", 96, 0, maxCellSide), n.number(header, "ImageHeight", 86, 0, maxCellSide))
	r.Anchor.X = n.number(header, "CollisionOffset", r.Size.X/2, -maxCellSide, maxCellSide)
	r.Anchor.Y = n.number(header, "CollisionHeight", r.Size.Y-10, -maxCellSide, maxCellSide)
	r.Radius = n.number(header, "CollisionRadius", 16, 0, maxCellSide)
	switch n.word(header, "Blend") {
	case "add":
		r.Blend = Added
	case "alpha":
		r.Blend = Translucent
	}
	r.Percent = min(n.number(header, "BlendAmount", 100, 0, 1000), 100)
	lighting := n.word(header, "UseLighting")
	r.Lit, r.Upright = lighting != "none", lighting == "vert"
	r.Actions = readActions(n)
}

func (r *Resource) readKind(n *ini) {
	switch r.Kind {
	case Static, Door:
		r.Scenery = readScenery(n, len(r.Frames))
	case Tiles:
		r.Shapes = readShapes(n)
	case Layer:
		r.Linked, r.Behind = n.name(header, "LinkedLayerFile"), map[int]bool{}
		for item := range n.items(header, "LayeredFramesToBack") {
			if frame, err := strconv.Atoi(item); err == nil { // one real file lists facings, which Siege ignores
				r.Behind[frame] = true
			}
		}
	case Layered:
		r.Wears = map[string]string{}
		for _, slot := range Slots {
			r.Wears[slot] = n.name("Layers", slot)
		}
		if r.Wears[Body] == "" {
			n.fail("Layers", Body, "is missing from [Layers], so the character has no body")
		}
	}
}
