package figure

import "github.com/sapper-engine/sapper/cmd/forge/internal/render3d"

var (
	blueEyes   = render3d.Hex(0x4a7ca8)
	greenEyes  = render3d.Hex(0x4f8048)
	redBrows   = render3d.Hex(0x84441c)
	greyBrows  = render3d.Hex(0x8a867e)
	whiteBrows = render3d.Hex(0xd8d4cc)
)

// The dyes of skin and hair, as in the game's items.toml.
const (
	fairSkin, ruddySkin, tanSkin, bronzeSkin, brownSkin, darkSkin = noDye, 0xffe8e0, 0xe8dccc, 0xc8b8a4, 0x9c8c80, 0x786c68
	blackHair, umberHair, chestnutHair, auburnHair, copperHair    = 0x463a34, 0x5c4430, 0x7a5232, 0x964c2c, 0xc07038
	honeyHair, flaxenHair, greyHair, silverHair                   = 0xd0a460, 0xf8dc98, 0xb0aca8, 0xf8f8ff
)

var portraitSpecs = []portraitSpec{
	{"hero", &humanMale, fairSkin,
		face{jaw: 1.04, brow: 0.8, stubbled: true, profile: straightNose, eyes: eyes{iris: blueEyes}, brows: brows{weight: 0.3, frown: 0.2}, mouth: mouth{smile: 0.6, smirk: 0.5}},
		headShape{chin: 0.4, eyes: 0.3}, shot{turn: -22, backdrop: landscape(0x6890b8, 0x4c6848, 14)},
		[]dyedPart{{mailShirt, noDye}, {mantle, 0xb04038}, {shaggyHair, chestnutHair}, {forelock, chestnutHair}}},
	// Odo, stolid and half asleep on his round.
	{"guard", &humanMale, tanSkin,
		face{jaw: 1.15, brow: 1, dewlap: 0.9, profile: bulbousNose, eyes: eyes{lids: 0.9}, brows: brows{raised: 0.4}, mouth: mouth{smile: -0.5}, marks: marks{ruddy: 0.5}},
		headShape{wide: 0.3, dome: -0.8, jowls: 1.2, apart: -0.7, neck: 0.8, lifted: 0.4}, shot{turn: 6, sun: fromFront, headroom: 2, backdrop: masonry(0x8a7c64)},
		[]dyedPart{{mailShirt, noDye}, {tabard, noDye}, {walrusMoustache, chestnutHair}, {kettleHelm, noDye}}},
	// Aldric, who shouts because of the anvil.
	{"smith", &humanMale, bronzeSkin,
		face{jaw: 1.25, brow: 1.8, ears: 0.3, profile: broadNose, eyes: eyes{squint: 0.5}, brows: brows{frown: 1, bushy: true, colour: render3d.Soot}, mouth: mouth{open: 0.6, smile: -0.4}, marks: marks{sooty: 0.6, age: 0.5}},
		headShape{wide: 0.9, dome: -0.7, jowls: 0.5, neck: 1.6, lifted: -0.3}, shot{turn: -18, zoom: 1.08, sun: fromRight, backdrop: flames(0x2c1008, 0xf08020)},
		[]dyedPart{{shirt, 0xb8a890}, {smithApron, noDye}, {shortBeard, blackHair}}},
	// Osbert, who will teach anyone for nothing.
	{"baker", &humanMale, fairSkin,
		face{jaw: 1.2, brow: 0.3, dewlap: 1.1, profile: buttonNose, eyes: eyes{shut: true}, brows: brows{raised: 0.9, colour: redBrows}, mouth: mouth{smile: 1, open: 0.9}, marks: marks{ruddy: 1, floury: 0.4}},
		headShape{wide: 0.8, long: -0.8, dome: -0.6, jowls: 1.5, neck: 1.2, tilt: 0.9, lifted: 0.5}, shot{turn: 10, zoom: 0.95, headroom: 4, backdrop: masonry(0xa05834)},
		[]dyedPart{{shirt, 0xd8b878}, {apron, noDye}, {curledMoustache, copperHair}, {bakersCap, noDye}}},
	// Godwin, who has a tale and a cellar.
	{"innkeeper", &humanMale, tanSkin,
		face{jaw: 1.1, brow: 1, profile: bulbousNose, eyes: eyes{iris: greenEyes, wink: true, stare: 0.3}, brows: brows{weight: 0.8, raised: 0.5, arch: -0.6}, mouth: mouth{smile: 1, open: 0.4}, marks: marks{ruddy: 1, age: 0.4}},
		headShape{wide: 0.4, jowls: 0.7, mouth: 0.4, neck: 0.7, tilt: -0.9}, shot{turn: -16, backdrop: panelling(0x80542c)},
		[]dyedPart{{tunic, 0x6a8450}, {apron, 0xe8dcc0}, {shortBeard, chestnutHair}, {curls, chestnutHair}}},
	{"waitress", &humanFemale, fairSkin,
		face{jaw: 0.86, soft: true, profile: buttonNose, eyes: eyes{iris: greenEyes, stare: 0.4}, brows: brows{colour: redBrows, weight: -0.5, raised: 0.6}, mouth: mouth{smile: 1, open: 0.45, rouge: 0.3}, marks: marks{freckled: true, ruddy: 0.4}},
		headShape{long: -0.5, lantern: -0.4, jowls: 0.3, eyes: 0.7, apart: 0.5, tilt: -1.4}, shot{turn: 18, zoom: 1.05, sun: fromFront, backdrop: glow(0x38442c, 0xc89040)},
		[]dyedPart{{dress, 0x90a070}, {bodice, 0x8a5a3c}, {longHair, copperHair}, {forelock, copperHair}}},
	// Anselm, who grieves for his bell.
	{"monk", &humanMale, tanSkin,
		face{jaw: 0.88, brow: 0.8, profile: longNose, eyes: eyes{slant: -1, lids: 0.4, iris: blueEyes}, brows: brows{colour: whiteBrows, frown: -1.3, bushy: true}, mouth: mouth{smile: 0.2, full: -0.7}, marks: marks{age: 1, tired: 0.5}},
		headShape{wide: -0.4, long: 0.3, lantern: 0.5, jowls: -0.7, chin: -0.6, mouth: -0.5, tilt: 1.2}, shot{turn: -12, sun: fromFront, backdrop: stainedGlass},
		[]dyedPart{{robe, 0x8a6a4c}, {hood, 0x8a6a4c}}},
	{"mage", &humanMale, fairSkin,
		face{jaw: 0.95, brow: 1.2, profile: hookedNose, eyes: eyes{iris: blueEyes, stare: 0.7}, brows: brows{colour: whiteBrows, arch: 1, bushy: true}, marks: marks{age: 1}},
		headShape{wide: -0.4, long: 0.2, apart: -0.4, eyes: 0.4, lifted: 0.3}, shot{turn: 28, zoom: 0.92, headroom: 3, sun: fromFront, backdrop: starry(0x281c50, 0x684890)},
		[]dyedPart{{robe, 0x5060a0}, {longBeard, noDye}, {shaggyHair, noDye}, {wizardHat, 0x5060a0}, {pipe, noDye}}},
	{"lord", &humanMale, fairSkin,
		face{jaw: 0.9, brow: 0.6, profile: romanNose, eyes: eyes{lids: 0.9}, brows: brows{raised: 0.7, arch: 0.5, weight: -0.3}, mouth: mouth{smile: -0.7, full: 0.3}},
		headShape{wide: -0.8, long: 0.5, lantern: 0.5, jowls: -0.4, mouth: -0.7, lifted: 1.5}, shot{turn: -36, zoom: 0.95, headroom: 2, backdrop: drapes(0x38604c, 0x284838)},
		[]dyedPart{{doublet, 0x80507c}, {curledMoustache, blackHair}, {goatee, blackHair}, {shaggyHair, blackHair}, {featheredCap, 0x80507c}}},
	{"lady", &humanFemale, fairSkin,
		face{jaw: 0.8, soft: true, profile: fineNose, eyes: eyes{iris: blueEyes, lids: 0.5, slant: 0.4}, brows: brows{weight: -0.7, raised: 0.6}, mouth: mouth{smile: 0.2, full: 0.9, rouge: 0.9}},
		headShape{wide: -0.6, long: 0.3, dome: 0.4, eyes: 0.6, mouth: -0.6, neck: -0.6, lifted: 0.4}, shot{turn: -26, sun: fromFront, backdrop: drapes(0x405888, 0x344870)},
		[]dyedPart{{gown, 0xa03848}, {longHair, blackHair}, {circlet, noDye}, {earrings, noDye}}},
	{"farmer", &humanMale, bronzeSkin,
		face{jaw: 0.95, brow: 1, stubbled: true, ears: 0.7, profile: longNose, eyes: eyes{squint: 0.9, lids: 0.5}, brows: brows{frown: -0.4, arch: 0.6}, mouth: mouth{smile: 0.6, smirk: -0.5, open: 0.6, gapToothed: true}, marks: marks{age: 0.8, ruddy: 0.5}},
		headShape{wide: -0.6, lantern: 1.2, jowls: -0.3, chin: 1.1, mouth: 0.6, neck: -0.8, lifted: 0.5}, shot{turn: 14, zoom: 0.95, sun: fromFront, backdrop: landscape(0x70a0d0, 0xd0a840, 3)},
		[]dyedPart{{shirt, 0xe8dcc0}, {shortHair, chestnutHair}, {strawHat, noDye}, {stalk, noDye}}},
	{"ranger", &humanFemale, brownSkin,
		face{jaw: 0.98, brow: 0.4, soft: true, profile: nose{0.11, 0.032, 0.011, 0.023, 0}, eyes: eyes{slant: 0.7, squint: 0.2}, brows: brows{frown: 0.7, colour: render3d.Soot}, mouth: mouth{smile: -0.2, full: 1}},
		headShape{chin: 0.4, eyes: 0.6, apart: 0.7, lifted: -0.3}, shot{turn: 24, sun: fromFront, backdrop: foliage(0x604420, 0xc08830)},
		[]dyedPart{{tunic, 0x8a6a4c}, {hood, 0x4c704e}, {wisps, blackHair}}},
	{"elf", &elf, fairSkin,
		face{jaw: 0.76, brow: 0.2, pointedEars: true, profile: fineNose, eyes: eyes{iris: greenEyes, slant: 1.3, lids: 0.2}, brows: brows{colour: render3d.Straw, frown: 0.8, raised: 0.5, weight: -0.5}, mouth: mouth{smile: 0.2}},
		headShape{wide: -0.8, long: 0.6, dome: 0.6, jowls: -0.9, chin: 0.4, eyes: 1, apart: 0.9, mouth: -0.6, neck: -0.8}, shot{turn: -14, zoom: 0.96, backdrop: foliage(0x143830, 0x388068)},
		[]dyedPart{{tunic, 0x6a8450}, {jerkin, noDye}, {longHair, flaxenHair}}},
	{"torrow", &torrow, fairSkin,
		face{jaw: 1.3, brow: 2, pointedEars: true, tusks: true, profile: broadNose, eyes: eyes{iris: render3d.Ochre}, brows: brows{frown: 1.2, weight: 1}, mouth: mouth{smile: -1}, marks: marks{scarred: true, age: 0.6}},
		headShape{wide: 0.8, long: -0.3, dome: -1, jowls: 0.9, chin: 1, eyes: -0.3, mouth: 0.8, lifted: 0.4}, shot{turn: 20, backdrop: landscape(0xa05838, 0x483838, 30)},
		[]dyedPart{{furMantle, noDye}, {topknot, blackHair}, {earrings, noDye}}},
	{"bandit", &humanMale, tanSkin,
		face{jaw: 1.12, brow: 1.4, stubbled: true, eyepatch: true, profile: romanNose, eyes: eyes{squint: 0.4}, brows: brows{frown: 1.2, weight: 0.8}, mouth: mouth{smile: -0.1, smirk: 1.2, open: 0.45}},
		headShape{jowls: -0.2, chin: 1.2, lantern: 0.4, mouth: 0.4, lifted: -0.6, tilt: 0.8}, shot{turn: -10, zoom: 1.08, backdrop: flames(0x201c24, 0x784030)},
		[]dyedPart{{shirt, 0x68646a}, {jerkin, noDye}, {shaggyHair, blackHair}}},
	// Edda, who knows everybody's business.
	{"goodwife", &humanFemale, tanSkin,
		face{jaw: 1, brow: 0.3, soft: true, dewlap: 0.85, profile: pointedNose, eyes: eyes{stare: 0.3, gaze: -2.4}, brows: brows{colour: greyBrows, raised: 0.7, arch: 0.7, weight: -0.3}, mouth: mouth{smile: -0.2, smirk: 0.5, full: 0.4}, marks: marks{age: 0.9, ruddy: 0.4}},
		headShape{wide: 0.3, long: -0.7, jowls: 0.8, chin: -0.4, apart: -0.6, mouth: -1.1, tilt: 0.6}, shot{turn: -30, zoom: 1.04, backdrop: foliage(0x385830, 0x88a858)},
		[]dyedPart{{dress, 0x6888b0}, {mantle, 0x8a6a4c}, {wisps, greyHair}, {coif, noDye}}},
	// Tam, who keeps looking at the lake.
	{"apprentice", &humanMale, ruddySkin,
		face{jaw: 0.8, ears: 0.8, profile: buttonNose, eyes: eyes{iris: greenEyes, stare: 0.8, gaze: -1.3}, brows: brows{colour: redBrows, frown: -0.6, raised: 0.5, weight: -0.3}, mouth: mouth{smile: 0.8}, marks: marks{freckled: true, sooty: 0.4}},
		headShape{long: -0.7, dome: 0.8, lantern: -0.9, chin: -0.6, eyes: 1, apart: 0.5, mouth: -0.5, neck: -1.4, tilt: 0.8}, shot{turn: 8, zoom: 0.92, headroom: 4, backdrop: landscape(0x78a8c8, 0x387890, 0)},
		[]dyedPart{{smithApron, noDye}, {bowlCut, copperHair}}},
	// Maud, who has to sell what he gives away.
	{"bakers_wife", &humanFemale, ruddySkin,
		face{jaw: 1.02, soft: true, profile: nose{0.114, 0.03, 0.012, 0.019, -0.004}, eyes: eyes{iris: blueEyes, slant: -0.6, squint: 0.3}, brows: brows{colour: render3d.Tan, frown: -0.9, weight: -0.3}, mouth: mouth{smile: 0.8, full: 0.5, rouge: 0.3}, marks: marks{ruddy: 0.9, tired: 0.3}},
		headShape{wide: 0.5, long: -0.3, jowls: 0.9, eyes: 0.5, apart: 0.4, neck: 0.6, tilt: -1}, shot{turn: 12, sun: fromRight, backdrop: drapes(0x487850, 0xb0a888)},
		[]dyedPart{{dress, 0xe0a848}, {plaits, honeyHair}, {wisps, honeyHair}, {coif, noDye}}},
	// Jory, in full song.
	{"minstrel", &humanMale, fairSkin,
		face{jaw: 0.84, brow: 0.3, profile: pointedNose, eyes: eyes{shut: true}, brows: brows{colour: render3d.Tan, raised: 1, frown: -0.8}, mouth: mouth{smile: 0.3, open: 1, full: 0.3}},
		headShape{wide: -0.7, long: 0.3, lantern: 0.6, chin: 0.5, eyes: 0.4, mouth: -0.4, neck: -0.7, tilt: -1.3, lifted: 1}, shot{turn: 16, zoom: 0.96, headroom: 1, sun: fromFront, backdrop: drapes(0x883858, 0x602848)},
		[]dyedPart{{doublet, 0xe0a848}, {longHair, honeyHair}, {featheredCap, 0x488488}}},
	{"merchant", &humanMale, darkSkin,
		face{jaw: 1.05, brow: 0.7, dewlap: 0.8, profile: straightNose, eyes: eyes{lids: 0.4, squint: 0.3}, brows: brows{colour: render3d.Color{R: 0.004}, raised: 0.4, arch: 0.8, weight: 0.4}, mouth: mouth{smile: 1, open: 0.45, full: 0.6}},
		headShape{wide: 0.4, jowls: 0.7, eyes: 0.6, apart: 0.5, mouth: 0.6, tilt: 0.5, lifted: 0.4}, shot{turn: -20, headroom: 2, sun: fromFront, backdrop: drapes(0x6070b0, 0xc8c0a8)},
		[]dyedPart{{robe, 0xe0a848}, {furMantle, noDye}, {shortBeard, blackHair}, {featheredCap, 0xa03848}}},
	// Brandt, who keeps the law.
	{"captain", &humanMale, ruddySkin,
		face{jaw: 1.28, brow: 1.6, profile: romanNose, eyes: eyes{iris: blueEyes, lids: 0.5, squint: 0.3}, brows: brows{colour: greyBrows, frown: 0.8, weight: 0.8}, mouth: mouth{smile: -0.7}, marks: marks{age: 0.7, scarred: true}},
		headShape{wide: -0.2, long: 0.3, dome: -0.5, jowls: 0.4, lantern: 0.6, chin: 1, neck: 0.8, lifted: 0.3}, shot{turn: -32, backdrop: drapes(0x902c2c, 0x782424)},
		[]dyedPart{{plate, noDye}, {cloak, 0xa03848}, {shortBeard, greyHair}, {shortHair, greyHair}}},
	{"fisher", &humanMale, brownSkin,
		face{jaw: 0.95, brow: 0.6, ears: 0.6, profile: broadNose, eyes: eyes{squint: 0.9, slant: 0.5, lids: 0.3}, brows: brows{colour: render3d.Soot, raised: 0.5, frown: -0.4}, mouth: mouth{smile: 1, open: 0.3}, marks: marks{age: 0.6}},
		headShape{wide: 0.5, long: -0.4, jowls: -0.8, apart: 1.1, mouth: 0.9, neck: -0.4, tilt: 0.4}, shot{turn: 22, zoom: 0.96, headroom: 4, sun: fromFront, backdrop: landscape(0xd8a878, 0x406878, 0)},
		[]dyedPart{{shirt, 0x488488}, {topknot, blackHair}, {pipe, noDye}}},
	// Garth, who has a secret and cannot meet your eye.
	{"woodcutter", &humanMale, ruddySkin,
		face{jaw: 1.2, brow: 1.6, profile: longNose, eyes: eyes{slant: -0.8, gaze: 1.2}, brows: brows{colour: redBrows, frown: -1.2, bushy: true}, mouth: mouth{smile: -0.8}, marks: marks{tired: 1, age: 0.6}},
		headShape{wide: 0.9, dome: -0.5, apart: -0.4, neck: 1.5, lifted: -0.7}, shot{turn: 16, zoom: 1.02, headroom: -2, sun: fromFront, backdrop: foliage(0x142414, 0x3c5c2c)},
		[]dyedPart{{shirt, 0xb04038}, {longBeard, auburnHair}, {shortHair, auburnHair}}},
	// Magpie, who finds things shortly before they are lost.
	{"thief", &humanFemale, fairSkin,
		face{jaw: 0.76, soft: true, profile: nose{0.125, 0.027, 0.006, 0.014, -0.005}, eyes: eyes{iris: greenEyes, lids: 0.5, slant: 0.9}, brows: brows{frown: 0.6, arch: 1, weight: -0.2}, mouth: mouth{smile: 0.5, smirk: 1.2, rouge: 0.2}},
		headShape{wide: -0.3, long: -0.2, dome: 0.3, jowls: -0.9, chin: 0.6, eyes: 0.8, tilt: 0.9, lifted: -0.6}, shot{turn: -24, zoom: 1.06, sun: fromFront, backdrop: masonry(0x44403c)},
		[]dyedPart{{tunic, 0x66646a}, {hood, 0x5c6c80}, {wisps, blackHair}}},
	// Hallam, who counts the sacks, the sheep and the complaints.
	{"reeve", &humanMale, ruddySkin,
		face{jaw: 1.05, brow: 0.6, dewlap: 1, balding: true, profile: pointedNose, eyes: eyes{lids: 0.5}, brows: brows{colour: greyBrows, raised: 0.9, frown: -0.4}, mouth: mouth{smile: -1, full: -0.4}, marks: marks{age: 0.9}},
		headShape{long: 0.2, dome: 0.9, jowls: 1, chin: -0.9, apart: -0.7, mouth: -0.5, lifted: 0.5}, shot{turn: 16, zoom: 0.94, headroom: -1, backdrop: panelling(0x4c3828)},
		[]dyedPart{{doublet, 0x4c704e}, {furMantle, noDye}, {muttonChops, greyHair}, {spectacles, noDye}, {chainOfOffice, noDye}}},
	{"herbalist", &humanFemale, tanSkin,
		face{jaw: 0.78, brow: 0.6, profile: hookedNose, eyes: eyes{iris: greenEyes, stare: 0.5, squint: 0.6}, brows: brows{colour: greyBrows, arch: 0.9, raised: 0.3}, mouth: mouth{smile: 1, full: -1, open: 0.55, gapToothed: true}, marks: marks{age: 1.2}},
		headShape{wide: -0.3, long: -0.5, jowls: -1, chin: 1.9, lantern: -0.4, neck: -1, tilt: -0.9}, shot{turn: 36, headroom: 3, backdrop: foliage(0x38304c, 0x786090)},
		[]dyedPart{{robe, 0x88844c}, {mantle, 0x6a5644}, {wildHair, silverHair}}},
	// Col, who has seen a good deal by lantern.
	{"night_guard", &humanMale, brownSkin,
		face{jaw: 0.9, brow: 0.6, profile: longNose, eyes: eyes{lids: 0.5, slant: -0.6, gaze: -1}, brows: brows{colour: render3d.Soot, frown: -0.9, raised: 0.5}, mouth: mouth{smile: -0.3}, marks: marks{tired: 0.5}},
		headShape{wide: -0.7, long: 0.5, lantern: 0.7, eyes: 0.5, neck: -0.6, tilt: 0.6, lifted: 0.4}, shot{turn: -22, zoom: 0.98, sun: v(0.5, 0.8, 0), backdrop: starry(0x101c40, 0x304878)},
		[]dyedPart{{gambeson, 0x5c6c80}, {mantle, 0x66646a}, {shortBeard, blackHair}, {kettleHelm, noDye}}},
	{"warlock", &humanMale, 0xe8f0ff,
		face{jaw: 0.86, brow: 1.4, profile: hookedNose, eyes: eyes{iris: render3d.Flame, slant: 0.8, stare: 0.3}, brows: brows{colour: render3d.Soot, frown: 1.5, raised: 0.3}, mouth: mouth{smile: 0.6, smirk: -0.6, full: -0.8}, marks: marks{tired: 1, age: 0.6}},
		headShape{wide: -0.7, long: 0.6, jowls: -1.2, chin: 0.8, apart: -0.3, eyes: 0.4, lifted: -0.6}, shot{turn: 4, zoom: 1.04, sun: fromBelow, backdrop: flames(0x100818, 0x7838a0)},
		[]dyedPart{{robe, 0x46424a}, {goatee, blackHair}, {moustache, blackHair}, {hood, 0xa03848}}},
	// Rafe, who counts raiders from the trees.
	{"hunter", &humanMale, tanSkin,
		face{jaw: 1, brow: 1.3, stubbled: true, profile: nose{0.134, 0.036, 0.008, 0.018, 0.006}, eyes: eyes{iris: greenEyes, squint: 0.7, lids: 0.5, gaze: -2}, brows: brows{frown: 0.6, weight: 0.4}, mouth: mouth{smile: -0.2}, marks: marks{age: 0.5}},
		headShape{wide: -0.4, long: 0.2, jowls: -0.7, chin: 0.8, apart: -0.3}, shot{turn: 46, headroom: 2, backdrop: foliage(0x304828, 0x90a050)},
		[]dyedPart{{tunic, 0x6a8450}, {jerkin, noDye}, {moustache, umberHair}, {shortHair, umberHair}, {featheredCap, 0x88844c}}},
	{"raider", &humanMale, ruddySkin,
		face{jaw: 1.2, brow: 1.8, profile: broadNose, eyes: eyes{iris: blueEyes, stare: 0.9}, brows: brows{colour: redBrows, frown: 1.4, bushy: true}, mouth: mouth{smile: -0.6, open: 0.9}, marks: marks{woad: true}},
		headShape{wide: 0.7, eyes: 0.4, mouth: 0.8, neck: 1, tilt: -0.4}, shot{turn: -8, zoom: 0.88, headroom: 3, sun: fromFront, backdrop: flames(0x181418, 0xa02818)},
		[]dyedPart{{mailShirt, noDye}, {furMantle, noDye}, {forkedBeard, copperHair}, {longHair, copperHair}, {hornedHelm, noDye}}},
	// Dob, a gentle prisoner.
	{"porter", &torrow, bronzeSkin,
		face{jaw: 1.25, brow: 1.2, pointedEars: true, tusks: true, dewlap: 1, profile: bulbousNose, eyes: eyes{slant: -1, stare: 0.4}, brows: brows{frown: -1.2, raised: 0.4}, mouth: mouth{smile: 0.5, full: 1}},
		headShape{wide: 0.4, dome: -1.3, jowls: 1.4, lantern: 0.5, apart: 0.8, tilt: 1.3}, shot{turn: -12, sun: fromFront, backdrop: masonry(0x505868)},
		[]dyedPart{{jerkin, noDye}, {topknot, auburnHair}}},
	// Dickon, the woodcutter's son.
	{"farmhand", &humanMale, tanSkin,
		face{jaw: 1, brow: 0.5, ears: 0.5, profile: longNose, eyes: eyes{slant: -0.6, stare: 0.4}, brows: brows{colour: render3d.Tan, frown: -1, weight: 0.6}, mouth: mouth{smile: -0.4, full: 0.5}, marks: marks{sooty: 0.3, tired: 0.5}},
		headShape{wide: 0.1, jowls: -0.5, chin: -0.3, eyes: 0.5, neck: -0.5, tilt: -0.6}, shot{turn: -20, sun: fromRight, backdrop: panelling(0x484030)},
		[]dyedPart{{shirt, 0x90a478}, {curls, flaxenHair}}},
	// Hob, who keeps the raiders' gate.
	{"archer", &humanMale, tanSkin,
		face{jaw: 0.8, brow: 1, stubbled: true, ears: 0.3, profile: pointedNose, eyes: eyes{squint: 0.6, lids: 0.5}, brows: brows{frown: 0.9, arch: 0.9, weight: 0.6}, mouth: mouth{smile: -0.6, smirk: -0.8, open: 0.35}, marks: marks{age: 0.7}},
		headShape{wide: -0.7, jowls: -0.7, chin: -1.4, apart: -1, mouth: -0.4, neck: -0.9, tilt: 1.3, lifted: 0.6}, shot{turn: 26, sun: fromFront, backdrop: masonry(0x686c70)},
		[]dyedPart{{gambeson, 0xa8603c}, {shaggyHair, honeyHair}, {kettleHelm, noDye}}},
	{"ghost", &humanFemale, fairSkin,
		face{jaw: 0.8, soft: true, profile: fineNose, eyes: eyes{slant: -0.8, lids: 0.3, iris: greyBrows}, brows: brows{frown: -1.2, weight: -0.5}, mouth: mouth{smile: -0.5, full: 0.6}, marks: marks{tired: 1}},
		headShape{wide: -0.6, long: 0.5, jowls: -0.7, eyes: 0.9, mouth: -0.6, neck: -0.8, tilt: 1.1, lifted: -0.4}, shot{turn: 12, spectral: true, backdrop: masonry(0x202838)},
		[]dyedPart{{gown, noDye}, {longHair, silverHair}}},
	// Noll, who does not know that he is dead.
	{"sexton", &humanMale, fairSkin,
		face{jaw: 0.92, brow: 1.3, balding: true, ears: 0.5, profile: bulbousNose, eyes: eyes{iris: blueEyes, stare: 0.6, slant: -0.7}, brows: brows{colour: whiteBrows, frown: -0.7, raised: 0.6, bushy: true}, mouth: mouth{smile: -0.4}, marks: marks{age: 1.2, tired: 1}},
		headShape{wide: -0.3, long: 0.2, dome: 0.7, jowls: -0.9, eyes: 0.6, neck: -0.5, tilt: -0.9}, shot{turn: -18, zoom: 0.94, sun: fromBelow, spectral: true, backdrop: masonry(0x1c3434)},
		[]dyedPart{{robe, 0x488488}, {longBeard, silverHair}, {wildHair, silverHair}}},
}
