// Package frames draws the interface's panels and borders, as reliefs that are lit from the upper left.
//
// They are the sheet art/ui/frames/frames. Each clip has its top left corner at the anchor.
//
//	panel, wood, parchment        opaque tiles, 128 pixels square
//	window, plaque                hollow frames, 72 and 36 square, with borders of 10 and 5
//	slot, button                  filled frames, 36 and 18 square; dark, and pale
//
// Cut a frame in exact thirds. Its edges tile.
package frames

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/internal/procgen"
)

var (
	bronzeColor = procgen.Hex(0x94733A)
	patina      = procgen.Hex(0x4A4428)
	soot        = procgen.Hex(0x0E0A07)
)

// Jobs lists the one sheet.
func Jobs() []pipeline.Job { return []pipeline.Job{pipeline.UI("frames/frames", -1, render)} }

func render() (clips []asset.Clip) {
	for _, f := range []struct {
		name string
		side int
		art  relief
	}{
		{"panel", tileSide, carvedStone}, {"wood", tileSide, walnutBoards}, {"parchment", tileSide, parchment},
		{"window", 72, windowFrame}, {"plaque", 36, plaqueFrame}, {"slot", 36, slotFrame}, {"button", 18, buttonFrame},
	} {
		clips = append(clips, pipeline.Still(f.name, f.art.picture(f.side)))
	}
	return clips
}

// carvedStone is dark ashlar with chipped edges.
func carvedStone(x, y float64) texel {
	const course = tileSide / 6.0
	u, v := render3d.Wrap(x+1.4*tiling(x, y, 8, 8, 1), tileSide), render3d.Wrap(y+1.4*tiling(x, y, 8, 8, 2), tileSide)
	row := int(v / course)
	block := tileSide / float64(3+row%2)
	u = render3d.Wrap(u+float64(procgen.Hash(row, 0, 3)), tileSide)
	across, down := render3d.Wrap(u, block), render3d.Wrap(v, course)
	edge := min(across, block-across, down, course-down)
	id := procgen.Hash(int(u/block), row, 4)
	pitted := tiling(x, y, 4, 4, 5)
	c := procgen.Hex(0x3A3C40).Mix(procgen.Hex(0x4B463E), id).Lit(246 + int(44*tiling(x, y, 16, 16, id)+30*pitted))
	return texel{
		height: 1.5*math.Sqrt(min(edge/2.6, 1)) + 1.5*tiling(x, y, 16, 8, id+6) + .45*pitted,
		color:  soot.Mix(c, int(60+edge*190)),
	}
}

func walnutBoards(x, y float64) texel {
	const board = tileSide / 4
	down := render3d.Wrap(y, board)
	id := int(render3d.Wrap(y, tileSide) / board)
	ring := y + 7*tiling(x, y, 64, 16, 10+id)
	grain := .6*tiling(x, ring, 64, 2, 20+id) + .4*tiling(x, y, 8, 1, 30)
	edge := min(down, board-down, 1)
	c := procgen.Hex(0x24150D).Mix(procgen.Hex(0x53361F), 104+procgen.Hash(id, 0, 7)/6+int(170*grain))
	return texel{height: .45*edge + .2*grain, color: c.Lit(176 + int(80*edge))}
}

func parchment(x, y float64) texel {
	stain := tiling(x, y, 32, 32, 40) + .4*tiling(x, y, 8, 8, 41)
	fibre := tiling(x, y, 4, 1, 42) + tiling(x, y, 1, 2, 43)
	crease := math.Abs(tiling(x, y, 64, 32, 44))
	return texel{height: .3 * crease, color: procgen.Hex(0xC8B080).Mix(procgen.Hex(0xE6D6AC), 165+int(95*stain+48*fibre))}
}

// border locates a point in a square frame: how far in it is, how far along the
// nearest side, and how far from the nearest corner on each axis.
func border(x, y, side float64) (depth, along, cornerX, cornerY float64) {
	cornerX, cornerY = min(x, side-x), min(y, side-y)
	if cornerX < cornerY {
		return cornerX, y, cornerX, cornerY
	}
	return cornerY, x, cornerX, cornerY
}

// bronze is bright where it stands proud, and tarnished in its hollows.
func bronze(base, proud float64) texel {
	return texel{height: base + proud, color: patina.Mix(bronzeColor, int(50+proud*190)), gloss: .5}
}

// rope is a twisted moulding with a turn every four pixels.
func rope(distance, along, radius float64) float64 {
	return bead(distance, radius) * (.55 + .45*math.Abs(math.Sin((along+1.2*distance)*math.Pi/4)))
}

// innerShadow is what a hollow frame casts on whatever it surrounds.
func innerShadow(distance, reach float64) texel {
	left := max(1-distance/reach, 0)
	return texel{color: soot, clear: 1 - math.Round(left*left*5)/8}
}

// windowFrame is a plait carved in oak between bronze mouldings, with a garnet at each corner.
func windowFrame(x, y float64) texel {
	depth, along, cx, cy := border(x, y, 72)
	fromBoss := math.Hypot(cx-6.5, cy-6.5)
	plate := min(14-max(cx, cy), (25-cx-cy)*.7)
	switch {
	case depth < .8:
		return texel{color: soot}
	case fromBoss < 2.8:
		return texel{height: 3.4 + bead(fromBoss, 2.8), color: procgen.Hex(0x8E1F22), gloss: .9}
	case plate > 0:
		return bronze(2, min(plate, depth-.8, .7)+bead(fromBoss-3.7, 1.1))
	case depth < 2.8:
		return bronze(1, bead(depth-1.8, 1))
	case depth < 7.8:
		swing := 1.4 * math.Sin(along*math.Pi/6)
		over := .35 * math.Cos(along*math.Pi/6)
		strand := max(bead(depth-5.3-swing, 1.2)*(1+over), bead(depth-5.3+swing, 1.2)*(1-over))
		return texel{height: strand, color: procgen.Hex(0x1C1109).Mix(procgen.Hex(0x6A4727), int(strand*210)), gloss: .1}
	case depth < 10:
		return bronze(1, bead(depth-8.9, 1.1))
	}
	return innerShadow(depth-10, 5)
}

func plaqueFrame(x, y float64) texel {
	depth, along, cx, cy := border(x, y, 36)
	fromStud := math.Hypot(cx-3.8, cy-3.8)
	plate := min(7.6-max(cx, cy), (12.6-cx-cy)*.7)
	switch {
	case depth < .8:
		return texel{color: soot}
	case plate > 0:
		return bronze(1.4, min(plate, depth-.8, .7)+bead(fromStud, 1.9))
	case depth < 4.2:
		return bronze(0, rope(depth-2.5, along, 1.7))
	case depth < 5:
		return texel{color: soot}
	}
	return innerShadow(depth-5, 5)
}

// slotFrame is a leather-lined recess.
func slotFrame(x, y float64) texel {
	depth, _, cx, cy := border(x, y, 36)
	depth = min(depth, (cx+cy-2.5)*.7)
	switch {
	case depth < .7:
		return texel{height: 3, color: soot}
	case depth < 2.7:
		return bronze(3, .7*bead(depth-1.7, 1))
	}
	grain := procgen.Hash(int(x)%12, int(y)%12, 50) / 5
	return texel{height: max(5.7-depth, 0), color: procgen.Hex(0x2A221B).Lit(226 + grain)}
}

// buttonFrame is a bevelled tablet of bone.
func buttonFrame(x, y float64) texel {
	_, _, cx, cy := border(x, y, 18)
	depth := 3 - math.Hypot(max(3-cx, 0), max(3-cy, 0))
	switch {
	case depth < 0:
		return texel{clear: 1}
	case depth < 1:
		return texel{color: soot}
	}
	c := procgen.Hex(0x9C8355).Mix(procgen.Hex(0xD6C7A0), int(depth*110-60))
	return texel{height: .7 * bead(3-depth, 2), color: c.Lit(250 + procgen.Hash(int(x)%6, int(y)%6, 51)/20), gloss: .2}
}
