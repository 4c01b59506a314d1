package town

import "github.com/sapper-engine/sapper/cmd/forge/internal/render3d"

// The top view sees a north-south wall almost edge on, and its lintel would hide a door. So there a
// doorway is a gap between two posts, and a shut leaf leans back far enough to show its face.

// leaning slants what stands in a wall, so that its foot is at y = foot and it reaches y = head at a height.
func leaning(foot, head, height float64) render3d.Transform {
	slant := render3d.Identity
	slant.Z.Y = (head - foot) / height
	return slant.Then(render3d.Move(v(0, foot, 0)))
}

// doorposts builds a doorway that is open to the sky.
func (k wallKind) doorposts(m *model) {
	levels := stonework{course: .4}.courses(0, k.height+.1)
	for _, side := range sides {
		m.box(v(side*.39, -k.half-.05, 0), v(side*(edge+lap), k.half+.02, k.height+.05), render3d.Stone(dressed.Scale(.5)))
		for i, z := range levels[1:] {
			m.block(v(side*.35, -k.half-.09, levels[i]), v(side*(edge+lap), k.half+.06, z-.01), dressed)
		}
	}
	m.block(v(-.37, -.75, -.03), v(.37, .75, .05), dressed)
}

// boldLeaf is a door with its hinge at the origin, whose planks, straps and handle are large enough to show from above.
func boldLeaf(m *model, thick, height float64) {
	const width = .72
	m.boards(v(0, -thick, 0), v(width, 0, height), render3d.X, 4, doorOak.Scale(1.9))
	for _, z := range []float64{.2 * height, .8 * height} {
		m.box(v(0, -thick-.02, z-.07), v(width-.06, .02, z+.07), render3d.Leather(render3d.Soot))
	}
	m.ball(v(width-.2, .04, .52*height), .085, render3d.Plain(render3d.Gold))
}

func (k wallKind) shutFromAbove(m *model) {
	k.doorposts(m)
	m.in(render3d.Move(v(-.36, 0, 0)).Then(leaning(.64, .16, k.height)), func(m *model) {
		boldLeaf(m, .3, k.height)
		for i, s := range m.made() {
			m.made()[i].Glow = s.Albedo.Scale(.6 * max(s.Normal.Y, 0)) // its face is turned from the sun
		}
	})
}

// openFromAbove swings the leaf square to the wall, where it faces the viewer.
func (k wallKind) openFromAbove(m *model) {
	k.doorposts(m)
	m.in(transposed.Then(render3d.Move(v(-.34, k.half+.03, 0))), func(m *model) { boldLeaf(m, .12, 1.85) })
}
