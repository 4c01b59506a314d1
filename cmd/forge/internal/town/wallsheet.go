package town

import (
	"image"
	"image/color"
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
)

func (k wallKind) job() studio.Job {
	name := "walls/" + k.name
	return studio.Job{Name: name, Run: func() []studio.Output {
		var a album
		full, low := k.neighbours(), k.lowered().neighbours()
		for _, piece := range k.pieces() {
			beyond := full
			if piece.low {
				beyond = low
			}
			piece.photograph(k.model(piece).cloud, beyond, &a)
		}
		return a.outputs(name, 128)
	}}
}

func (k wallKind) model(piece wallPiece) *model {
	m := newModel(k.name+piece.name, studio.Coarse)
	piece.build(m)
	// The weathering is even at the cell's edges, so that it meets the next cell's.
	offset := m.Direction().Scale(30)
	patchy := func(p vec, frequency float64) float64 {
		return studio.Fractal(p.Scale(frequency).Add(offset), 3) * studio.Smoothstep(edge, .36, max(math.Abs(p.X), math.Abs(p.Y)))
	}
	m.stain(studio.Hex(0x4c4a30), func(p, _ vec) float64 { return .5 * studio.Smoothstep(.5, 0, p.Z+.5*patchy(p, 3)) })
	m.stain(studio.Moss, func(p, n vec) float64 { return .55 * studio.Smoothstep(.25, .55, patchy(p, 5)+.12-.25*p.Z+.05*n.Z) })
	m.stain(studio.Soot, func(p, _ vec) float64 { return .7 * patchy(p.Mul(v(1, 1, .25)), 5) })
	return m
}

// nextCell is the step along each arm, north first.
var nextCell = [4]vec{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}

// neighbours is a straight in each next cell.
func (k wallKind) neighbours() (clouds [4]studio.Cloud) {
	m := newModel(k.name, studio.Coarse)
	k.junction(m, east|west, 0)
	for i, to := range nextCell {
		turn := studio.Identity
		if to.X == 0 {
			turn = transposed
		}
		clouds[i] = m.cloud.Transform(turn.Then(studio.Move(to)))
	}
	return clouds
}

func (p wallPiece) photograph(cloud studio.Cloud, beyond [4]studio.Cloud, a *album) {
	var joined, earlier []studio.Cloud
	for i, next := range beyond {
		if arm := arms(1 << i); p.arms&arm != 0 {
			joined = append(joined, next)
			if arm == north || arm == west {
				// A shadow reaches further than one cell.
				earlier = append(earlier, next, next.Transform(studio.Move(nextCell[i])))
			}
		}
	}
	cloud.Occlude(joined...)
	for i := range cloud {
		// An end is either hidden by the next wall, or in the open above a lower one.
		if s := &cloud[i]; s.Position.X > edge-.03 && s.Normal.X > .8 || s.Position.Y > edge-.03 && s.Normal.Y > .8 {
			s.Occlusion = .2
		}
	}
	for i, camera := range studio.Views {
		stage := studio.Stage{Camera: camera, HardEdges: true, NoOutline: true}
		a[i] = append(a[i], studio.Still(p.name, stage.Render(cloud)), studio.Still(p.name+".shadow", addedShadow(camera, cloud, earlier)))
	}
}

// addedShadow is what cloud adds to the shadow of the walls before it, so that
// the shadows of a row of pieces neither overlap nor part.
func addedShadow(camera studio.Camera, cloud studio.Cloud, earlier []studio.Cloud) *image.NRGBA {
	const alphaStep = 16
	whole := studio.GroundShadow(camera, append(earlier, cloud)...)
	if len(earlier) == 0 {
		return whole
	}
	before := studio.GroundShadow(camera, earlier...)
	for y := before.Rect.Min.Y; y < before.Rect.Max.Y; y++ {
		for x := before.Rect.Min.X; x < before.Rect.Max.X; x++ {
			c := whole.NRGBAAt(x, y)
			alpha := 255 - 255*(255-int(c.A))/(255-int(before.NRGBAAt(x, y).A))
			if c.A = uint8(max(alpha+alphaStep/2, 0) / alphaStep * alphaStep); c.A == 0 {
				c = color.NRGBA{}
			}
			whole.SetNRGBA(x, y, c)
		}
	}
	return whole
}
