package levelbuild

import (
	"reflect"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

func TestGoods(t *testing.T) {
	want := []world.Goods{
		{Object: testObjects["coin"], Count: 12, Chance: 100},
		{Object: testObjects["sword"], Count: 1, Chance: 30, Worn: true, D1: 3},
		{Object: testObjects["sack"], Count: 1, Chance: 50, D1: 1, D2: 2, Inside: []world.Goods{
			{Object: testObjects["mug"], Count: 2, Chance: 100}, {Object: testObjects["coin"], Count: 300, Chance: 100},
		}},
	}
	for _, text := range []string{
		"coin x12, sword worn d1=3 30%, sack d3=258 50%(mug x2, coin x300)",
		" Coin  X12 ,\r\n SWORD 30% d1 = 3 Worn,sack (mug x2,coin x300,) 50% d3=258,",
	} {
		if got, err := ParseGoods(text, testObjects); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %+v, %v", text, got, err)
		}
	}
}

func TestMistakesInGoodsAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"coins": `"coins"`, "coin sword": "comma missing", "coin x0": "a count", "mug x256": "1 to 255", "coin d1=2": "stacks",
		"mug d2=256": "d2", "mug 101%": "a chance", "mug worn": "no slot", "sack(mug": "never closed", "mug)": "no (", "(mug)": "does not start",
		"sack x255(sack x3(sack x3(mug x3)))": "more than 4096 props",
		"sack(mug x4)":                        "holds 3", "sack(chest)": "fixed", "sack(mug)(mug)": "no (", strings.Repeat("sack(", 9): "at most 8", strings.Repeat("mug,", 2000): "4096",
	} {
		if _, err := ParseGoods(text, testObjects); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzLists(f *testing.F) {
	f.Add("coin x12, sword worn d1=3 30%, sack(mug x2)")
	f.Add("wolf x2 age 80-120, boar")
	f.Fuzz(func(t *testing.T, text string) {
		goods, _ := ParseGoods(text, testObjects)
		for _, g := range goods {
			if g.Object == nil || g.Count < 1 || g.Chance < 1 {
				t.Errorf("%+v", g)
			}
		}
		broods, _ := parseBrood(text, testSpecies)
		for _, b := range broods {
			if b.Count < 1 || b.Youngest < world.MinAge || b.Oldest < b.Youngest || b.Oldest > world.MaxAge {
				t.Errorf("%+v", b)
			}
		}
	})
}
