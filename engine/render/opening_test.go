package render

import (
	"image"
	"image/color"
	"testing"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
)

var (
	pureRed, pureGreen, pureBlue = color.NRGBA{R: 255, A: 255}, color.NRGBA{G: 255, A: 255}, color.NRGBA{B: 255, A: 255}

	yard = image.Rect(0, 0, 300, 200)
)

func screenAt(baseLine int, c color.NRGBA) scene.Placement {
	return scene.Placement{Art: scene.StillArt(solid(300, 200, c)), Anchor: image.Pt(0, baseLine), Offset: image.Pt(0, -baseLine), Band: scene.Upright}
}

func expect(t *testing.T, what string, picture *framebuf.Surface, at image.Point, want color.Color) {
	t.Helper()
	if got := picture.Pixel(at.X, at.Y); got != framebuf.Model.Convert(want) {
		t.Errorf("%s: %04x at %v, want %v", what, got, at, want)
	}
}

func TestSceneryInFrontOpensToShowTheHero(t *testing.T) {
	for traits, hero := range map[scene.Traits]color.NRGBA{scene.Opens: pureGreen, 0: pureRed} {
		behind, front, feet := screenAt(50, pureBlue), screenAt(150, pureRed), image.Pt(150, 100)
		behind.Traits, front.Traits = scene.Opens, traits
		b := scene.NewBuilder(scene.IsometricBlock)
		b.Static(behind)
		b.Static(front)
		s := must(b.Build())
		frame := scene.Frame{Opening: scene.Opening{Centre: feet, Behind: standingAt(feet), Size: scene.FullOpening}}
		frame.Add(standingAt(feet), feet, scene.Layer{Sprite: solid(4, 4, pureGreen)})
		picture := pictureOf(t, s, yard, frame)
		expect(t, "the hero", picture, feet, hero)
		expect(t, "outside the oval", picture, feet.Add(image.Pt(85, 55)), pureRed)
		if hides := new(scene.Finder).Hides(s, standingAt(feet), feet, nil); hides != (traits == scene.Opens) || new(scene.Finder).Hides(s, standingAt(image.Pt(0, 151)), feet, nil) {
			t.Errorf("traits %v: Hides is %v, or is true from in front", traits, hides)
		}
		if traits == scene.Opens {
			expect(t, "what stands behind the hero", picture, feet.Add(image.Pt(-40, 0)), pureBlue)
			if r, _, b := picture.Pixel(feet.X+83, feet.Y).RGB(); r < 60 || b < 60 {
				t.Errorf("the rim is not a mixture: red %d, blue %d", r, b)
			}
		}
	}
}

func TestSwitchesChooseAmongStatics(t *testing.T) {
	b := scene.NewBuilder(scene.IsometricBlock)
	for states, c := range map[uint32]color.NRGBA{0b0101: pureRed, 0b0010: pureGreen} {
		shape := screenAt(0, c)
		shape.When = scene.Condition{Switch: 1, States: states}
		b.Static(shape)
	}
	s := must(b.Build())
	for state, want := range []color.Color{pureRed, pureGreen, pureRed, color.Black} {
		expect(t, "a switch", pictureOf(t, s, yard, scene.Frame{Switches: []uint8{9, uint8(state)}}), image.Pt(5, 5), want)
	}
	expect(t, "no switches", pictureOf(t, s, yard, scene.Frame{}), image.Pt(5, 5), pureRed)
}
