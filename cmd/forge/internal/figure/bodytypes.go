package figure

import "github.com/sapper-engine/sapper/cmd/forge/internal/render3d"

// Every body type is modelled at these heights, facing south with its limbs
// straight down and its left at +x, and is stretched to size after posing.
const (
	ankleZ    = 0.09
	kneeZ     = 0.48
	hipZ      = 0.88
	waistZ    = 1.04
	shoulderZ = 1.335
	elbowZ    = 1.08
	wristZ    = 0.85
	gripZ     = 0.79
	neckZ     = 1.46
	headZ     = 1.6
)

// bodyType is the physique of a template.
type bodyType struct {
	name              string
	size              vec
	shoulder, stance  float64 // from the spine to the joints of the arm and the leg
	chest, waist, hip float64 // half widths
	depth             float64 // of the trunk, against a man's
	arms, legs        float64 // their thickness, against a man's
	bust              float64
	stoop             float64 // degrees
	skin              render3d.Color
	face              face
	parts             []string // the parts cut to fit it; nil for a man
}

var (
	humanMale = bodyType{
		name: "human_male", size: v(1, 1, 1), shoulder: 0.198, stance: 0.088,
		chest: 0.18, waist: 0.142, hip: 0.162, depth: 1, arms: 1, legs: 1,
		skin: render3d.Hex(0xdcab88), face: face{jaw: 1, nose: 1, brow: 1},
	}
	humanFemale = bodyType{
		name: "human_female", size: v(0.97, 0.97, 0.96), shoulder: 0.17, stance: 0.085,
		chest: 0.142, waist: 0.108, hip: 0.168, depth: 0.88, arms: 0.78, legs: 0.92, bust: 0.062,
		skin: render3d.Hex(0xe4b696), face: face{jaw: 0.86, nose: 0.72, brow: 0.3, soft: true},
		parts: []string{
			"shadow", "body", "head", "hair_long", "hair_bun", "hair_braid", "trousers", "shoes", "boots", "tunic", "dress", "gown", "robe",
			"bodice", "jerkin", "mail", "apron", "belt", "cloak", "mantle", "hood", "coif", "circlet", "straw_hat",
			"sword", "bow", "staff", "tankard", "basket", "broom", "round_shield",
			"head_old", "head_scarred", "kettle_helm", "horned_helm", "gauntlets", "lantern",
		},
	}
	elf = bodyType{
		name: "elf", size: v(0.97, 0.97, 1.05), shoulder: 0.182, stance: 0.078,
		chest: 0.155, waist: 0.118, hip: 0.14, depth: 0.88, arms: 0.82, legs: 0.86,
		skin: render3d.Hex(0xe6c4a4), face: face{jaw: 0.84, nose: 0.85, brow: 0.6, pointedEars: true},
		parts: []string{
			"shadow", "body", "head", "hair_long", "trousers", "boots", "tunic", "robe", "jerkin", "belt", "cloak", "mantle", "quiver",
			"circlet", "sword", "bow", "staff",
			"head_old", "head_scarred", "kettle_helm", "horned_helm", "gauntlets", "round_shield", "lantern",
		},
	}
	// A torrow is one of the hill folk: huge, stooped, grey-green and tusked.
	torrow = bodyType{
		name: "torrow", size: v(1.2, 1.2, 1.1), shoulder: 0.285, stance: 0.122,
		chest: 0.255, waist: 0.222, hip: 0.225, depth: 1.42, arms: 1.6, legs: 1.42, stoop: 13,
		skin: render3d.Hex(0xa3a884), face: face{jaw: 1.25, nose: 1.15, brow: 1.9, pointedEars: true, tusks: true},
		parts: []string{
			"shadow", "body", "head", "hair_topknot", "trousers", "boots", "jerkin", "smith_apron", "belt", "fur_mantle", "bracers",
			"horned_helm", "axe", "hammer",
			"head_scarred", "cloak", "gauntlets", "round_shield", "lantern", "bow",
		},
	}
	bodyTypes = []*bodyType{&humanMale, &humanFemale, &elf, &torrow}
)
