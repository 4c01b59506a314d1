package figure

import (
	"math"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/game/content"
)

func TestLimbsStayJointedInEveryPose(t *testing.T) {
	for _, b := range bodyTypes {
		joints := []struct {
			parent, child int
			at            vec
		}{
			{chestBone, headBone, v(0, 0, neckZ)},
			{chestBone, upperArmBone, v(b.shoulder, 0, shoulderZ)},
			{rightUpperArmBone, rightForearmBone, v(-b.shoulder, 0, elbowZ)},
			{pelvisBone, rightThighBone, v(-b.stance, 0, hipZ)},
			{thighBone, shinBone, v(b.stance, 0, kneeZ)},
			{shinBone, footBone, v(b.stance, 0, ankleZ)},
			{frontLapBone, frontHemBone, v(0, 0, kneeZ)},
		}
		for _, a := range actions {
			for frame, p := range a.frames {
				bones := p.bones(b)
				for _, j := range joints {
					if gap := bones[j.parent].Point(j.at).Sub(bones[j.child].Point(j.at)).Len(); gap > 1e-6 || math.IsNaN(gap) {
						t.Errorf("%s, %s %d: bone %d is %g from its parent", b.name, a.name, frame, j.child, gap)
					}
				}
				if gap := bones[bladeBone].Shift.Sub(bones[rightForearmBone].Point(v(-b.shoulder, 0, gripZ))).Len(); gap > 1e-6 {
					t.Errorf("%s, %s %d: the weapon is %g from the hand", b.name, a.name, frame, gap)
				}
			}
		}
	}
}

func TestLayersOfAStandingMan(t *testing.T) {
	const towardViewer, awayFromViewer = 3, 7
	f := newPartRenderer(&humanMale, render3d.Iso)
	parts := []part{partNamed("body"), partNamed("robe"), partNamed("cloak")}
	models := []cloud{f.sample(parts[0]), f.sample(parts[1]), f.sample(parts[2])}
	front, back := f.frames(parts, models, restPose, towardViewer), f.frames(parts, models, restPose, awayFromViewer)
	if !front[2].Behind || back[2].Behind || front[1].Behind {
		t.Error("only the cloak should go behind, and only seen from the front")
	}
	skin, robe := front[0].Image, front[1].Image
	for y := -48; y < -8; y++ {
		for x := -4; x < 4; x++ {
			if skin.NRGBAAt(x, y).A != 0 && robe.NRGBAAt(x, y).A != 255 {
				t.Errorf("skin shows through the robe at %d, %d", x, y)
			}
		}
	}
	x, y := render3d.Iso.Project(render3d.Face(towardViewer).Point(restPose.right))
	if hand := robe.NRGBAAt(int(x), int(y)+1); hand.A != 0 {
		t.Errorf("the robe covers the hand with %v", hand)
	}
}

func TestCommittedSheetsHaveEveryPartAndAction(t *testing.T) {
	for _, b := range bodyTypes {
		for _, name := range b.parts {
			if !slices.ContainsFunc(allParts, func(p part) bool { return p.name == name }) {
				t.Errorf("%s wears %s, which is not in allParts", b.name, name)
			}
		}
		for _, p := range b.wornParts() {
			for _, view := range render3d.Views {
				layout, err := asset.ReadLayout(content.FS(), "art/"+b.sheetPath(view, p))
				if err != nil {
					t.Fatal(err)
				}
				for _, a := range actions {
					if clip := layout.Clip(a.name); clip == nil || clip.Len() != len(a.frames) || clip.Millis != a.millis {
						t.Errorf("%s: %s is out of date", b.sheetPath(view, p), a.name)
					}
				}
			}
		}
	}
}

func partNamed(name string) part {
	return allParts[slices.IndexFunc(allParts, func(p part) bool { return p.name == name })]
}
