package content

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/doll"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/rleasm"
)

const (
	standFrames = 2
	walkFrames  = 8
)

const (
	shadowSlot doll.Slot = iota
	bodySlot
	legsSlot
	feetSlot
	chestSlot
	headSlot
	leftHandSlot
	rightHandSlot
)

// item numbers the parts.
type item int

const (
	bodyItem item = iota
	trousersItem
	bootsItem
	tunicItem
	robeItem
	armourItem
	shortHairItem
	longHairItem
	hatItem
	helmetItem
	shieldItem
	staffItem
	swordItem
	itemCount
)

var items = [itemCount]struct {
	slot  doll.Slot
	model func(*clay, *skeleton)
}{
	bodyItem:      {bodySlot, body},
	trousersItem:  {legsSlot, trousers},
	bootsItem:     {feetSlot, boots},
	tunicItem:     {chestSlot, tunic},
	robeItem:      {chestSlot, robe},
	armourItem:    {chestSlot, armour},
	shortHairItem: {headSlot, shortHair},
	longHairItem:  {headSlot, longHair},
	hatItem:       {headSlot, hat},
	helmetItem:    {headSlot, helmet},
	shieldItem:    {leftHandSlot, shield},
	staffItem:     {rightHandSlot, staff},
	swordItem:     {rightHandSlot, sword},
}

// wardrobe is every part in every pose. Each is rendered alone, less what the
// body hides, so one slot order serves for all facings.
type wardrobe struct {
	template doll.Template
	parts    [itemCount]doll.Part
	shadow   doll.Part
}

func newWardrobe() *wardrobe {
	w := &wardrobe{template: doll.Template{Timings: []doll.Timing{
		world.Stand: {Frames: standFrames, Millis: 1600},
		world.Walk:  {Frames: walkFrames, Millis: 600},
	}}}
	for facing := range doll.Facings {
		w.template.Order[facing] = []doll.Slot{shadowSlot, bodySlot, legsSlot, feetSlot, chestSlot, headSlot, leftHandSlot, rightHandSlot}
	}
	w.addAction(standFrames, standing)
	w.addAction(walkFrames, walking)
	return w
}

func (w *wardrobe) addAction(frames int, poseAt func(frame int) skeleton) {
	bounds := image.Rect(-36, -76, 36, 16)
	bare, worn := newClay(bounds), newClay(bounds)
	blob := frameOf(shadow(image.Pt(3, 0), image.Pt(15, 7)))
	shadows, clips := make(doll.Clip, frames), [itemCount]doll.Clip{}
	for i := range clips {
		clips[i] = make(doll.Clip, frames)
		w.parts[i].Clips = append(w.parts[i].Clips, clips[i])
	}
	w.shadow.Clips = append(w.shadow.Clips, shadows)

	for frame := range frames {
		pose := poseAt(frame)
		for facing := range doll.Facings {
			shadows[frame][facing] = blob
			bare.reset(facing)
			body(bare, &pose)
			for i, item := range items {
				worn.reset(facing)
				item.model(worn, &pose)
				clips[i][frame][facing] = frameOf(worn.picture(bare))
			}
		}
	}
}

func frameOf(img *image.NRGBA) doll.Frame {
	return doll.Frame{Sprite: must(rleasm.Encode(img)), Offset: img.Rect.Min}
}

var (
	undyed      blitter.Tint
	complexions = []blitter.Tint{undyed, blitter.NewTint(138, 142, 150), blitter.NewTint(106, 94, 84), blitter.NewTint(78, 64, 58)}
	hairColours = []blitter.Tint{blitter.NewTint(40, 32, 30), blitter.NewTint(92, 58, 34), blitter.NewTint(170, 140, 66), blitter.NewTint(144, 66, 30), blitter.NewTint(150, 150, 150)}
	dyes        = []blitter.Tint{
		blitter.NewTint(140, 40, 38), blitter.NewTint(48, 74, 140), blitter.NewTint(54, 104, 60), blitter.NewTint(160, 124, 48),
		blitter.NewTint(104, 56, 124), blitter.NewTint(160, 152, 132), blitter.NewTint(44, 112, 118), blitter.NewTint(156, 84, 40),
		blitter.NewTint(56, 54, 62), blitter.NewTint(100, 76, 54),
	}
)

// outfit gives the dye of each item worn. It holds at most one item for each slot.
type outfit map[item]blitter.Tint

var heroOutfit = outfit{
	bodyItem: undyed, trousersItem: dyes[8], bootsItem: undyed, armourItem: undyed,
	helmetItem: undyed, shieldItem: dyes[0], swordItem: undyed,
}

func randomOutfit(random func(n int) int) outfit {
	from := func(tints []blitter.Tint) blitter.Tint { return tints[random(len(tints))] }
	o := outfit{bootsItem: undyed}
	o[bodyItem] = from(complexions)
	o[trousersItem] = from(dyes[5:])
	switch random(8) {
	case 0:
		o[armourItem], o[shortHairItem], o[swordItem], o[shieldItem] = undyed, from(hairColours), undyed, from(dyes)
	case 1:
		o[robeItem], o[hatItem], o[staffItem] = from(dyes), from(dyes), undyed
	case 2, 3:
		o[robeItem], o[longHairItem] = from(dyes), from(hairColours)
	case 4:
		o[tunicItem], o[helmetItem], o[swordItem] = from(dyes), undyed, undyed
	case 5:
		o[tunicItem], o[longHairItem] = from(dyes), from(hairColours)
	default:
		o[tunicItem], o[shortHairItem] = from(dyes), from(hairColours)
	}
	return o
}

func (w *wardrobe) dress(o outfit) *doll.Doll {
	d := doll.New(&w.template)
	d.Wear(shadowSlot, &w.shadow, blitter.Style{})
	for worn, dye := range o {
		d.Wear(items[worn].slot, &w.parts[worn], blitter.Style{Tint: dye})
	}
	return d
}
