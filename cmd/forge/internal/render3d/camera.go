package render3d

import "math"

// Camera is a parallel projection that puts the origin at pixel corner (0, 0),
// together with the direction of the sun.
type Camera struct {
	Name        string // the folder of its art: "iso" or "top"
	Right, Down Vec    // a point's pixel is its dot product with these
	Toward      Vec    // the unit vector to the viewer
	Sun         Vec    // the unit vector to the key light
}

// The game's two views.
var (
	// Iso is 2:1 isometric: a cell is a 64×32 diamond, and a unit of height 39.2 pixels.
	Iso = newCamera("iso", Vec{32, -32, 0}, Vec{16, 16, -16 * math.Sqrt(6)}, Vec{-0.16, 0.64, 0.78})
	// Top looks down on 32×32 cells. A unit of height leans 20 pixels up and 4 to the left.
	Top = newCamera("top", Vec{32, 0, -4}, Vec{0, 32, -20}, Vec{-0.48, 0.42, 0.78})
	// Views lists both.
	Views = []Camera{Iso, Top}
)

func newCamera(name string, right, down, sun Vec) Camera {
	return Camera{name, right, down, right.Cross(down).Unit(), sun.Unit()}
}

// Closeup looks from the south, pitch degrees above level, for portraits and icons.
func Closeup(pitch, pixelsPerUnit float64) Camera {
	t := RotateX(pitch)
	return newCamera("ui", X.Scale(pixelsPerUnit), t.Z.Scale(-pixelsPerUnit), t.Direction(Vec{-0.55, 0.62, 0.56}))
}

func cameraAlong(toward Vec, pixelsPerUnit float64) Camera {
	u, v := toward.Tangents()
	return Camera{Right: u.Scale(pixelsPerUnit), Down: v.Scale(pixelsPerUnit), Toward: toward}
}

// Zoom magnifies the picture.
func (c Camera) Zoom(k float64) Camera {
	c.Right, c.Down = c.Right.Scale(k), c.Down.Scale(k)
	return c
}

// Project gives the pixel at which p appears.
func (c Camera) Project(p Vec) (x, y float64) { return p.Dot(c.Right), p.Dot(c.Down) }

// Ground gives the point at height 0 that appears at a pixel.
func (c Camera) Ground(x, y float64) Vec {
	det := c.Right.X*c.Down.Y - c.Right.Y*c.Down.X
	return Vec{(x*c.Down.Y - y*c.Right.Y) / det, (y*c.Right.X - x*c.Down.X) / det, 0}
}

// pixelSteps gives the moves, square to the line of sight, that go one pixel right and one down.
func (c Camera) pixelSteps() (right, down Vec) {
	n := Transform{X: c.Right, Y: c.Down, Z: c.Toward}.forNormals()
	return n.X, n.Y
}

// ForFigures returns the camera that people and beasts are drawn by in a view. Seen from as
// steeply as the top view's scenery they would be all hat, so there they are drawn from lower down.
func (c Camera) ForFigures() Camera {
	if c == Top {
		c.Right, c.Down = V(28, 0, -3), V(0, 20, -21)
		c.Toward = c.Right.Cross(c.Down).Unit()
	}
	return c
}
