package hud

import (
	"image"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/internal/playtest"
)

func (r *rig) notice(kind prompt.NoticeKind, text string) {
	r.sim.Board.Notices = append(r.sim.Board.Notices, prompt.Notice{Kind: kind, Text: text})
	r.Wait(1)
}

func (r *rig) wantHints(want ...string) {
	r.t.Helper()
	if !slices.Equal(r.hints.texts, want) || len(want) == 0 && r.hints.showing {
		r.t.Errorf("the hints are %q, want %q", r.hints.texts, want)
	}
}

func TestAHintGoesWhenItIsObeyedOrNoLongerHolds(t *testing.T) {
	r := newRig(t)
	r.notice(prompt.Hint, "You are badly hurt.")
	r.notice(prompt.Hint, "Press {inventory}.")
	r.notice(prompt.Hint, "Press {journal}, and {spell1}.")
	r.Tap(input.KeyI, input.KeyI, input.Key1)
	r.wantHints("You are badly hurt.", "Press {journal}, and {spell1}.")
	r.notice(prompt.HintOver, "You are badly hurt.")
	r.Tap(input.KeyJ, input.KeyJ)
	r.wantHints()

	r.notice(prompt.Hint, "Press {inventory} to see it.")
	r.notice(prompt.Hint, "Press {spell1} now.")
	r.wantHints("Press {spell1} now.")
}

func TestARowOfAListAndItsTooltipHaveOnePrice(t *testing.T) {
	r := newRig(t)
	vase := playtest.Must(r.world.MakeIn(r.world.Defs.Objects["vase"], 1, world.Hero))
	height := func() int {
		r.Point(r.on(vase))
		return r.tooltip.Bounds().Dy()
	}
	r.Tap(input.KeyI)
	inPack := height()
	r.Tap(input.KeyI)
	r.post(prompt.Window{Widgets: []prompt.Widget{{Kind: prompt.List, Rect: ui.Sized(150, 80), Items: []prompt.Item{{Prop: vase, Caption: "3 coins"}}}}})
	if inList := height(); inList != inPack-ui.SmallPitch || r.tooltip.over.omitted() != priceTrait {
		t.Errorf("the tooltip is %d high in the list and %d in the pack: it should lack the price", inList, inPack)
	}
}

func TestASkillShowsWhatItHasLeftToUse(t *testing.T) {
	r := newRig(t)
	spark, potion := r.world.Prop(r.mine("spark")), *r.world.Defs.Objects["coin"]
	counting := *spark.Object
	counting.ID, counting.Traits = "counting", world.Store{"counts": {Kind: world.TextValue, Text: "heals"}}
	potion.Traits, spark.Object = world.Store{"heals": {Kind: world.IntValue, Int: 5}}, &counting
	r.Wait(2)
	none := slices.Clone(r.bar.Dst.Pix)
	if slot := r.bar.slot(spark.ID); slot != (spellSlot{icon: spark.ID, counts: true}) {
		t.Errorf("with none, the slot is %+v", slot)
	}
	playtest.Must(r.world.MakeIn(&potion, 3, r.mine("sack")))
	r.Wait(1)
	if slot := r.bar.slot(r.mine("counting")); slot.left.figure() != "3" || !slot.ready || slices.Equal(none, r.bar.Dst.Pix) {
		t.Errorf("with three in a sack, the slot is %+v, or the bar looks the same", slot)
	}
}

func TestASkillShowsTheStrongestThingThatItCounts(t *testing.T) {
	r := newRig(t)
	healer := func(like string, heals int64) *world.Object {
		o := *r.world.Defs.Objects[like]
		o.Traits = world.Store{healsTrait: {Kind: world.IntValue, Int: heals}}
		return &o
	}
	weak, strong, counting := healer("coin", 5), healer("coin", 20), healer("spark", 99) // a skill is no supply
	strong.ID, strong.Look = "tonic", r.world.Defs.Objects["sack"].Look
	counting.Traits[countsTrait] = world.Value{Kind: world.TextValue, Text: healsTrait}
	r.world.Prop(r.mine("spark")).Object = counting

	// barWith returns its picture while the sack has those things, and no others that heal.
	barWith := func(weaklings, tonics int) []uint16 {
		for _, id := range r.contents(r.mine("sack"), isGoods) {
			r.world.Destroy(id)
		}
		if weaklings > 0 {
			playtest.Must(r.world.MakeIn(weak, weaklings, r.mine("sack")))
		}
		if tonics > 0 {
			playtest.Must(r.world.MakeIn(strong, tonics, r.mine("sack")))
		}
		r.Wait(1)
		return slices.Clone(r.bar.Dst.Pix)
	}
	onlyWeak, onlyStrong, mixed := barWith(5, 0), barWith(0, 5), barWith(3, 2)
	icon := len(mixed) / 2 // the upper half, which has no figure
	if slices.Equal(mixed[:icon], onlyWeak[:icon]) || !slices.Equal(mixed[:icon], onlyStrong[:icon]) {
		t.Error("the bar does not show the stronger thing")
	}
	if slices.Equal(mixed, onlyStrong) {
		t.Error("the bar shows the weaker things as more of the strongest")
	}
	if slot := r.bar.slot(r.mine("spark")); slot.icon != r.holding(r.mine("sack"), "tonic") || slot.left.figure() != "2+3" || !slot.ready {
		t.Errorf("the slot is %+v", slot)
	}
}

func TestTheSheetHasTheBarsExperienceAndWhatGearAddsUpTo(t *testing.T) {
	stats := map[string]int{
		"experience": 50, "last_level_at": 40, "next_level_at": 120, "poison": 0, "might": 5, "level": 2, "breath": 1, "max_breath": 4,
		"least_damage": 4, "most_damage": 7, "armour": 1, "total_armour": 3,
	}
	if got := gaugesOf(&world.Character{Stats: stats})[2].figure(); got != "10 / 80" {
		t.Errorf("the experience is %q", got)
	}
	if got := listStats(stats); !slices.Equal(got, []stat{{"Damage", "4–7"}, {"Armour", "3"}, {"Level", "2"}, {"Breath", "1/4"}, {"Might", "5"}}) {
		t.Errorf("the other stats are %v", got)
	}
}

func TestTheSheetListsSkillsThatCanBeUsed(t *testing.T) {
	r := newRigOn(t, image.Pt(640, 480))
	r.Tap(input.KeyI)
	r.Click(r.control(sheetPage))
	r.on(r.mine("patience"))
	if r.Click(r.on(r.mine("spark"))); len(r.sounds) != 1 {
		t.Errorf("%d sparks were cast", len(r.sounds))
	}
}

func TestNoWindowCoversTheSidePanel(t *testing.T) {
	for _, screen := range []image.Point{{640, 480}, {1280, 720}} {
		r := newRigOn(t, screen)
		side := image.Rect(r.play.Max.X, 0, screen.X, screen.Y)
		bars := func() (pixels []uint16) {
			r.draw()
			for y := r.Panels.Minimap.Area.Max.Y; y < screen.Y; y++ {
				pixels = append(pixels, r.screen.Row(y)[side.Min.X:]...)
			}
			return pixels
		}
		bare := bars()
		r.Tap(input.KeyI, input.KeyJ, input.KeyF4)
		r.post(prompt.Window{Size: image.Pt(4000, 300)})
		for _, w := range slices.Backward(slices.Clone(r.desktop.windows)) {
			r.Drag(image.Pt(w.Bounds().Min.X+4, ui.Centre(w.Bounds()).Y), image.Pt(screen.X-1, 200))
			if w.Bounds().Overlaps(side) || !slices.Equal(bars(), bare) {
				t.Errorf("%v: the window at %v is over the side panel", screen, w.Bounds())
			}
			w.close()
			r.Wait(1)
		}
	}
}

func TestTheLogFoldsRepeats(t *testing.T) {
	r := newRig(t)
	for _, text := range []string{"No.", "No.", "No.", "Yes.", "No."} {
		r.notice(prompt.Message, text)
	}
	if want := []string{"No. (×3)", "Yes.", "No."}; !slices.Equal(r.log.Messages, want) {
		t.Errorf("the log says %q, want %q", r.log.Messages, want)
	}
}

func TestAMenuGoesWhenItsVerbsNoLongerApply(t *testing.T) {
	r := newRig(t)
	r.RightClick(r.on(r.named("smith")))
	r.Wait(5)
	r.control("Talk")
	r.world.Kill(r.named("smith"))
	if r.Wait(1); r.desktop.menu != nil {
		t.Error("the menu offers to talk to a corpse")
	}
}
