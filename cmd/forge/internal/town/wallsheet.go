package town

import (
	"image"
	"image/color"
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

func (k wallKind) render(sheets *pipeline.Sheets) {
	full, low := k.neighbours(), k.lowered().neighbours()
	for _, piece := range k.pieces() {
		beyond := full
		if piece.low {
			beyond = low
		}
		cloud, earlier := piece.among(k.model(piece.name, piece.build).cloud, beyond)
		sheets.Add(func(camera render3d.Camera) []asset.Clip {
			shown := cloud
			if camera == render3d.Top && piece.above != nil {
				shown, _ = piece.among(k.model(piece.name, piece.above).cloud, beyond)
			}
			renderer := render3d.Renderer{Camera: camera, HardEdges: true, NoOutline: true}
			return []asset.Clip{pipeline.Still(piece.name, renderer.Render(shown)), pipeline.Still(piece.name+".shadow", addedShadow(camera, cloud, earlier))}
		})
	}
}

func (k wallKind) model(name string, build func(*model)) *model {
	m := newModel(k.name+name, render3d.Coarse)
	build(m)
	// The weathering is even at the cell's edges, so that it meets the next cell's.
	offset := m.Direction().Scale(30)
	patchy := func(p vec, frequency float64) float64 {
		return render3d.Fractal(p.Scale(frequency).Add(offset), 3) * render3d.Smoothstep(edge, .36, max(math.Abs(p.X), math.Abs(p.Y)))
	}
	m.stain(render3d.Hex(0x4c4a30), func(p, _ vec) float64 { return .5 * render3d.Smoothstep(.5, 0, p.Z+.5*patchy(p, 3)) })
	m.stain(render3d.Moss, func(p, n vec) float64 { return .55 * render3d.Smoothstep(.25, .55, patchy(p, 5)+.12-.25*p.Z+.05*n.Z) })
	m.stain(render3d.Soot, func(p, _ vec) float64 { return .7 * patchy(p.Mul(v(1, 1, .25)), 5) })
	return m
}

// nextCell is the step along each arm, north first.
var nextCell = [4]vec{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}

// neighbours is a straight in each next cell.
func (k wallKind) neighbours() (clouds [4]render3d.Cloud) {
	m := newModel(k.name, render3d.Coarse)
	k.junction(m, east|west, 0)
	for i, to := range nextCell {
		turn := render3d.Identity
		if to.X == 0 {
			turn = transposed
		}
		clouds[i] = m.cloud.Transform(turn.Then(render3d.Move(to)))
	}
	return clouds
}

// among shades a piece's cloud by the walls that it joins. It also returns those whose shadows come before its own.
func (p wallPiece) among(cloud render3d.Cloud, beyond [4]render3d.Cloud) (shaded render3d.Cloud, earlier []render3d.Cloud) {
	var joined []render3d.Cloud
	for i, next := range beyond {
		if arm := arms(1 << i); p.arms&arm != 0 {
			joined = append(joined, next)
			if arm == north || arm == west {
				// A shadow reaches further than one cell.
				earlier = append(earlier, next, next.Transform(render3d.Move(nextCell[i])))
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
	return cloud, earlier
}

// addedShadow is what cloud adds to the shadow of the walls before it, so that
// the shadows of a row of pieces neither overlap nor part.
func addedShadow(camera render3d.Camera, cloud render3d.Cloud, earlier []render3d.Cloud) *image.NRGBA {
	const alphaStep = 16
	whole, before := render3d.GroundShadow(camera, append(earlier, cloud)...), render3d.GroundShadow(camera, earlier...)
	return render3d.Paint(whole.Rect, func(x, y int) color.NRGBA {
		c := whole.NRGBAAt(x, y)
		alpha := 255 - 255*(255-int(c.A))/(255-int(before.NRGBAAt(x, y).A))
		if c.A = uint8(max(alpha+alphaStep/2, 0) / alphaStep * alphaStep); c.A == 0 {
			return color.NRGBA{}
		}
		return c
	})
}
