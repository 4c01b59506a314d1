package beast

import "github.com/sapper-engine/sapper/cmd/forge/internal/studio"

// growHair adds locks that stand out from the skin and sweep along lie, so that
// the outline is shaggy. length gives theirs at each point; 0 leaves it bare.
func (c *creature) growHair(lie studio.Vec, length func(p, n studio.Vec) float64) {
	const spacing = 0.009
	random := studio.Rand(11)
	for _, root := range c.cloud {
		reach := length(root.Position, root.Normal) * random.Range(0.5, 1.2)
		if reach < spacing || random.Float() > 0.05 {
			continue
		}
		along := root.Normal.Scale(0.7).Add(lie).Add(random.Direction().Scale(0.25)).Unit()
		shade := random.Range(0.6, 1.5)
		for at := spacing; at < reach; at += spacing {
			lock := root
			lock.Position = root.Position.Add(along.Scale(at))
			lock.Radius = studio.Lerp(0.016, 0.007, at/reach)
			lock.Albedo, lock.TwoSided = root.Albedo.Scale(studio.Lerp(1, shade, at/reach)), true
			c.cloud = append(c.cloud, lock)
		}
	}
}
