package light

import "image"

const (
	raysPerSide = 48
	rays        = 4 * raysPerSide
	rayStep     = 3
	// wallInset is how far light enters a blocked cell, whose wall is thinner than it.
	wallInset = 9
	// wallFade is the further distance over which the light dies.
	wallFade  = 12
	unblocked = 2 * MaxRadius
)

// occlusion holds how far a light gets in each direction. The rays pass through
// evenly spaced points of a diamond, so finding one takes no trigonometry.
type occlusion [rays]int16

// newOcclusion returns nil if no ray is stopped.
func newOcclusion(l *Light, squash int, blocked func(image.Point) bool) *occlusion {
	solid := func(p image.Point) bool {
		dx, dy := image.Pt(wallInset, 0), image.Pt(0, wallInset/squash)
		return blocked(p) && blocked(p.Add(dx)) && blocked(p.Sub(dx)) && blocked(p.Add(dy)) && blocked(p.Sub(dy))
	}
	var h occlusion
	stopped, embedded := false, solid(l.At)
	for ray := range h {
		way := image.Pt(raysPerSide-ray%raysPerSide, ray%raysPerSide).Mul(16)
		for range ray / raysPerSide {
			way = image.Pt(-way.Y, way.X)
		}
		h[ray] = unblocked
		leaving, whole := embedded, length(way)
		for d := rayStep; d < l.Radius; d += rayStep {
			hit := solid(l.At.Add(image.Pt(way.X*d/whole, way.Y*d/whole/squash)))
			if leaving = leaving && hit; hit && !leaving {
				h[ray], stopped = int16(d), true
				break
			}
		}
	}
	if !stopped {
		return nil
	}
	return &h
}

// clear returns the share of the light, up to unit, that gets to within slack of the end of way.
func (h *occlusion) clear(way image.Point, slack int) int {
	if h == nil || way == (image.Point{}) {
		return unit
	}
	if max(abs(way.X), abs(way.Y)) > unblocked {
		return 0
	}
	distance, side := length(way)-slack, 0
	for ; way.X <= 0 || way.Y < 0; side++ {
		way = image.Pt(way.Y, -way.X)
	}
	bearing := side*raysPerSide*unit + way.Y*raysPerSide*unit/(way.X+way.Y)
	// Four rays are mixed, which softens the edge of a wall's shadow.
	along := func(n int) int {
		return clamp(int(h[(bearing/unit+n+rays)%rays])+wallFade-distance, 0, wallFade)
	}
	part := bearing % unit
	return (along(-1)*(unit-part) + (along(0)+along(1))*unit + along(2)*part) / (3 * wallFade)
}
