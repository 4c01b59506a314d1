package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

var wallKinds = []wallKind{
	{name: "stone", half: .18, height: wallHeight, run: stoneRun, line: stoneLining(dressed), window: opening.pane},
	{name: "timber", half: .15, height: wallHeight, run: timberRun, post: timberPost, line: timberLining, window: opening.pane},
	{name: "crypt", half: .19, height: wallHeight, run: cryptRun, post: cryptPier, line: stoneLining(cryptTrim), window: opening.grate},
	{name: "fence", half: .05, height: .95, run: fenceRun, post: fencePost},
	{name: "garden", half: .17, height: .62, run: gardenRun},
}

var cryptTrim = render3d.Hex(0x6e716e)

// bonded lays stones through a wall's thickness, between two corners. In every
// other course a stone lies across the cell's edge, and is the same in every cell.
func (s stonework) bonded(m *model, a, b vec) {
	coreA, coreB := a, b
	if a.X == -edge {
		coreA.X -= 3 * lap
	}
	if b.X == edge {
		coreB.X -= .005
	}
	pieces := []render3d.Piece{s.core(coreA, coreB)}
	levels := s.courses(a.Z, b.Z)
	for i, top := range levels[1:] {
		from, to := v(a.X, a.Y, levels[i]), v(b.X, b.Y, top)
		before, after := s.length*(.25+.25*render3d.Hash(i, 1, 0)), s.length*(.25+.25*render3d.Hash(i, 2, 0))
		tie := func(x float64) {
			r := render3d.Rand(i)
			c := s.colors[0].Mix(s.colors[1], r.Float()).Scale(r.Range(.85, 1))
			piece := stone(&r, v(x-before, a.Y, from.Z+.006), v(x+after, b.Y, top-.006), c, s.rough)
			pieces = append(pieces, piece.Shape.Cut(v(edge, 0, 0), render3d.X).Of(piece.Material))
		}
		if i%2 == 0 && a.X == -edge {
			tie(-edge)
			from.X += after
		}
		if i%2 == 0 && b.X == edge {
			tie(edge)
			to.X -= before
		}
		pieces = append(pieces, s.row(m, from, to)...)
	}
	m.in(render3d.Identity, func(m *model) {
		m.add(pieces...)
		m.remove(func(p vec) bool { return p.X < -edge-lap })
	})
}

func stoneLining(c colour) func(*model, opening, float64) {
	return func(m *model, o opening, depth float64) { o.dress(m, depth, c) }
}

func stoneRun(m *model, k wallKind, from, to float64, _ int) {
	const coping = .1
	rubble.bonded(m, v(from, -k.half, 0), v(to, k.half, k.height-coping))
	stonework{sandstone.colors, rubble.mortar, coping, .45, .6}.lay(m, v(from, -k.half-.02, k.height-coping), v(to, k.half+.02, k.height))
}

func cryptRun(m *model, k wallKind, from, to float64, variant int) {
	const coping = .12
	m.at(0, k.half, 0, func(m *model) {
		basalt.bonded(m, v(from, -2*k.half, 0), v(to, 0, k.height-coping))
		if variant == variants-1 && k.height == wallHeight {
			niche := opening{z: .95, width: .4, height: .55, round: true}
			niche.dress(m, .2, cryptTrim)
			m.box(v(-.3, -.26, .9), v(.3, -.2, 1.6), darkness)
			m.at(0, -.02, niche.z, skull)
		}
	})
	stonework{[]colour{cryptTrim}, basalt.mortar, coping, .5, .4}.lay(m, v(from, -k.half-.035, k.height-coping), v(to, k.half+.035, k.height))
}

func cryptPier(m *model, k wallKind) {
	const half = .25
	levels := basalt.courses(0, k.height-.08)
	for i, z := range levels[1:] {
		m.block(v(-half, -half, levels[i]), v(half, half, z-.01), cryptTrim.Scale(.8))
	}
	m.block(v(-half-.04, -half-.04, k.height-.08), v(half+.04, half+.04, k.height+.08), cryptTrim)
}

func timberRun(m *model, k wallKind, from, to float64, variant int) {
	const plinth = .38
	rubble.bonded(m, v(from, -k.half-.015, 0), v(to, k.half+.015, plinth))
	plate := func(z float64) { m.board(v(from-.02, -k.half, z-.12), v(to, k.half, z), tarredOak.Scale(1.35)) }
	plate(plinth + .12)
	if k.height == lowHeight {
		return
	}
	plate(k.height)
	f, pattern := framing{v(from-lap, -k.half+.01, plinth+.1), v(to-.04, k.half-.01, k.height-.1), limewash}, '-'
	if variant < 0 {
		pattern = ' '
	} else if to-from == 2*edge {
		pattern = rune("-/v\\"[variant])
	}
	f.infill(m, pattern)
	if to == edge {
		m.beam(v(edge-.06, 0, f.a.Z), v(edge-.06, 0, f.b.Z), .13, 2*k.half+.03, tarredOak)
	}
}

func timberPost(m *model, k wallKind) {
	m.boards(v(-k.half-.02, -k.half-.02, .36), v(k.half+.02, k.half+.02, k.height+.04), render3d.X, 2, tarredOak.Scale(1.3))
}

// timberLining frames an opening, and gives an arch curved braces.
func timberLining(m *model, o opening, depth float64) {
	arched := o.round
	o.round = false
	o.frame(m, depth)
	if arched {
		for _, side := range sides {
			m.beam(v(side*o.width/2, -depth/2, o.height-.3), v(side*.08, -depth/2, o.height+.02), .08, depth, tarredOak)
		}
	}
}

func fenceRun(m *model, k wallKind, from, to float64, variant int) {
	for _, z := range []float64{.36, .72} {
		middle := v((from+to)/2, 0, z+m.Range(-.045, .045)*(to-from))
		m.beam(v(from-lap, 0, z), middle.Add(v(.03, 0, 0)), .1, .055, greyOak)
		m.beam(middle, v(to+.01, 0, z), .1, .055, greyOak)
	}
	if to-from == 2*edge {
		fencePost(m, k)
		if variant%2 == 1 {
			weeds(m, -.3, .3)
		}
	}
}

func fencePost(m *model, k wallKind) {
	m.beam(v(0, 0, -.02), v(m.Range(-.03, .03), m.Range(-.02, .02), k.height+m.Range(-.04, .06)), .13, .13, greyOak.Scale(.85))
}

func gardenRun(m *model, k wallKind, from, to float64, variant int) {
	const cope = .17
	drystone.bonded(m, v(from, -k.half, 0), v(to, k.half, k.height-cope))
	n := math.Round((to - from) / .11)
	for i := range int(n) {
		x := render3d.Lerp(from, to, float64(i)/n)
		m.add(stone(&m.Rand, v(x, .03-k.half, k.height-cope-.02), v(x+(to-from)/n, k.half-.03, k.height+m.Range(-.04, .04)), m.pick(drystone.colors, .2), 1.2))
	}
	if variant == variants-1 {
		m.at(0, k.half, 0, func(m *model) { ivy(m, 0, .2, .55) })
	}
}
