package figure

import "slices"

// holdOut says what of the wearer hides a part.
type holdOut int

const (
	byBody    holdOut = iota
	byTop             // all but the legs, which must not show through a skirt as they stride
	bySkirt           // the top and a skirt, for what is worn over one
	byNothing         // the body itself
)

// part is one layer of a character.
type part struct {
	name   string
	model  func(rigger) cloud
	hidden holdOut
	// loose marks what is held or slung. It goes behind the other layers when it is on their far side.
	loose bool
	// thin marks what needs soft edges to keep its line.
	thin bool
	// base marks the default parts of a template, which are not items and have no icon.
	base bool
}

func worn(name string, model func(rigger) cloud, hidden holdOut) part {
	return part{name: name, model: model, hidden: hidden}
}

func slung(name string, model func(rigger) cloud) part {
	return part{name: name, model: model, loose: true}
}

func wielded(name string, model func(rigger) cloud) part {
	return part{name: name, model: model, loose: true, thin: true}
}

// shadowPart is the body's shadow on the ground, which is a layer of its own beneath the rest.
const shadowPart = "shadow"

// allParts lists every part, in the order of their slots.
var allParts = []part{
	{name: shadowPart, model: body, base: true},
	{name: "body", model: body, hidden: byNothing, base: true},
	{name: "head", model: plainHead, base: true},
	worn("head_old", oldHead, byBody), worn("head_scarred", scarredHead, byBody),
	worn("trousers", trousers, byBody),
	worn("shoes", shoes, byBody), worn("boots", boots, byBody), worn("greaves", greaves, byBody),
	worn("shirt", shirt, byTop), worn("tunic", tunic, byTop), worn("doublet", doublet, byTop), worn("gambeson", gambeson, byTop),
	worn("robe", robe, byTop), worn("dress", dress, byTop), worn("gown", gown, byTop),
	worn("bodice", bodice, byTop), worn("jerkin", jerkin, byTop), worn("mail", mailShirt, byTop), worn("plate", plate, byTop),
	worn("bracers", bracers, byBody), worn("gloves", gloves, byBody), worn("gauntlets", gauntlets, byBody),
	worn("apron", apron, bySkirt), worn("smith_apron", smithApron, bySkirt), worn("tabard", tabard, bySkirt),
	worn("belt", belt, bySkirt), worn("sash", sash, bySkirt),
	slung("cloak", cloak), slung("quiver", quiver), slung("pack", pack),
	worn("mantle", mantle, byTop), worn("fur_mantle", furMantle, byTop),
	worn("beard_short", shortBeard, byBody), worn("beard_long", longBeard, byBody), worn("moustache", moustache, byBody),
	worn("hair_short", shortHair, byBody), worn("hair_shaggy", shaggyHair, byBody), worn("hair_long", longHair, byBody),
	worn("hair_bun", bunHair, byBody), worn("hair_braid", braidedHair, byBody), worn("hair_topknot", topknot, byBody),
	worn("hood", hood, byBody), worn("coif", coif, byBody), worn("feathered_cap", featheredCap, byBody),
	worn("bakers_cap", bakersCap, byBody), worn("straw_hat", strawHat, byBody), worn("wizard_hat", wizardHat, byBody),
	worn("circlet", circlet, byBody), worn("kettle_helm", kettleHelm, byBody), worn("nasal_helm", nasalHelm, byBody),
	worn("great_helm", greatHelm, byBody), worn("horned_helm", hornedHelm, byBody),
	slung("round_shield", roundShield), slung("kite_shield", kiteShield), slung("basket", basket), slung("lantern", lantern),
	wielded("sword", sword), wielded("dagger", dagger), wielded("axe", axe), wielded("mace", mace), wielded("hammer", hammer),
	wielded("spear", spear), wielded("staff", staff), wielded("bow", bow),
	wielded("pitchfork", pitchfork), wielded("broom", broom), slung("tankard", tankard),
}

// womensParts are not cut for a man, who has all the rest.
var womensParts = []string{"dress", "gown", "bodice", "coif", "hair_bun", "hair_braid"}

func (b *bodyType) wears(name string) bool {
	if b.parts == nil {
		return !slices.Contains(womensParts, name)
	}
	return slices.Contains(b.parts, name)
}

// wornParts lists the parts that are rendered for b.
func (b *bodyType) wornParts() []part {
	return slices.DeleteFunc(slices.Clone(allParts), func(p part) bool { return !b.wears(p.name) })
}
