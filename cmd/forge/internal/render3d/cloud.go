package render3d

// Surfel is a small disc of a surface.
type Surfel struct {
	Position, Normal Vec
	Radius           float64 // about 0.9 of the distance to its neighbours
	Surface
	Occlusion float64 // the share of ambient light that does not reach it
	TwoSided  bool    // seen from behind too, like a leaf
	Bones     [4]uint8
	Weights   [4]float32
}

// Cloud is a sampled model. Append surfels to it freely.
type Cloud []Surfel

// Transform returns a copy mapped by t.
func (c Cloud) Transform(t Transform) Cloud { return c.AppendTransformed(nil, t) }

// AppendTransformed appends to dst a copy of c mapped by t.
func (c Cloud) AppendTransformed(dst Cloud, t Transform) Cloud {
	normals, k := t.forNormals(), max(t.X.Len(), t.Y.Len(), t.Z.Len())
	dst = append(dst, c...)
	for i := len(dst) - len(c); i < len(dst); i++ {
		s := &dst[i]
		s.Position, s.Normal, s.Radius = t.Point(s.Position), normals.Direction(s.Normal).Unit(), s.Radius*k
	}
	return dst
}

// Filter returns a copy of the surfels for which keep is true.
func (c Cloud) Filter(keep func(s *Surfel) bool) Cloud {
	var kept Cloud
	for i := range c {
		if keep(&c[i]) {
			kept = append(kept, c[i])
		}
	}
	return kept
}

// Bounds holds every surfel's centre.
func (c Cloud) Bounds() Bounds {
	if len(c) == 0 {
		return Bounds{}
	}
	b := Bounds{c[0].Position, c[0].Position}
	for i := range c {
		b = b.Union(Bounds{c[i].Position, c[i].Position})
	}
	return b
}

// Patch samples a two-sided surface given by a function of u and v, each from
// 0 to 1, with points about step apart: a leaf, a blade of grass, a banner.
func Patch(step float64, m Material, surface func(u, v float64) Vec) Cloud {
	const probes, nudge = 8, 1e-4
	var longestU, longestV float64
	for i := range probes * (probes + 1) {
		along, across := float64(i%probes)/probes, float64(i/probes)/probes
		longestU = max(longestU, surface(along+1.0/probes, across).Sub(surface(along, across)).Len()*probes)
		longestV = max(longestV, surface(across, along+1.0/probes).Sub(surface(across, along)).Len()*probes)
	}
	columns, rows := int(longestU/step)+1, int(longestV/step)+1
	cloud := make(Cloud, 0, columns*rows)
	for i := range columns * rows {
		u, v := (float64(i%columns)+0.5)/float64(columns), (float64(i/columns)+0.5)/float64(rows)
		p := surface(u, v)
		n := surface(u+nudge, v).Sub(p).Unit().Cross(surface(u, v+nudge).Sub(p).Unit()).Unit()
		s := finished(p, n, step, m)
		s.TwoSided = true
		cloud = append(cloud, s)
	}
	return cloud
}
