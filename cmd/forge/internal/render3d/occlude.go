package render3d

import "math"

// Occlude bakes ambient occlusion into c, in place, and returns c. The
// neighbours shade it too: give a wall the walls that continue it.
func (c Cloud) Occlude(neighbours ...Cloud) Cloud {
	const directions = 28
	if len(c) == 0 {
		return c
	}
	all := append([]Cloud{c}, neighbours...)
	texel := 0.0
	for i := range c {
		texel += 2 * c[i].Radius / float64(len(c))
	}
	hidden, total := make([]float64, len(c)), make([]float64, len(c))
	var depths depthMap
	for k := range directions {
		toward := onSphere(1-1.7*(float64(k)+0.5)/directions, float64(k)*2.399963)
		depths.drawPoints(cameraAlong(toward, 1/texel), c, all)
		for i := range c {
			s := &c[i]
			n, facing := s.Normal, s.Normal.Dot(toward)
			if s.TwoSided && facing < 0 {
				n, facing = n.Scale(-1), -facing
			}
			if facing > 0.1 {
				total[i] += facing
				hidden[i] += facing * Clamp(depths.cover(s.Position.Add(n.Scale(1.2*texel)))/texel-0.3, 0, 1)
			}
		}
	}
	for i := range c {
		c[i].Occlusion = hidden[i] / math.Max(total[i], 1e-9)
	}
	return c
}
