package render3d

import (
	"image"
	"math"
	"slices"
)

const nothing = -math.MaxFloat32

// depthMap holds, for each pixel of a camera, the nearest surfel and how near it is.
type depthMap struct {
	camera Camera
	rect   image.Rectangle
	near   []float32
	surfel []int32 // an index into the cloud last drawn there
}

// reset empties the map and fits it round the clouds, in whole multiples of align.
func (m *depthMap) reset(camera Camera, align int, clouds ...Cloud) {
	left, top, right, bottom, radius := 1e9, 1e9, -1e9, -1e9, 0.0
	for _, cloud := range clouds {
		for i := range cloud {
			x, y := cloud[i].Position.Dot(camera.Right), cloud[i].Position.Dot(camera.Down)
			if x < left || x > right || y < top || y > bottom || cloud[i].Radius > radius {
				left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
				radius = max(radius, cloud[i].Radius)
			}
		}
	}
	m.camera, m.rect = camera, image.Rectangle{}
	if left <= right {
		margin := radius*max(camera.Right.Len(), camera.Down.Len()) + 2
		snap := func(v float64) int { return floor(v/float64(align)) * align }
		m.rect = image.Rect(snap(left-margin), snap(top-margin), snap(right+margin)+align, snap(bottom+margin)+align)
	}
	n := m.rect.Dx() * m.rect.Dy()
	m.near, m.surfel = slices.Grow(m.near[:0], n)[:n], slices.Grow(m.surfel[:0], n)[:n]
	for i := range m.near {
		m.near[i] = nothing
	}
}

func floor(x float64) int { return int(math.Floor(x)) }

func (m *depthMap) index(x, y int) int { return (y-m.rect.Min.Y)*m.rect.Dx() + x - m.rect.Min.X }

func (m *depthMap) at(x, y int) float32 {
	if x < m.rect.Min.X || x >= m.rect.Max.X || y < m.rect.Min.Y || y >= m.rect.Max.Y {
		return nothing
	}
	return m.near[m.index(x, y)]
}

// cover is how far in front of p the nearest surface lies.
func (m *depthMap) cover(p Vec) float64 {
	return float64(m.at(floor(p.Dot(m.camera.Right)), floor(p.Dot(m.camera.Down)))) - p.Dot(m.camera.Toward)
}

// drawPoints fits the map round subject and gives each surfel of the clouds one pixel.
func (m *depthMap) drawPoints(camera Camera, subject Cloud, clouds []Cloud) {
	m.reset(camera, 1, subject)
	for _, cloud := range clouds {
		for i := range cloud {
			p := cloud[i].Position
			if at := image.Pt(floor(p.Dot(camera.Right)), floor(p.Dot(camera.Down))); at.In(m.rect) {
				if j, near := m.index(at.X, at.Y), float32(p.Dot(camera.Toward)); near > m.near[j] {
					m.near[j] = near
				}
			}
		}
	}
}

// drawDiscs draws each surfel as a tilted disc. The discs are slightly domed,
// so that where they overlap in a plane the one with the nearest centre wins.
func (m *depthMap) drawDiscs(cloud Cloud) {
	const edgeOn = 0.3
	c := &m.camera
	right, down := c.pixelSteps()
	rr, rd, dd := right.Dot(right), 2*right.Dot(down), down.Dot(down)
	wide, tall := c.Right.Len(), c.Down.Len()
	for i := range cloud {
		s := &cloud[i]
		facing := s.Normal.Dot(c.Toward)
		if facing < -edgeOn && !s.TwoSided {
			continue
		}
		if math.Abs(facing) < edgeOn {
			facing = math.Copysign(edgeOn, facing)
		}
		slopeX, slopeY := -s.Normal.Dot(right)/facing, -s.Normal.Dot(down)/facing
		x, y, near := s.Position.Dot(c.Right)-0.5, s.Position.Dot(c.Down)-0.5, s.Position.Dot(c.Toward)
		x0, x1 := floor(x-s.Radius*wide)+1, floor(x+s.Radius*wide)
		limit, dome := s.Radius*s.Radius, 0.5/s.Radius
		for py, y1 := floor(y-s.Radius*tall)+1, floor(y+s.Radius*tall); py <= y1; py++ {
			dy, row := float64(py)-y, m.index(0, py)
			for px := x0; px <= x1; px++ {
				dx := float64(px) - x
				rise := slopeX*dx + slopeY*dy
				off := dx*(dx*rr+dy*rd) + dy*dy*dd + rise*rise
				if z := float32(near + rise - off*dome); off <= limit && z > m.near[row+px] {
					m.near[row+px], m.surfel[row+px] = z, int32(i)
				}
			}
		}
	}
}

// drawFromSun makes m a shadow map for pictures taken by camera.
func (m *depthMap) drawFromSun(camera Camera, clouds ...Cloud) {
	m.reset(cameraAlong(camera.Sun, 1.4*camera.Right.Len()), 1, clouds...)
	for _, cloud := range clouds {
		m.drawDiscs(cloud)
	}
}

// sunlight is the share of the light that passes m, a shadow map, to reach p on a surface with normal n.
func (m *depthMap) sunlight(p, n Vec) float64 {
	if len(m.near) == 0 {
		return 1
	}
	texel := 1 / m.camera.Right.Len()
	p = p.Add(n.Scale(1.3 * texel))
	x, y := m.camera.Project(p)
	x0, y0 := floor(x-0.5), floor(y-0.5)
	u, v := x-0.5-float64(x0), y-0.5-float64(y0)
	near := float32(p.Dot(m.camera.Toward) + texel)
	open := func(x, y int) float64 {
		if m.at(x, y) > near {
			return 0
		}
		return 1
	}
	return Lerp(Lerp(open(x0, y0), open(x0+1, y0), u), Lerp(open(x0, y0+1), open(x0+1, y0+1), u), v)
}
