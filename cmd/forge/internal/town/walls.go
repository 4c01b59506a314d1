package town

import (
	"strconv"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// A wallKind is a way of building walls. Each of its pieces runs along x.
type wallKind struct {
	name         string
	half, height float64 // half is half its thickness
	// run builds a stretch. An end at ±edge meets the next cell's, whatever the variant.
	run func(m *model, k wallKind, from, to float64, variant int)
	// post stands where stretches meet or end. It may be nil.
	post func(m *model, k wallKind)
	// line finishes an opening in a face at y = 0. Kinds without it are fences, and have gates.
	line func(m *model, o opening, depth float64)
	// window fills a window.
	window func(opening, *model)
}

const (
	edge       = .5  // of a cell
	lap        = .03 // how far a piece reaches over its north and west neighbours, to hide the seam
	wallHeight = 2.2
	lowHeight  = .5
	variants   = 4
)

// arms is a set of directions: bit 0 is north, then clockwise.
type arms uint8

const (
	north arms = 1 << iota
	east
	south
	west
)

func (a arms) String() string {
	if a == 0 {
		return "post"
	}
	name := ""
	for i, letter := range "nesw" {
		if a>>i&1 != 0 {
			name += string(letter)
		}
	}
	return name
}

// junction builds the stretches that make a shape.
func (k wallKind) junction(m *model, a arms, variant int) {
	reach := func(arm arms) float64 {
		if a&arm != 0 {
			return edge
		}
		return k.half
	}
	northSouth := func(from, to float64) { m.in(transposed, func(m *model) { k.run(m, k, from, to, variant) }) }
	if a != 0 && a&(east|west) == 0 {
		northSouth(-reach(north), reach(south))
	} else {
		k.run(m, k, -reach(west), reach(east), variant)
		if a&north != 0 {
			northSouth(-edge, .03-k.half)
		}
		if a&south != 0 {
			northSouth(k.half-.03, edge)
		}
	}
	if k.post != nil && a != north|south && a != east|west {
		k.post(m, k)
	}
}

// pierced builds a straight with an opening, which furnish may fill.
func (k wallKind) pierced(o opening, furnish func(opening, *model)) func(*model) {
	return func(m *model) {
		m.at(0, k.half, 0, func(m *model) {
			m.at(0, -k.half, 0, func(m *model) { k.run(m, k, -edge, edge, -1) })
			k.line(m, o, 2*k.half+.02)
			furnish(o, m)
		})
	}
}

// threshold reaches beyond both faces, so that a doorway shows from above.
func (k wallKind) threshold(m *model) {
	m.block(v(-.37, -k.half-.3, -.03), v(.37, k.half+.3, .05), dressed.Scale(.8))
}

// A wallPiece is one clip of a kind of wall.
type wallPiece struct {
	name  string
	arms  arms
	low   bool
	build func(*model)
	above func(*model) // in place of build for the top view; may be nil
}

// pieces lists the clips of a kind.
func (k wallKind) pieces() []wallPiece {
	pieces := k.shapes("wall.")
	straight := func(name string, low bool, build, above func(*model)) {
		pieces = append(pieces, wallPiece{name + ".ew", east | west, low, build, nil},
			wallPiece{name + ".ns", north | south, low, runningSouth(build), runningSouth(above)})
	}
	if k.line == nil {
		straight("door", false, func(m *model) { k.gate(m, render3d.Identity) }, func(m *model) { k.gate(m, leaning(.3, -.2, 1)) })
		straight("open", false, func(m *model) { k.gate(m, render3d.RotateZ(80)) }, nil)
		return pieces
	}
	doorway := func(name string, o opening, furnish func(opening, *model), above func(*model)) {
		straight(name, false, func(m *model) {
			k.pierced(o, furnish)(m)
			k.threshold(m)
		}, above)
	}
	door := opening{width: .66, height: 1.85}
	doorway("door", door, func(o opening, m *model) { o.leaf(m, doorOak, 0) }, k.shutFromAbove)
	doorway("open", door, func(o opening, m *model) { o.leaf(m, doorOak, -86) }, k.openFromAbove)
	doorway("arch", opening{width: .66, height: 1.95, round: true}, func(opening, *model) {}, k.doorposts)
	straight("window", false, k.pierced(opening{z: .95, width: .5, height: .72}, k.window), nil)
	straight("gap", true, k.lowered().gap, nil)
	return append(pieces, k.lowered().shapes("low.")...)
}

// runningSouth turns what is built along x to run along y. Nil stays nil.
func runningSouth(build func(*model)) func(*model) {
	if build == nil {
		return nil
	}
	return func(m *model) { m.in(transposed, build) }
}

func (k wallKind) lowered() wallKind {
	k.height = lowHeight
	return k
}

func (k wallKind) shapes(prefix string) (pieces []wallPiece) {
	for a := range arms(16) {
		for variant := range variants {
			name := prefix + a.String()
			if variant > 0 {
				if a != north|south && a != east|west {
					break
				}
				name += strconv.Itoa(variant + 1)
			}
			pieces = append(pieces, wallPiece{name, a, k.height == lowHeight, func(m *model) { k.junction(m, a, variant) }, nil})
		}
	}
	return pieces
}

// gap is a doorway in a low wall.
func (k wallKind) gap(m *model) {
	for _, side := range sides {
		m.block(v(side*.33, -k.half-.03, 0), v(side*(edge+.01), k.half+.03, k.height+.12), render3d.Granite)
	}
	k.threshold(m)
}

// gate is a barred gate between two posts, placed about its hinge.
func (k wallKind) gate(m *model, swing render3d.Transform) {
	for _, side := range sides {
		m.at(side*(edge-.06), 0, 0, func(m *model) {
			if k.post == nil {
				m.block(v(-.09, -k.half, 0), v(.09, k.half, 1), render3d.Granite)
			} else {
				k.post(m, k)
			}
		})
	}
	m.in(swing.Then(render3d.Move(v(-.35, 0, 0))), func(m *model) {
		spread(5, .05, .65, func(x float64) { m.board(v(x-.042, .01, .1), v(x+.042, .045, .92-1.3*(x-.35)*(x-.35)), warmOak) })
		for _, bar := range [][2]float64{{.24, .24}, {.66, .66}, {.24, .66}} {
			m.beam(v(0, .06, bar[0]), v(.7, .06, bar[1]), .06, .035, greyOak)
		}
	})
}
