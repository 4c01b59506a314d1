package render3d

import (
	"bytes"
	"math"
	"testing"

	"github.com/sapper-engine/sapper/engine/asset"
)

func ball(centre Vec, radius float64) Cloud {
	return Sample(Coarse, Sphere(centre, radius).Of(Plain(Linen)))
}

func TestCamerasProjectAsTheGameDoes(t *testing.T) {
	for _, c := range []struct {
		camera Camera
		p      Vec
		x, y   float64
	}{{Iso, X, 32, 16}, {Iso, Y, -32, 16}, {Iso, Z, 0, -39.19}, {Top, X, 32, 0}, {Top, Y, 0, 32}, {Top, Z, -4, -20}} {
		x, y := c.camera.Project(c.p)
		if math.Hypot(x-c.x, y-c.y) > 0.01 {
			t.Errorf("%s puts %v at %g, %g", c.camera.Name, c.p, x, y)
		}
		if c.p.Z == 0 && c.camera.Ground(x, y).Sub(c.p).Len() > 1e-9 {
			t.Errorf("%s does not find %v again", c.camera.Name, c.p)
		}
	}
	for _, camera := range []Camera{Iso, Top, Closeup(10, 100)} {
		if x, y := camera.Project(camera.Sun); x >= 0 || y >= 0 || camera.Sun.Dot(camera.Toward) <= 0 {
			t.Errorf("the sun of %s is not above, left and in front", camera.Name)
		}
	}
}

func TestFacingsRunClockwiseFromNorth(t *testing.T) {
	for facing, want := range map[int]Vec{0: {0, -1, 0}, 2: X, 4: Y, 6: {-1, 0, 0}} {
		if got := Face(facing).Point(Y); got.Sub(want).Len() > 1e-9 {
			t.Errorf("facing %d looks along %v", facing, got)
		}
	}
}

func TestBallIsSolidRoundAndLitFromTheUpperLeft(t *testing.T) {
	picture, radius := Render(Iso, ball(Vec{}, 0.4)), 0.4*Iso.Right.Len()
	for y := -24; y < 24; y++ {
		for x := -24; x < 24; x++ {
			off, alpha := math.Hypot(float64(x)+0.5, float64(y)+0.5)-radius, picture.NRGBAAt(x, y).A
			if off < -1 && alpha != 255 || off > 1 && alpha != 0 {
				t.Fatalf("alpha %d at %d, %d", alpha, x, y)
			}
		}
	}
	if lit, dark := picture.NRGBAAt(-8, -8), picture.NRGBAAt(8, 8); int(lit.R) < 2*int(dark.R) {
		t.Errorf("lit side %v, dark side %v", lit, dark)
	}
}

func TestHoldOutsHideAndShadowButAreNotDrawn(t *testing.T) {
	subject, renderer := ball(Vec{}, 0.4), Renderer{Camera: Iso}
	alone := renderer.Render(subject)

	renderer.HoldOut(ball(Iso.Toward.Scale(3), 0.15))
	if p := renderer.Render(subject); p.NRGBAAt(0, 0).A != 0 || p.NRGBAAt(12, 0).A != 255 {
		t.Error("a hold-out in front should cut just a hole")
	}
	renderer.HoldOut(ball(Iso.Toward.Scale(-3), 0.6))
	if p := renderer.Render(subject); p.NRGBAAt(0, 0) != alone.NRGBAAt(0, 0) || p.NRGBAAt(20, 0).A != 0 {
		t.Error("a hold-out behind should neither hide nor show")
	}
	renderer.HoldOut(ball(Iso.Sun.Scale(3), 0.6))
	if got := renderer.Render(subject).NRGBAAt(-8, -8); got.A != 255 || got.R > alone.NRGBAAt(-8, -8).R-50 {
		t.Errorf("in a hold-out's shadow the lit side is %v", got)
	}
}

func TestRendererForgetsItsLastPicture(t *testing.T) {
	renderer := Renderer{Camera: Top}
	renderer.Render(ball(X, 0.5))
	if !bytes.Equal(renderer.Render(ball(Z, 0.2)).Pix, Render(Top, ball(Z, 0.2)).Pix) {
		t.Error("a used renderer differs from a new one")
	}
	if asset.Trim(renderer.Render(nil)) != nil {
		t.Error("an empty cloud drew something")
	}
}

func TestOcclusionDarkensACorner(t *testing.T) {
	floor := Sample(Coarse, Box(Vec{}, Vec{1, 0.3, 0.05}, 0).Of(Plain(Linen)))
	floor.Occlude(Sample(Coarse, Box(Vec{-1, 0, 0.3}, Vec{0.05, 0.5, 0.3}, 0).Of(Plain(Linen))))
	mean := func(x float64) (sum float64) {
		near := floor.Filter(func(s *Surfel) bool { return s.Position.Sub(Vec{x, 0, 0.05}).Len() < 0.05 })
		for _, s := range near {
			sum += s.Occlusion
		}
		return sum / float64(len(near))
	}
	if corner, open := mean(-0.88), mean(0.8); corner < 0.25 || open > 0.05 {
		t.Errorf("occlusion is %.2f in the corner and %.2f in the open", corner, open)
	}
}

func TestGroundShadowFallsAwayFromTheSun(t *testing.T) {
	for _, camera := range Views {
		if ink := asset.Trim(GroundShadow(camera, ball(Vec{0, 0, 1.5}, 0.2))); ink == nil || ink.Rect.Min.X <= 0 {
			t.Errorf("%s: the shadow is not to the right", camera.Name)
		}
	}
}

func TestBonesCarryTheirFleshAndTheirChildren(t *testing.T) {
	arm := Skeleton{{-1, Vec{}, X}, {0, X, X.Scale(2)}}
	bent := Tween(0.5, Pose{}, Pose{0: {Shift: Z.Scale(2)}, 1: {Turn: Vec{Z: 180}}})
	posed := arm.Bind(Cloud{{Position: X.Scale(0.5)}, {Position: X.Scale(2)}}, 0.1, 0, 1).AppendPosed(nil, arm.Transforms(bent), Identity)
	for i, want := range []Vec{{0.5, 0, 1}, {1, 1, 1}} {
		if posed[i].Position.Sub(want).Len() > 1e-6 {
			t.Errorf("point %d is at %v, want %v", i, posed[i].Position, want)
		}
	}
}
